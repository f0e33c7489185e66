"""Game IDs from Mines in Simon Tatham's Puzzles, such as `6x5:0,3,me71f2ea0`.

After the size come the first cell, which may be missing, and a bit for each cell in hexadecimal.
The bits are plain after `u`, and masked after `m` so that they cannot be read at a glance.
"""

from __future__ import annotations

import re
from itertools import count

from muimine.errors import Problem
from muimine.formats.boards.board import check_size
from muimine.i18n import tr
from muimine.mines.field import Field
from muimine.mines.grid import Cell, Grid
from muimine.mines.level import Size

_ID_WITHIN = 1024
# A link to the web version may have its punctuation escaped. `re` compiles this at its first use.
_ID = r"""(?aix)
    (?<!\d) (?P<width>\d{1,9}) x (?P<height>\d{1,9}) (?:[a-z]\d{0,9}){0,9}
    (?: (?P<seed> (?:\#|%23) \w | (?::|%3a) \s{0,9} r\d )
      | (?::|%3a) \s{0,9}
        (?: (?P<x>\d{1,9}) (?:,|%2c) \s{0,9} (?P<y>\d{1,9}) (?:,|%2c) \s{0,9} | (?=[mu][\da-f]) )
        (?P<form>[mu]?) )
"""


def has_game_id(text: str) -> bool:
    """Sound or not. It may stand in a link, a command or a sentence."""
    return re.search(_ID, text[:_ID_WITHIN]) is not None


def read_game_id(text: str) -> tuple[Field, Cell | None]:
    """The board and the first cell of the first ID in `text`."""
    found = re.search(_ID, text[:_ID_WITHIN])
    if not found:
        raise _damaged()
    if found["seed"]:
        # i18n: Mines is one of Simon Tatham's Puzzles. Game > Specific is in its menus, in English.
        cause = tr(
            "This ID gives a seed, not a board. In Tatham's Mines, make the first click, "
            "then copy the ID from Game > Specific."
        )
        raise Problem(cause)
    size = Size(int(found["width"]), int(found["height"]), mines=1)
    check_size(size)
    data, masked = _bytes_of(text[found.end() :], size.cells), found["form"] in ("m", "M")
    bits = f"{int.from_bytes(_unmask(data, size.cells) if masked else data):0{8 * len(data)}b}"
    grid = Grid(size.width, size.height)
    rows = (int(bits[at : at + grid.width][::-1], 2) for at in range(0, size.cells, grid.width))
    field = Field(grid, grid.join(rows))
    check_size(field.size)
    start = Cell(int(found["x"]), int(found["y"])) if found["x"] else None
    # One wrong digit turns half of a masked board, or all, into noise. An ID has no checksum, but
    # the program that masks them always begins with an opening, which noise seldom has.
    if start and not (start in grid and grid.bit(start) & (field.blanks if masked else field.safe)):
        raise _damaged()
    return field, start


def _bytes_of(text: str, cells: int) -> bytes:
    """From the digits that begin `text`, which a mail program may have broken across lines."""
    digits, wanted = "", (cells + 3) // 4
    for word in re.finditer(r"\w+", text):
        digits += word[0]
        if len(digits) >= wanted:
            break
    if len(digits) != wanted or not re.fullmatch("[0-9a-fA-F]+", digits):
        raise _damaged()
    return bytes.fromhex(digits + "0" * (wanted % 2))


def _unmask(data: bytes, cells: int) -> bytes:
    """Each half is masked by a stream that is made from the other."""
    first, rest = data[: len(data) // 2], data[len(data) // 2 :]
    spare = -cells % 8
    rest = _xor_stream(rest, first)
    rest = rest[:-1] + bytes([rest[-1] >> spare << spare])
    return _xor_stream(first, rest) + rest


def _xor_stream(data: bytes, seed: bytes) -> bytes:
    import hashlib  # Every start imports this module, and few need OpenSSL loaded.

    begun, stream, numbers = hashlib.sha1(seed, usedforsecurity=False), bytearray(), count()
    while len(stream) < len(data):
        block = begun.copy()
        block.update(b"%d" % next(numbers))
        stream += block.digest()
    return bytes(byte ^ mask for byte, mask in zip(data, stream, strict=False))


def _damaged() -> Problem:
    return Problem(tr("This is not a game code, or part of it is wrong or missing."))
