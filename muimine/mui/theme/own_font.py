"""Our own bitmap font: fixed pitch, with the 2-pixel stems of the Amiga's Topaz.

    image.paste(pen, (x, y), text_mask("Game"))

The pixels are in own_font.txt, which is read at the first use. A character that is not there comes
from an installed font if one has it, and otherwise shows as a box.
"""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from muimine.mui.theme.font import Font
from muimine.text import columns

WIDTH = 8
HEIGHT = 13
BASELINE = 10  # the last row of a capital

# A glyph is a byte for each row, its highest bit on the left. A wide character is two glyphs.
_Glyph = bytes

_BOX = "□"
_INK_COLUMNS = 0b11111110  # the last column keeps letters apart
_ABOVE = 230  # Unicode's combining class for a mark over its letter
_DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı"}


class _Source(NamedTuple):
    """What own_font.txt holds, indexed but not yet turned into pixels."""

    drawings: dict[str, tuple[list[str], int]]  # the rows of a band, and a place in that band
    aliases: dict[str, str]


def text_width(text: str) -> int:
    """The width of `text` in pixels, bold or not."""
    return WIDTH * columns(text if text.isascii() else unicodedata.normalize("NFC", text))


@lru_cache(maxsize=512)
def text_mask(text: str, bold: bool = False) -> Image.Image:
    """One line of text as a mode "1" image, set where the ink goes. It is shared: only read it."""
    glyphs = [glyph for char in unicodedata.normalize("NFC", text) for glyph in _cells(char, bold)]
    cells = b"".join(glyphs)
    rows = b"".join(cells[y::HEIGHT] for y in range(HEIGHT))
    return Image.frombytes("1", (WIDTH * len(glyphs), HEIGHT), rows)


OWN_FONT = Font(WIDTH, HEIGHT, text_width, text_mask)


def covers(char: str) -> bool:
    """Whether our own font has `char`, so that it looks the same on every computer."""
    return _own_glyph(unicodedata.normalize("NFC", char)) is not None


def accent_mask(mark: str) -> Image.Image | None:
    """A combining mark by itself, placed as for a small letter; None if we have not drawn it."""
    if "◌" + mark not in _source().drawings:
        return None
    return Image.frombytes("1", (WIDTH, HEIGHT), _drawing("◌" + mark))


@lru_cache(maxsize=4096)
def _cells(char: str, bold: bool) -> tuple[_Glyph, ...]:
    """The glyphs that show `char`, one for each cell that it takes."""
    count = columns(char)
    if count == 0:
        return ()
    if glyph := _own_glyph(char):
        return (_embolden(glyph) if bold else glyph,)
    # Borrowed glyphs are never bold: their strokes are too close together to thicken.
    return _borrowed(char, count) or _box(count)


def _own_glyph(char: str) -> _Glyph | None:
    """`char` as it is drawn, or as its alias, or put together from a letter and its accents."""
    source = _source()
    if char in source.drawings:
        return _drawing(char)
    if char in source.aliases:
        return _own_glyph(source.aliases[char])
    parts = unicodedata.normalize("NFD", char)
    if len(parts) != 2 or not unicodedata.combining(parts[1]):
        return None
    letter, mark = parts[0], parts[1]
    above = unicodedata.combining(mark) == _ABOVE
    base = _own_glyph(_DOTLESS.get(letter, letter) if above else letter)
    if base is None or "◌" + mark not in source.drawings:
        return None
    accent = _drawing("◌" + mark)
    if above:
        accent = _lift(accent, _top(_drawing("x")) - _top(base))
    return bytes(a | b for a, b in zip(base, accent, strict=True))


def _top(glyph: _Glyph) -> int:
    return HEIGHT - len(glyph.lstrip(b"\0"))


def _lift(glyph: _Glyph, rows: int) -> _Glyph:
    """Move `glyph` up by `rows`, or as far as the cell allows."""
    return glyph[max(0, min(rows, _top(glyph))) :].ljust(HEIGHT, b"\0")


def _embolden(glyph: _Glyph) -> _Glyph:
    """Smear one pixel to the right, as the Amiga does, but never close a gap."""
    return bytes(row | (row >> 1 & ~(row << 1) & _INK_COLUMNS) for row in glyph)


def _borrowed(char: str, count: int) -> tuple[_Glyph, ...] | None:
    if unicodedata.category(char) == "Zs":
        return (bytes(HEIGHT),) * count
    if not char.isprintable():
        return None
    from muimine.mui.theme import font_fallback

    image = font_fallback.draw(char, (WIDTH * count, HEIGHT), BASELINE)
    if image is None:
        return None
    rows = image.tobytes()
    return tuple(rows[cell::count] for cell in range(count))


def _box(count: int) -> tuple[_Glyph, ...]:
    return (_drawing(_BOX), bytes(HEIGHT))[:count]


def _drawing(name: str) -> _Glyph:
    rows, place = _source().drawings[name]
    across = slice(place * WIDTH, (place + 1) * WIDTH - 1)
    pixels = "".join([row[across] + "." for row in rows])
    return int(pixels.replace(".", "0").replace("#", "1"), 2).to_bytes(HEIGHT)


@cache
def _source() -> _Source:
    text = Path(__file__).with_name("own_font.txt").read_text(encoding="utf-8")
    bands, _, aliases = text.partition("\n[aliases]\n")
    source = _Source({}, {})
    for band in bands.split("\n\n"):
        if lines := _lines(band):
            names, *rows = lines
            for place, name in enumerate(names.split()):
                source.drawings[_character(name)] = (rows, place)
    for line in _lines(aliases):
        for pair in line.split():
            alias, original = pair.split("=")
            source.aliases[_character(alias)] = _character(original)
    return source


def _lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line and not line.startswith("//")]


def _character(name: str) -> str:
    return chr(int(name[2:], 16)) if name.startswith("U+") else name
