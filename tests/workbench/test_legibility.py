"""A language whose font the computer lacks, and other writing in the Shell."""

import pytest

from muimine import i18n
from muimine.apps.shell.cell_text import cursor_place
from muimine.apps.shell.grid import TextGrid
from muimine.apps.shell.transcript import PROMPT
from muimine.content.translations import load_translation
from muimine.mui.theme.own_font import OWN_FONT
from muimine.textui.page import Phrase
from muimine.workbench.legibility import legible_name
from support import catalogs
from support.desk import Desk, Hand
from support.writing import Speech, bar_font, forget_fonts, hebrew, show, stand_in_system


@pytest.fixture
def fonts(monkeypatch, tmp_path):
    yield stand_in_system(monkeypatch, tmp_path, "win32")
    forget_fonts()


@pytest.fixture
def japanese(tmp_path):
    body = catalogs.entries({"Game": "ゲーム"})
    return str(catalogs.put(tmp_path / "ja.po", catalogs.po(body, "ja")))


def test_with_no_font_the_game_says_once_what_to_install_and_stays_english(fonts, japanese):
    with Desk() as desk:
        desk.workbench.preferences.use(language=japanese)
        desk.wait(0)
        assert i18n.tr("Game") == "Game"
        assert any("no font for Japanese" in text and "Noto" in text for text in desk.texts())
        desk.workbench.preferences.use(skin="magicwb")
        assert i18n.tr("Game") == "Game" and len(desk.warnings) == 1


def test_nor_does_it_start_in_that_language(fonts, japanese):
    i18n.use(load_translation(japanese)[0])
    assert i18n.tr("Game") == "ゲーム"  # As a terminal would show it.
    with Desk(language=japanese) as desk:
        assert i18n.tr("Game") == "Game" and "Japanese" in desk.warnings[0]


def test_with_a_font_it_is_used(fonts, japanese):
    (fonts / "msgothic.ttc").write_bytes(bar_font("日本語あア終了", 9))
    with Desk() as desk:
        desk.workbench.preferences.use(language=japanese)
        assert i18n.tr("Game") == "ゲーム" and not desk.warnings


def test_the_list_of_languages_has_no_boxes(fonts):
    (fonts / "msgothic.ttc").write_bytes(bar_font("日本語", 9))
    names = {"ja": "日本語", "zh_CN": "简体中文", "ko": "한국어", "he": "עברית", "th": "ไทย"}
    shown = [legible_name(code, name, OWN_FONT) for code, name in names.items()]
    assert shown == ["日本語", "Chinese (CN)", "Korean", "עברית", "th"]


@pytest.mark.parametrize("word", ["שלום עולם", "سسسسس سسس", "地雷地雷x"])
def test_the_shells_columns_stay_straight(fonts, word):
    hand = Hand()
    grid = show(hand, TextGrid(print))
    page = grid.blank_page()
    for y, first in enumerate([word, "123456789"]):
        page.put(0, y, [Phrase(f"{first}  next")])
    grid.show(page)
    assert hand.picture(grid.cell_rect(10, 0, 6)) == hand.picture(grid.cell_rect(10, 1, 6))
    assert len(hand.picture(grid.cell_rect(0, 0, 9)).getcolors()) == 2


@pytest.mark.parametrize("language", [Speech("en"), Speech("he", right_to_left=True)])
def test_the_shells_cursor_is_on_the_letter_that_it_would_delete(language):
    i18n.use(language)
    cells, width = list(PROMPT + hebrew("dir ABC").ljust(20)), OWN_FONT.width
    first = len(PROMPT) + len("dir ")
    a, b, c = (OWN_FONT.text_width(letter) for letter in hebrew("ABC"))
    places = [cursor_place(OWN_FONT, cells, first + n) for n in range(-2, 4)]
    assert [(left - first * width, wide) for left, wide in places] == [
        (-2 * width, width),
        (-width, width),
        (c + b, a),
        (c, b),
        (0, c),
        (a + b + c, width),
    ]


@pytest.mark.parametrize(
    ("phrase", "sign", "at_left"),
    [("> OPEN", 0, True), ("(*) ONE", 0, True), ("TIME:", 4, False), ("IT IS SAFE.", 10, True)],
)
def test_in_the_shell_only_sentences_run_from_the_right(phrase, sign, at_left):
    i18n.use(Speech("he", right_to_left=True))
    left, _ = cursor_place(OWN_FONT, list(hebrew(phrase)), sign)
    assert (left == 0) == at_left


def test_the_shell_sets_wide_characters_closely():
    cells = ["地", "", "雷", "", " ", " ", "地", "", "+", "-"]
    places = [cursor_place(OWN_FONT, cells, x) for x in (0, 2, 4, 6, 9)]
    assert places == [(0, 12), (12, 12), (24, 8), (48, 12), (72, 8)]
