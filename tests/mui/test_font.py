"""The bitmap font: what it covers, how text is measured, and what stands in for the rest."""

import shutil
import subprocess
import sys
import unicodedata
from collections import defaultdict
from pathlib import Path

import pytest

from muimine.mui.theme import font_fallback, own_font
from muimine.mui.theme.own_font import BASELINE, HEIGHT, WIDTH, covers, text_mask, text_width


def span(first, last):
    chars = map(chr, range(ord(first), ord(last) + 1))
    return "".join(char for char in chars if char.isprintable())


ASCII = span("!", "~")
LATIN = ASCII + span("¡", "ſ") + "șțȘȚẞ"
GREEK = "Ά" + span("Έ", "ώ")
CYRILLIC = span("Ѐ", "џ") + "Ґґ"
SIGNS = "‘’‚“”„‹›–—…•€№←↑→↓"
VISIBLE = LATIN + GREEK + CYRILLIC + SIGNS
SPACES = " \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"
SOURCE = Path(own_font.__file__).with_name("own_font.txt").read_text(encoding="utf-8")


def picture(text, bold=False):
    mask = text_mask(text, bold)
    return tuple(
        "".join("#" if mask.getpixel((x, y)) else "." for x in range(mask.width))
        for y in range(mask.height)
    )


def inked_rows(char):
    _, top, _, bottom = text_mask(char).getbbox()
    return top, bottom - 1


def forget_glyphs():
    for cached in (text_mask, own_font._cells, font_fallback._system_fonts):
        cached.cache_clear()
    font_fallback._offered.clear()


@pytest.fixture
def no_installed_fonts(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(font_fallback, "_MACOS_FONTS", ())
    monkeypatch.setattr(font_fallback, "_WINDOWS_FONTS", ())
    forget_glyphs()
    yield
    forget_glyphs()


def installed_font_with(char):
    if shutil.which("fc-list"):
        pattern = f":charset={ord(char):x}:scalable=true:color=false"
        command = ["fc-list", "--format=%{file}\n", pattern]
        if files := subprocess.check_output(command, text=True).splitlines():
            return Path(min(files))
    pytest.skip(f"fontconfig knows no font with U+{ord(char):04X}")


def test_it_covers_latin_greek_and_cyrillic():
    assert [char for char in VISIBLE + SPACES if not covers(char)] == []


@pytest.mark.parametrize("char", ["雷", "ש", "\n", "≠", "\ud800"])
def test_it_does_not_claim_other_characters(char):
    assert not covers(char)


def test_every_band_in_the_source_is_well_formed():
    bands = SOURCE.partition("[aliases]")[0].split("\n\n")
    drawn = []
    for band in filter(None, map(own_font._lines, bands)):
        names, *rows = map(str.split, band)
        drawn += names
        assert len(rows) == HEIGHT, names
        assert band[1:] == [" ".join(row) for row in rows], names
        assert all([len(part) for part in row] == [WIDTH - 1] * len(names) for row in rows), names
        assert set("".join(band[1:])) <= set(".# "), names
    assert len(drawn) == len(set(drawn)) > len(ASCII)


@pytest.mark.parametrize("bold", [False, True])
def test_every_glyph_has_ink_and_leaves_its_last_column_clear(bold):
    for char in VISIBLE:
        mask = text_mask(char, bold)
        assert mask.size == (WIDTH, HEIGHT), char
        assert mask.getbbox()[2] < WIDTH, char
    assert text_mask(SPACES, bold).getbbox() is None


def test_letters_stand_on_the_baseline():
    assert {inked_rows(char) for char in "ABEHMXZ0189bdhklΣΩБЖЯ"} == {(3, BASELINE)}
    assert {inked_rows(char) for char in "acemnorsuvwxzαεωжшя"} == {(5, BASELINE)}
    assert {inked_rows(char) for char in "gpqyηρц"} == {(5, HEIGHT - 1)}


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize(("script", "aliased"), [(LATIN, ["ÐĐ"]), (GREEK, []), (CYRILLIC, [])])
def test_no_two_characters_of_a_script_look_alike_unless_aliased(script, aliased, bold):
    looks = defaultdict(str)
    for char in script:
        looks[picture(char, bold)] += char
    assert [chars for chars in looks.values() if len(chars) > 1] == aliased


def test_an_alias_shares_its_pixels_and_takes_accents():
    assert picture("АΑёЇ") == picture("AAëÏ")


def test_an_accent_replaces_the_dot_and_rises_over_a_capital():
    assert picture("eéíÉ")[:6] == (
        "...........................##...",
        "..........................##....",
        "...........##......##...........",
        "..........##......##....######..",
        "........................##......",
        ".####....####....###....##......",
    )


def test_a_clear_row_parts_a_letter_from_the_accent_above_it():
    for char in LATIN + CYRILLIC:
        mark = unicodedata.normalize("NFD", char)[-1]
        # These four wear their caron as an apostrophe.
        if unicodedata.combining(mark) == 230 and char not in "ďťľĽ":
            top, bottom = inked_rows(char)
            assert "." * WIDTH in picture(char)[top:bottom], char


def test_bold_smears_to_the_right_without_closing_gaps():
    assert picture("nm")[7] == "##..##..##.#.##."
    assert picture("nm", bold=True)[7] == "###.###.##.#.##."


def test_decomposed_text_is_drawn_composed():
    assert picture(unicodedata.normalize("NFD", "Příliš ёж ΐ")) == picture("Příliš ёж ΐ")


@pytest.mark.parametrize("unseen", ["\u0301", "\u200b", "\u200d", "\ufeff", "\ufe0f", "\xad"])
def test_stray_marks_and_zero_width_characters_take_no_room(unseen):
    assert picture(f"q{unseen}x") == picture("qx")


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("", 0),
        ("Mine", 4),
        ("a\tb", 3),
        ("e\u0301", 1),
        ("\u200b", 0),
        ("地雷 9", 6),
        ("\u0378", 1),
    ],
)
def test_the_mask_is_as_wide_as_the_text_measures(text, cells):
    assert text_width(text) == cells * WIDTH
    assert text_mask(text).size == text_mask(text, bold=True).size == (cells * WIDTH, HEIGHT)


@pytest.mark.parametrize("char", ["\0", "\n", "\x1b", "\x7f", "\x85", "\udc80", "\U0010ffff"])
def test_unprintable_characters_show_as_a_box(char):
    assert picture(char) == picture("□")
    assert inked_rows(char) == (3, BASELINE)


def test_with_no_installed_font_other_scripts_show_as_boxes(no_installed_fonts):
    assert picture("ש雷!") == picture("□□ !")


def test_other_spaces_are_blank(no_installed_fonts):
    assert picture("\N{THIN SPACE}\N{IDEOGRAPHIC SPACE}") == picture("   ")


def test_an_installed_font_supplies_a_missing_letter():
    installed_font_with("ש")
    assert len({picture(char) for char in "של□ "}) == 4


def test_a_wide_character_fills_two_cells():
    installed_font_with("雷")
    left, _, right, _ = text_mask("雷").getbbox()
    assert left < WIDTH - 2 and right > WIDTH + 2


def test_a_fonts_own_placeholder_is_not_taken_for_a_character():
    assert font_fallback._fitted("\u0378", installed_font_with("ש"), (WIDTH, HEIGHT)) is None


def test_windows_fonts_are_tried_in_turn_past_missing_and_damaged_ones(monkeypatch, tmp_path):
    fonts = tmp_path / "Fonts"
    fonts.mkdir()
    (fonts / "consola.ttf").write_bytes(b"not a font")
    shutil.copy(installed_font_with("ש"), fonts / "seguisym.ttf")
    with monkeypatch.context() as windows:
        windows.setenv("WINDIR", str(tmp_path))
        windows.setattr(sys, "platform", "win32")
        windows.setattr(font_fallback, "_ask_fontconfig", lambda char: None)
        forget_glyphs()
        drawn = picture("ש")
        forget_glyphs()
    assert drawn not in (picture("□"), picture(" "))


def test_measuring_and_drawing_our_own_glyphs_never_load_the_fallback():
    program = (
        "import sys; from muimine.mui.theme import own_font;"
        f"own_font.text_width({'地雷ש'!a}); own_font.text_mask({VISIBLE!a});"
        "print('muimine.mui.theme.font_fallback' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
