from hypothesis import given
from hypothesis import strategies as st

from muimine.mui.core.gadget import Spacer
from muimine.mui.core.layout import Span, fixed, share, stretchy
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column, Columns, Row
from muimine.mui.gadgets.text import Label, Text, caption
from muimine.mui.geometry import Rect
from muimine.mui.theme import own_font

spans = st.lists(st.integers(0, 80), min_size=3, max_size=3).map(lambda sides: Span(*sorted(sides)))


def test_the_whole_length_is_shared_by_weight():
    assert share(100, [stretchy(10), stretchy(10)], [100, 25]) == [80, 20]


def test_whoever_breaks_a_limit_is_pinned_and_the_rest_share_again():
    assert share(100, [stretchy(60), stretchy(0), fixed(5), stretchy(7)], [1, 1, 1, 0]) == [
        60,
        28,
        5,
        7,
    ]


@given(st.lists(st.tuples(spans, st.integers(1, 200)), min_size=1, max_size=6), st.integers(0, 400))
def test_shares_keep_their_limits_and_add_up(children, length):
    limits, weights = zip(*children, strict=True)
    lengths = share(length, limits, weights)
    assert all(span.least <= own <= span.most for span, own in zip(limits, lengths, strict=True))
    assert sum(lengths) == max(
        sum(s.least for s in limits), min(length, sum(s.most for s in limits))
    )


def test_same_size_evens_a_row_and_a_spacer_asks_for_nothing_across():
    short, long = Button("A", print), Button("A long one", print)
    row = Row(short, Spacer().weighing(0), long, same_size=True)
    row.place(Rect(0, 0, *row.limits().usual))
    assert short.rect.extent == long.rect.extent
    assert row.limits().down == fixed(own_font.HEIGHT + 4)
    assert Column(short, Spacer()).limits().down.most > 1000


def test_a_grid_lines_up_its_columns():
    texts = [Text("x"), Text("a much longer one")]
    grid = Columns([Label("A", texts[0]), texts[0]], [Label("Longer", texts[1]), texts[1]])
    grid.place(Rect(0, 0, 400, 100))
    assert texts[0].rect.x == texts[1].rect.x == own_font.text_width("Longer") + 6


def test_captions():
    assert caption("Undo _This") == ("Undo This", 5)
    assert caption("a__b_") == ("a_b_", None)
