"""MUIMine Slim, the proportional font whose pixels are in slim.txt, and its bold cut, Sturdy."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from muimine.formats.fonts.accents import accented, bearer
from muimine.formats.fonts.bdf import write_bdf
from muimine.formats.fonts.font import BitmapFont
from muimine.formats.fonts.glyph import BitmapGlyph

# As in the fixed font, so that the two line up.
_HEIGHT, _BASELINE = 13, 10
_ACCENT = "◌"
# Latin-1 and Latin Extended-A, Romanian's commas, Greek and Cyrillic.
_ALPHABETS = range(0xC0, 0x180), range(0x218, 0x21C), range(0x386, 0x3CF), range(0x400, 0x460)


def proportional_font() -> bytes:
    """Slim, as a BDF file."""
    return _bdf("MUIMine Slim", _glyphs())


def sturdy_font() -> bytes:
    """Slim with upright strokes two pixels thick, as a BDF file."""
    return _bdf("MUIMine Sturdy", {name: _thickened(glyph) for name, glyph in _glyphs().items()})


def _glyphs() -> dict[str, BitmapGlyph]:
    text = Path(__file__).with_name("slim.txt").read_text(encoding="utf-8")
    bands, _, aliases = text.partition("\n[aliases]\n")
    glyphs = dict(_drawn(bands))
    for pair in " ".join(_lines(aliases)).split():
        alias, original = map(_character, pair.split("="))
        glyphs[alias] = glyphs[original]
    for char in (chr(code) for alphabet in _ALPHABETS for code in alphabet):
        if char not in glyphs and (glyph := _composed(char, glyphs)):
            glyphs[char] = glyph
    return glyphs


def _bdf(title: str, glyphs: dict[str, BitmapGlyph]) -> bytes:
    by_character = {name.removeprefix(_ACCENT): _as_written(name, glyphs[name]) for name in glyphs}
    return write_bdf(BitmapFont(title, _HEIGHT, _BASELINE, by_character, glyphs["□"]))


def _thickened(glyph: BitmapGlyph) -> BitmapGlyph:
    """Ink spreads one pixel to the right, unless that would close a gap."""
    rows = [row << 1 | row & ~(row << 2) for row in glyph.rows]
    return BitmapGlyph.trimmed(glyph.advance + 1, glyph.left, glyph.rise, glyph.width + 1, rows)


def _drawn(bands: str) -> Iterator[tuple[str, BitmapGlyph]]:
    for band in bands.split("\n\n"):
        for name, *rows in zip(*(line.split() for line in _lines(band)), strict=True):
            bits = [int(row.replace(".", "0").replace("#", "1"), 2) for row in rows]
            width = len(rows[0])
            yield _character(name), BitmapGlyph.trimmed(width + 1, 0, _BASELINE + 1, width, bits)


def _composed(char: str, glyphs: dict[str, BitmapGlyph]) -> BitmapGlyph | None:
    parts = unicodedata.normalize("NFD", char)
    letter, marks = parts[0], parts[1:]
    if not marks or letter not in glyphs or any(_ACCENT + mark not in glyphs for mark in marks):
        return None
    glyph = glyphs[bearer(letter, marks[0])]
    for mark in marks:
        glyph = accented(glyph, mark, glyphs[_ACCENT + mark], _BASELINE + 1)
    # An accent that is wider than its letter may hang over the gap on its right, but no further.
    push = max(0, -glyph.left)
    return glyph._replace(left=glyph.left + push, advance=max(glyph.advance, glyph.right) + push)


def _as_written(name: str, glyph: BitmapGlyph) -> BitmapGlyph:
    """A combining accent takes no room, and reaches back over the letter before it."""
    if not name.startswith(_ACCENT):
        return glyph
    return glyph._replace(advance=0, left=-3 - (glyph.width + 1) // 2)


def _lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line and not line.startswith("//")]


def _character(name: str) -> str:
    return chr(int(name[2:], 16)) if name.startswith("U+") else name
