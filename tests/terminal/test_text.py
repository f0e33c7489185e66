from hypothesis import given
from hypothesis import strategies as st

from muimine.terminal.page import Page, Span
from muimine.terminal.text import clip, columns, encodable, wrap


def test_wide_characters_take_two_columns_and_accents_none():
    assert columns("地雷 e\u0301") == 6
    assert clip("地雷原", 5) == "地雷"


def test_what_an_encoding_lacks_loses_its_accent_or_keeps_its_columns():
    assert encodable("Zurück, Přijmout", "latin-1") == "Zurück, Prijmout"
    assert encodable("e\u0301 地雷 é", "ascii") == "e ???? e"
    assert encodable("e\u0301 地雷 é", "utf-8") == "e\u0301 地雷 é"


def test_lines_break_between_words():
    assert wrap("This cell is safe.", 9) == ["This cell", "is safe."]
    assert wrap("Minenräumdienst ist da", 10) == ["Minenräumd", "ienst ist", "da"]
    assert wrap("", 10) == []


def test_japanese_breaks_anywhere_but_before_a_full_stop():
    assert wrap("安全です。地雷", 8) == ["安全で", "す。地雷"]


@given(st.text("ab é語。", max_size=60), st.integers(2, 20))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = wrap(text, width)
    assert all(0 < columns(line) <= width for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_a_page_takes_no_escape_codes_and_nothing_past_its_edges():
    page = Page(8, 1)
    page.put(1, 0, [Span("\x1b[2J\n"), Span("long"), Span("gone")])
    page.put(0, 1, [Span("below")])
    assert [(x, span.text) for x, _, span in page.spans] == [(1, "?[2J "), (6, "lo")]


def test_a_letter_that_cannot_be_shown_gives_way_to_its_nearest():
    assert encodable("Größe, działają, Ж", "ascii") == "Grose, dzialaja, ?"
