"""The colours of Amiga pictures: CMAP, and the chunks that change it from one row to the next."""

import struct
from collections.abc import Iterator, Mapping
from io import BytesIO
from typing import TypeAlias

from muimine.errors import Problem
from muimine.i18n import tr

Palette: TypeAlias = tuple[bytes, ...]
"""Always 256 RGB triples."""
_Changes: TypeAlias = dict[int, dict[int, bytes]]
"""By row, the new colour of each register that changes there."""

_REGISTERS = 256
_PCHG = struct.Struct(">HHhH12x")
_HUFFMAN = 1
_TWELVE_BIT = 1
_MAX_PCHG = 1 << 20  # Real ones hold a few kilobytes, and each byte costs time here.


def base_palette(cmap: bytes, planes: int, exact: bool) -> Palette:
    """Missing colours are black; with no CMAP at all, the picture is in greys."""
    used = 1 << planes
    cmap = cmap[: len(cmap) // 3 * 3]
    if not cmap:
        cmap = b"".join(bytes([index * 255 // (used - 1)] * 3) for index in range(used))
    elif not exact and not any(part & 0x0F for part in cmap[: 3 * used]):
        # Early programs stored the hardware's four bits unscaled, which makes white F0.
        cmap = bytes(part | part >> 4 for part in cmap)
    cmap = cmap.ljust(3 * _REGISTERS, b"\0")
    return tuple(cmap[at : at + 3] for at in range(0, 3 * _REGISTERS, 3))


def changes_by_row(chunks: Mapping[bytes, bytes]) -> bool:
    return any(name in chunks for name in (b"PCHG", b"SHAM", b"CTBL"))


def row_palettes(
    chunks: Mapping[bytes, bytes], palette: Palette, height: int, interlaced: bool
) -> Iterator[Palette]:
    """The palette of each row: the very same object for as long as nothing changes."""
    try:
        changes = _changes(chunks, height, interlaced)
    except (struct.error, IndexError):
        raise Problem(tr("The picture is damaged or cut short.")) from None
    for y in range(min([0, *changes]), height):  # Changes may begin above the picture.
        if changed := changes.get(y):
            colours = list(palette)
            for register, colour in changed.items():
                colours[register] = colour
            palette = tuple(colours)
        if y >= 0:
            yield palette


def _changes(chunks: Mapping[bytes, bytes], height: int, interlaced: bool) -> _Changes:
    if b"PCHG" in chunks:
        return _pchg(chunks[b"PCHG"][:_MAX_PCHG])
    # The older two hold 16 whole colours for each row; SHAM has a version number first.
    table = chunks[b"SHAM"][2:] if b"SHAM" in chunks else chunks.get(b"CTBL", b"")
    rows = min(len(table) // 32, height)
    step = 2 if interlaced and rows < height else 1
    return {
        row * step: dict(enumerate(map(_twelve_bit, struct.unpack_from(">16H", table, 32 * row))))
        for row in range(rows)
    }


def _pchg(chunk: bytes) -> _Changes:
    compression, flags, first_row, rows = _PCHG.unpack_from(chunk)
    data = chunk[_PCHG.size :]
    stream = BytesIO(_unpack_huffman(data) if compression == _HUFFMAN else data)
    changed = _take(stream, f"{(rows + 31) // 32 * 4}B")
    read_row = _small_changes if flags & _TWELVE_BIT else _big_changes
    return {first_row + n: read_row(stream) for n in range(rows) if changed[n // 8] & 0x80 >> n % 8}


def _small_changes(stream: BytesIO) -> dict[int, bytes]:
    low, high = _take(stream, "BB")
    words = enumerate(_take(stream, f"{low + high}H"))
    return {(word >> 12) + (0 if n < low else 16): _twelve_bit(word) for n, word in words}


def _big_changes(stream: BytesIO) -> dict[int, bytes]:
    (count,) = _take(stream, "H")
    entries = (_take(stream, "HxBBB") for _ in range(count))
    return {n: bytes((red, green, blue)) for n, red, blue, green in entries if n < _REGISTERS}


def _unpack_huffman(data: bytes) -> bytes:
    """The tree's root is its last word. A 1 follows a word's own link; a 0 steps back one word."""
    stream = BytesIO(data)
    tree_size, size = _take(stream, "II")
    tree = _take(stream, f"{min(tree_size, len(data)) // 2}h")
    root = node = len(tree) - 1
    unpacked = bytearray()
    for bit in (bit for byte in stream.read() for bit in f"{byte:08b}"):
        if len(unpacked) == min(size, _MAX_PCHG):
            break
        if bit == "1":
            word = tree[node]
            leaf = word >= 0
            node += word // 2
        else:
            node -= 1
            word = tree[node]
            leaf = word > 0 and bool(word & 0x100)
        if leaf:
            unpacked.append(word & 0xFF)
            node = root
    return bytes(unpacked)


def _take(stream: BytesIO, layout: str) -> tuple[int, ...]:
    return struct.unpack(f">{layout}", stream.read(struct.calcsize(f">{layout}")))


def _twelve_bit(word: int) -> bytes:
    return bytes(((word >> 8 & 15) * 17, (word >> 4 & 15) * 17, (word & 15) * 17))
