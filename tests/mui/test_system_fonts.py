"""Japanese, Chinese and Korean, from fonts that the tests make."""

import sys

import pytest
from PIL import Image

from muimine import i18n
from muimine.apps.cursormaze.paint.brushes import CHROME, heading
from muimine.content.fonts import screen_font
from muimine.formats.fonts.reading import read_font
from muimine.mui.geometry import Rect
from muimine.mui.resizing import enlarged
from muimine.mui.theme.coverage import undrawable
from muimine.mui.theme.fine_text import fine_mask
from muimine.mui.theme.own_font import OWN_FONT, WIDE, shows, text_mask
from muimine.mui.theme.painter import Painter
from support.desk import Hand
from support.fonts import bdf, blocks
from support.writing import Speech, bar_font, forget_fonts, stand_in_system

CHARS = "雷あ한ก"
FOLDERS = {
    "win32": {"msgothic.ttc": (2, 9), "simsun.ttc": (3, 9), "msjh.ttc": (4,), "malgun.ttf": (5,)},
    "darwin": {
        "ヒラギノ角ゴシック W3.ttc": (2, 9),
        "STHeiti Light.ttc": (4, 3),
        "AppleSDGothicNeo.ttc": (5, 9),
    },
}


@pytest.fixture(autouse=True)
def fresh_fonts():
    yield
    forget_fonts()


def bar_height(char, language):
    i18n.use(Speech(language))
    _, top, _, bottom = text_mask(char).getbbox()
    return bottom - top


@pytest.mark.parametrize("platform", FOLDERS)
def test_each_language_gets_its_own_file_and_face(platform, monkeypatch, tmp_path):
    fonts = stand_in_system(monkeypatch, tmp_path, platform)
    for name, heights in FOLDERS[platform].items():
        (fonts / name).write_bytes(bar_font(CHARS, *heights))
    languages = "ja", "zh_CN", "zh_TW", "zh_Hant", "ko"
    assert [bar_height("雷", language) for language in languages] == [2, 3, 4, 4, 5]
    assert [bar_height(char, "en") for char in "あ한"] == [2, 5]


def test_fonts_are_tried_in_turn_past_missing_damaged_and_lacking_ones(monkeypatch, tmp_path):
    fonts = stand_in_system(monkeypatch, tmp_path, "win32")
    (fonts / "msgothic.ttc").write_bytes(b"not a font")
    (fonts / "YuGothM.ttc").write_bytes(bar_font("あ", 2))
    (fonts / "seguisym.ttf").write_bytes(bar_font(CHARS, 6))
    assert [bar_height(char, "ja") for char in "あ雷"] == [2, 6]
    assert shows("ก") and not shows("地")


@pytest.mark.skipif(sys.platform == "win32", reason="fontconfig's stand-in is a shell script")
def test_fontconfig_is_asked_for_the_language_and_obeyed_in_the_face(monkeypatch, tmp_path):
    fonts = stand_in_system(monkeypatch, tmp_path)
    (file := fonts / "all of them.ttc").write_bytes(bar_font(CHARS, 2, 5))
    script = f'case "$2" in *lang=ko*) printf "1 {file}";; *) printf "0 {file}";; esac'
    (fonts / "fc-match").write_text(f"#!/bin/sh\n{script}\n")
    (fonts / "fc-match").chmod(0o755)
    assert [bar_height("雷", language) for language in ("ja", "ko")] == [2, 5]


def test_they_are_closely_set_and_drawn_afresh_for_a_large_font(monkeypatch, tmp_path):
    fonts = stand_in_system(monkeypatch, tmp_path, "win32")
    (fonts / "simsun.ttc").write_bytes(bar_font(CHARS, 11))
    mask = text_mask("雷雷")
    assert [x for x in range(mask.width) if not mask.getpixel((x, 6))] == [WIDE - 1, 2 * WIDE - 1]
    left, top, right, bottom = (
        screen_font(read_font(blocks(26, "H"))).text_mask("雷", False).getbbox()
    )
    assert (right - left, bottom - top) == (22, 22)


@pytest.mark.parametrize("font", [OWN_FONT, screen_font(read_font(blocks(13, "H")))])
@pytest.mark.parametrize(("twelfths", "pixels"), [(2.25, 9), (2, 8)])
def test_an_outline_is_drawn_at_the_monitors_resolution(
    font, twelfths, pixels, monkeypatch, tmp_path
):
    fonts = stand_in_system(monkeypatch, tmp_path, "win32")
    (fonts / "simsun.ttc").write_bytes(bar_font("雷国", twelfths))
    canvas, rect = Image.new("RGB", (400, 100)), Rect(0, 0, 100, font.height)
    painter = Painter(canvas, rect, Hand().screen.theme._replace(font=font), 4)
    painter.text("雷H", rect, colour=(255, 255, 255))
    split = 4 * font.text_width("雷")
    _, top, _, bottom = canvas.crop((0, 0, split, 100)).getbbox()
    assert bottom - top == pixels and len(canvas.getcolors()) == 2
    letter = enlarged(font.text_mask("H", False), 4)
    assert canvas.crop((split, 0, 400, 100)).getbbox() == letter.getbbox()


def test_a_skins_own_wide_characters_are_not_replaced(monkeypatch, tmp_path):
    fonts = stand_in_system(monkeypatch, tmp_path, "win32")
    (fonts / "simsun.ttc").write_bytes(bar_font("雷国", 2.25))
    font = screen_font(read_font(bdf(ord("雷"), "ISO10646-1").encode()))
    whole = enlarged(font.text_mask("H雷", False), 3)
    assert fine_mask(font, "H雷", False, 3, "ja").crop((0, 0, *whole.size)) == whole


def test_with_no_font_other_scripts_show_as_boxes(monkeypatch, tmp_path):
    stand_in_system(monkeypatch, tmp_path)
    assert text_mask("ก") == text_mask("□")
    assert text_mask("雷").getbbox() and not any(map(shows, CHARS))


def test_what_a_catalog_may_use_does_not_depend_on_the_computer(monkeypatch, tmp_path):
    stand_in_system(monkeypatch, tmp_path)
    assert undrawable("地雷を「Ｘ」※　(G)…\n", "ja") == undrawable("지뢰", "ko_KR") == []
    assert undrawable("\u200fمی\u200cشود شكرًا؟ שָׁלוֹם׳ Tiếng Việt", "ar") == []
    assert undrawable("雷雷", "de") + undrawable("😀ก\t", "zh_CN") == [*"雷😀ก\t"]


def test_cursor_mazes_headings_are_drawn_large_and_not_enlarged(monkeypatch, tmp_path):
    fonts = stand_in_system(monkeypatch, tmp_path, "win32")

    def height(twelfths):
        (fonts / "simsun.ttc").write_bytes(bar_font("雷国", twelfths))
        forget_fonts()
        _, top, _, bottom = heading.__wrapped__("雷", 4, CHROME).getbbox()
        return bottom - top

    assert height(2.25) == height(2) + 1
