"""The bitmap font: what it covers, how text is measured, and what stands in for the rest."""

import subprocess
import sys
import unicodedata
from collections import defaultdict
from pathlib import Path

import pytest

from muimine.mui.theme import bands, own_font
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


def picture(text, bold=False):
    mask = text_mask(text, bold)
    return tuple(
        "".join("#" if mask.getpixel((x, y)) else "." for x in range(mask.width))
        for y in range(mask.height)
    )


def inked_rows(char):
    _, top, _, bottom = text_mask(char).getbbox()
    return top, bottom - 1


def test_it_covers_latin_greek_and_cyrillic():
    assert [char for char in VISIBLE + SPACES if not covers(char)] == []


@pytest.mark.parametrize("char", ["雷", "ก", "\n", "≠", "\ud800"])
def test_it_does_not_claim_other_characters(char):
    assert not covers(char)


@pytest.mark.parametrize("part", ["", "_vietnamese", "_right_to_left"])
def test_every_band_in_the_source_is_well_formed(part):
    source = Path(own_font.__file__).with_name(f"own_font{part}.txt").read_text(encoding="utf-8")
    drawn = []
    for band in filter(None, map(bands._lines, source.partition("[aliases]")[0].split("\n\n"))):
        names, *rows = map(str.split, band)
        drawn += names
        assert len(rows) == HEIGHT, names
        widths = [len(each) if part == "_right_to_left" else WIDTH - 1 for each in rows[0]]
        assert len(widths) == len(names), names
        assert all(list(map(len, row)) == widths for row in rows), names
        assert set("".join(band[1:])) <= set(".# "), names
    assert len(drawn) == len(set(drawn)) >= len(ASCII)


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
        ("地雷 9", 5),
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


def test_other_spaces_are_blank():
    assert picture("\N{THIN SPACE}" + 2 * "\N{IDEOGRAPHIC SPACE}") == picture("    ")


def test_latin_greek_and_cyrillic_load_nothing_that_other_writing_needs():
    program = (
        "import sys; from muimine.mui.theme import bands, own_font;"
        f"own_font.OWN_FONT.wrap({VISIBLE!a}, 80); own_font.text_mask({VISIBLE!a});"
        "print([name for name in sys.modules if 'fallback' in name or '.writing' in name],"
        "bands.read_bands.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[] 1"
