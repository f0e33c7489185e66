from hypothesis import given
from hypothesis import strategies as st

from muimine.mui.theme.own_font import OWN_FONT, WIDE
from muimine.text import (
    capitalised,
    clip,
    columns,
    encodable,
    fold_key,
    fold_name,
    listed,
    lower,
    sentences,
    shorten,
    upper,
    with_stop,
    wrap,
    wrap_evenly,
)
from muimine.textui.page import Page, Phrase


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
    assert wrap("", 10) == [""]


def test_japanese_breaks_anywhere_but_before_a_full_stop():
    assert wrap("安全です。地雷", 8) == ["安全で", "す。地雷"]


@given(st.text("ab é語。", max_size=60), st.integers(2, 20))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = wrap(text, width)
    assert all(columns(line) <= width for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_a_page_takes_no_escape_codes_and_nothing_past_its_edges():
    page = Page(8, 1)
    page.put(1, 0, [Phrase("\x1b[2J\n"), Phrase("long"), Phrase("gone")])
    page.put(0, 1, [Phrase("below")])
    assert [(x, span.text) for x, _, span in page.spans] == [(1, "?[2J "), (6, "lo")]


def test_a_letter_that_cannot_be_shown_gives_way_to_its_nearest():
    assert encodable("Größe, działają, Ж", "ascii") == "Grose, dzialaja, ?"


def test_centred_text_leaves_no_word_alone_on_the_last_line():
    text = "aaa bbb ccc ddd\n\nunbreakable x"
    assert wrap(text, 12) == ["aaa bbb ccc", "ddd", "", "unbreakable", "x"]
    assert wrap_evenly(text, 12) == ["aaa bbb", "ccc ddd", "", "unbreakable", "x"]


def test_a_long_name_is_cut_between_words_where_it_can_be():
    assert [shorten(name, 8) for name in ("Ada", "Ada Lovelace", "地雷地雷地")] == [
        "Ada",
        "Ada…",
        "地雷地…",
    ]


@given(st.text("ab é\n\u0301\u200d", max_size=60), st.integers(2, 20))
def test_the_window_and_the_terminal_break_lines_alike(text, width):
    assert OWN_FONT.wrap(text, width * OWN_FONT.width) == wrap(text, width)


@given(st.text("語。「\n\u200d\u1112\u1161", max_size=60), st.integers(1, 10))
def test_wide_characters_break_alike_though_the_window_sets_them_closer(text, count):
    assert OWN_FONT.wrap(text, count * WIDE) == wrap(text, 2 * count)


def test_no_line_starts_with_a_closing_sign_or_ends_with_an_opening_one():
    text = "まず「地雷」をチェックし、設定(S)を開く。"
    for width in range(8, 40):
        lines = wrap(text, width)
        assert not any(line[0] in "」、。ェッ)" or line[-1] in "「(" for line in lines), width


def test_korean_breaks_at_spaces():
    assert wrap("지뢰를 모두 찾으세요", 16) == ["지뢰를 모두", "찾으세요"]


def test_centred_chinese_is_evened_out_too():
    assert wrap_evenly("找出所有的地雷", 12) == ["找出所有", "的地雷"]


def test_case_follows_the_language():
    assert (upper("ılık iş", "tr"), lower("ILIK İŞ", "tr_TR")) == ("ILIK İŞ", "ılık iş")
    assert (capitalised("iyi", "tr"), capitalised("it", "en")) == ("İyi", "It")
    assert [fold_key(key, "tr") for key in "İiIı"] == [*"iiıı"]
    assert [fold_key(key, "de") for key in "IiΣςＧ"] == [*"iiσσg"]
    assert fold_name("BAŞLANGIÇ İKİ") == fold_name("Başlangıç iki")


def test_sentences_and_lists_are_joined_as_their_script_does_it():
    assert sentences("Safe.", "", "Why?") == "Safe. Why?"
    assert sentences("安全です。", "お見事！", "R") == "安全です。お見事！R"
    assert sentences("안전합니다.", "왜?") == "안전합니다. 왜?"
    assert [with_stop(text)[-1] for text in ("50%", "効率 50%", "효율 50%")] == [".", "。", "."]
    lists = ("a", "b"), ("初級", "3BV"), ("초급", "쉬움"), ("خبير", "سهل"), ("קל", "קשה")
    assert [*map(listed, lists)] == ["a, b", "初級、3BV", "초급, 쉬움", "خبير، سهل", "קל, קשה"]
