"""One size of an Amiga bitmap font, such as `Jubilee/13`.

The file is a program of one hunk, which holds the structures that the system draws from. Until it
is loaded, its pointers are offsets into that hunk.
"""

import struct
from functools import reduce
from operator import or_
from types import MappingProxyType
from typing import NamedTuple

from muimine.formats.fonts.amiga_alphabets import by_character
from muimine.formats.fonts.font import BitmapFont
from muimine.formats.fonts.glyph import BitmapGlyph
from muimine.formats.fonts.limits import check_height, check_reach, damaged

_PROGRAM = b"\x00\x00\x03\xf3"
_HUNK_AT = 32

# Places in the hunk.
_ID_AT, _ID = 18, b"\x0f\x80"
_NAME = slice(26, 58)
_TEXT_FONT_AT, _TEXT_FONT = 78, struct.Struct(">HBxHH4xBBIHIII")
_COLOUR_FONT_AT, _COLOUR_FONT = 110, struct.Struct(">2xB9x8I")

_COLOUR_STYLE = 0x40
_SPACE = 32


class _TextFont(NamedTuple):
    """What we need of the system's structure of that name. The last three point to tables."""

    height: int
    style: int
    width: int
    baseline: int
    first: int
    last: int
    strip: int
    stride: int
    places: int
    spaces: int
    kerns: int


def is_size_file(start: bytes) -> bool:
    return start.startswith(_PROGRAM) and start.startswith(_ID, _HUNK_AT + _ID_AT)


def read_size_file(data: bytes) -> BitmapFont:
    hunk = data[_HUNK_AT:]
    try:
        font = _TextFont(*_TEXT_FONT.unpack_from(hunk, _TEXT_FONT_AT))
        check_height(font.height)
        if not is_size_file(data) or font.first > font.last:
            raise damaged()
        # Some fonts put the baseline just under their last row.
        font = font._replace(baseline=min(font.baseline, font.height - 1))
        *glyphs, default = _glyphs(hunk, font)
    except struct.error:
        raise damaged() from None
    by_code = dict(enumerate(glyphs, font.first))
    by_code.setdefault(_SPACE, default)
    # Font editors fill the gaps in the range with the default glyph. ASCII may be its original.
    drawn = {code: glyph for code, glyph in by_code.items() if code < 127 or glyph != default}
    return BitmapFont(
        _name(hunk), font.height, font.baseline, MappingProxyType(by_character(drawn)), default
    )


def _name(hunk: bytes) -> str:
    name = hunk[_NAME].partition(b"\0")[0].decode("latin-1")
    if name.startswith("$VER:"):
        name = name.removeprefix("$VER:").strip().partition(" ")[0]
    return name.removesuffix(".font")


def _glyphs(hunk: bytes, font: _TextFont) -> list[BitmapGlyph]:
    """From the first character to the last, and then the default glyph."""
    count = font.last - font.first + 2

    def table(pointer: int, otherwise: int) -> tuple[int, ...]:
        return struct.unpack_from(f">{count}h", hunk, pointer) if pointer else (otherwise,) * count

    strip = _strip(hunk, font)
    places = struct.unpack_from(f">{2 * count}H", hunk, font.places)
    kerns, spaces = table(font.kerns, 0), table(font.spaces, font.width)
    measures = list(zip(places[::2], places[1::2], kerns, spaces, strict=True))
    # The default glyph is often left out, so that its entries are whatever follows each table.
    if not _is_plausible(*measures[-1][1:], font):
        measures[-1] = 0, 0, 0, font.width
    glyphs = []
    for at, width, kern, space in measures:
        check_reach(width, kern, kern + space)
        rows = [_bits(row, at, width) for row in strip]
        # The pen moves by the kern, draws, and moves by the space.
        glyphs.append(BitmapGlyph.trimmed(kern + space, kern, font.baseline + 1, width, rows))
    return glyphs


def _is_plausible(width: int, kern: int, space: int, font: _TextFont) -> bool:
    return max(width, abs(kern), abs(space)) <= 2 * max(font.width, font.height)


def _strip(hunk: bytes, font: _TextFont) -> list[bytes]:
    """The rows of the picture that has every glyph. In a colour font, any colour counts as ink."""
    pointers = [font.strip]
    if font.style & _COLOUR_STYLE:
        depth, *planes = _COLOUR_FONT.unpack_from(hunk, _COLOUR_FONT_AT)
        pointers = [plane for plane in planes[:depth] if plane]
    size = font.height * font.stride
    if not (size and pointers) or max(pointers) + size > len(hunk):
        raise damaged()
    ink = reduce(or_, (int.from_bytes(hunk[at : at + size]) for at in pointers)).to_bytes(size)
    return [ink[at : at + font.stride] for at in range(0, size, font.stride)]


def _bits(row: bytes, at: int, width: int) -> int:
    """What lies past the end of `row` is blank."""
    start, end = at // 8, (at + width + 7) // 8
    covering = int.from_bytes(row[start:end].ljust(end - start, b"\0"))
    return (covering >> 8 * end - at - width) & ((1 << width) - 1)
