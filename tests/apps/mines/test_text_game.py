"""The text minesweeper without a terminal, where many more sizes and keys can be tried."""

from contextlib import contextmanager
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from muimine.apps.mines.text.scene import MinesScene
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.play.request import Request
from muimine.store.store import Store
from muimine.text import columns
from muimine.textui.events import Click, ClickKind, SpecialKey
from muimine.textui.page import Page
from support.boards import field
from support.tables import PolledTable, seat

ROOMS = st.tuples(st.integers(32, 100), st.integers(10, 30))
CLICKS = st.builds(Click, st.sampled_from(ClickKind), st.integers(0, 60), st.integers(0, 20))


@contextmanager
def sitting(size, greeting=""):
    with Store.open(print) as store:
        table = PolledTable(store, Request(size, seed=1), count(step=200).__next__, inline=True)
        game = MinesScene(table, greeting)
        table.signals.reported.connect(game.hear)
        game.advance = table.poll
        yield game
        table.close()


def drawn(game, room):
    page = Page(*room)
    game.advance()
    game.draw(page)
    return page


@settings(max_examples=12)
@given(
    st.sampled_from([Size(1, 2, 1), Size(9, 9, 10), Size(60, 40, 300)]),
    st.lists(
        st.sampled_from([*"hjklggffnMbRLOuUpHoGtc?W.,v", *SpecialKey]) | CLICKS | ROOMS, min_size=20
    ),
)
def test_whatever_is_pressed_the_screen_stays_inside_the_terminal(size, inputs):
    room = 80, 24
    with sitting(size) as game:
        for given_input in inputs:
            if type(given_input) is tuple:
                room = given_input
            else:
                game.handle(given_input)
            spans = drawn(game, room).spans
            assert all(0 <= x <= room[0] - columns(span.text) for x, _, span in spans)


@settings(max_examples=25)
@given(ROOMS, st.integers(1, 30))
def test_the_field_gives_way_to_a_long_sentence_but_keeps_the_cursor_in_view(room, words):
    sentence = " ".join(f"w{n}ö語" for n in range(words))
    with sitting(Size(30, 20, 90), sentence) as game:
        for key in "j" * 19:
            game.handle(key)
        texts = [span.text for _, _, span in drawn(game, room).spans]
    assert "[" in texts
    assert "".join(texts).replace(" ", "").endswith(sentence.replace(" ", ""))


def test_a_proof_is_stepped_through_in_letters_that_need_no_colour():
    def lines():
        rows = [[" "] * 80 for _ in range(24)]
        for x, y, span in drawn(game, (80, 24)).spans:
            rows[y][x : x + len(span.text)] = span.text
        return ["".join(row).strip() for row in rows]

    with Store.open(print) as store:
        table = seat(store, field=field("..... ..... *..*. ..*.."))
        game = MinesScene(table)
        game.advance = table.poll
        for key in "gjjW":
            game.handle(key)
        assert "Nothing settles this cell yet. Its risk is 50%. Press > to see why." in lines()
        game.handle(">")
        assert "?*?o" in "".join(lines())
        game.handle("H")
        assert "# #[#]# #" in lines()
        for key in "..":
            game.handle(key)
        assert {"A1B1 1 1 1", "A A o # #"} <= set(lines())
        assert any(line.startswith("2/2  The 1 at B needs 1 mine.") for line in lines())
        game.handle("g")
        assert table.match.game.is_open(Cell(2, 2))
