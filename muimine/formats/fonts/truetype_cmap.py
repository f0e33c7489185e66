"""Which characters a TrueType or OpenType font has. Pillow draws them, but cannot list them."""

import struct
from collections.abc import Iterator
from itertools import islice
from sys import maxunicode
from typing import Any, NamedTuple

from muimine.formats.fonts.limits import MAX_GLYPHS, check_count, damaged

COLLECTION = b"ttcf"

# FreeType's names for the encodings, by the numbers of a platform and its encoding. Best first.
_UNICODE, _MAC_ROMAN, _SYMBOL = "unic", "armn", "symb"
_ENCODINGS = {
    **dict.fromkeys([(3, 10), (0, 4), (3, 1), (0, 3), (0, 2), (0, 1), (0, 0)], _UNICODE),
    (3, 0): _SYMBOL,
    (1, 0): _MAC_ROMAN,
}
_SYMBOL_CODES = range(0xF000, 0xF100)  # Where old decorative fonts keep Latin-1.


class CharacterMap(NamedTuple):
    """A TrueType font's characters, each with its code in the encoding that FreeType must use."""

    encoding: str
    codes: dict[str, int]


def read_character_map(data: bytes) -> CharacterMap:
    """Of a collection, that of the first font."""
    try:
        encoding, at = _best_subtable(data)
        codes = list(islice(_codes(data, at), MAX_GLYPHS + 1))
    except struct.error:
        raise damaged() from None
    check_count(len(codes))
    named = {_character(code, encoding): code for code in codes if code <= maxunicode}
    return CharacterMap(encoding, {char: named[char] for char in named if _is_drawable(char)})


def _character(code: int, encoding: str) -> str:
    if encoding == _MAC_ROMAN and code < 256:
        return bytes([code]).decode("mac_roman")
    return chr(code & 0xFF if encoding == _SYMBOL and code in _SYMBOL_CODES else code)


def _is_drawable(char: str) -> bool:
    return char >= " " and not "\ud800" <= char <= "\udfff"


def _best_subtable(data: bytes) -> tuple[str, int]:
    font = struct.unpack_from(">I", data, 12)[0] if data.startswith(COLLECTION) else 0
    (count,) = struct.unpack_from(">H", data, font + 4)
    tables = dict(_records(">4s4xI4x", data, font + 12, count))
    if b"cmap" in tables:
        cmap = tables[b"cmap"]
        (count,) = struct.unpack_from(">H", data, cmap + 2)
        subtables = {(a, b): cmap + at for a, b, at in _records(">HHI", data, cmap + 4, count)}
        for kind, encoding in _ENCODINGS.items():
            if kind in subtables:
                return encoding, subtables[kind]
    raise damaged()


def _records(layout: str, data: bytes, at: int, count: int) -> Iterator[tuple[Any, ...]]:
    return struct.iter_unpack(layout, data[at : at + count * struct.calcsize(layout)])


def _codes(data: bytes, at: int) -> Iterator[int]:
    """Those that lead to a glyph other than number 0, which is the one for what is missing."""
    match struct.unpack_from(">H", data, at)[0]:
        case 0:
            yield from (code for code, glyph in enumerate(data[at + 6 : at + 262]) if glyph)
        case 4:
            yield from _codes_in_segments(data, at)
        case 6:
            first, count = struct.unpack_from(">HH", data, at + 6)
            glyphs = struct.unpack_from(f">{count}H", data, at + 10)
            yield from (code for code, glyph in enumerate(glyphs, first) if glyph)
        case 12:
            (count,) = struct.unpack_from(">I", data, at + 12)
            check_count(count)
            for first, last, glyph in _records(">III", data, at + 16, count):
                yield from range(first + (glyph == 0), last + 1)
        case _:
            raise damaged()


def _codes_in_segments(data: bytes, at: int) -> Iterator[int]:
    count = struct.unpack_from(">H", data, at + 6)[0] // 2
    lasts = struct.unpack_from(f">{count}H", data, at + 14)
    firsts_at, deltas_at, offsets_at = (at + 16 + 2 * count * n for n in (1, 2, 3))
    firsts, deltas, offsets = (
        struct.unpack_from(f">{count}H", data, table)
        for table in (firsts_at, deltas_at, offsets_at)
    )
    unseen = 0  # Segments should not overlap. If they did, this would take minutes.
    for n, (first, last, delta, offset) in enumerate(
        zip(firsts, lasts, deltas, offsets, strict=True)
    ):
        for code in range(max(first, unseen), min(last + 1, 0xFFFF)):
            if offset:  # It counts from its own place in the file to a list of glyphs.
                place = offsets_at + 2 * n + offset + 2 * (code - first)
                if any(data[place : place + 2]):
                    yield code
            elif (code + delta) & 0xFFFF:
                yield code
        unseen = max(unseen, last + 1)
