"""Game codes: a board and its first cell, as text short enough to send to a friend.

A code is Crockford's base 32, which has no letters that look alike, of these bytes:

    version, form     a byte each
    width, height, mines, start     seven bits to a byte, lowest first; start is 0 for none
    the board         a seed and a fingerprint of its field, or else the mines themselves
    check             the low three bytes of the CRC-32 of all that

The form names a first-click rule, a way of spelling out the mines, or a grade. The version must
rise whenever a seed comes to deal a different field.
"""

from __future__ import annotations

import base64
import re
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from muimine.errors import Problem
from muimine.formats.boards import tatham
from muimine.i18n import tr
from muimine.mines.field import Field, FirstClick
from muimine.mines.grade import Grade
from muimine.mines.grid import Cell, Grid
from muimine.mines.level import Size, size_flaw

_VERSION = 1
_RULES = (FirstClick.ANY, FirstClick.SAFE, FirstClick.OPENING, FirstClick.NO_GUESS)
_PLAIN, _DEFLATED = 4, 5  # The forms after those that name a rule. Those of the grades follow them.
_CHECK_BYTES = 3
_MAX_NUMBER_BYTES = 9
_GROUP = 5
_MAX_CHARACTERS = 1_000_000  # Four times the longest code. The clipboard may hold anything.

_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_TO_CROCKFORD = str.maketrans(_STANDARD, _CROCKFORD)
_FROM_CROCKFORD = str.maketrans(_CROCKFORD + "OIL", _STANDARD + "ABB")


class SeededCode(NamedTuple):
    """A game code that gives the seed from which its field is laid."""

    size: Size
    start: Cell
    rule: FirstClick
    seed: int
    fingerprint: int | None
    """None only for a daily board, which is known by its date and is never written as a code."""
    grade: Grade = Grade.NONE


class BoardCode(NamedTuple):
    """A game code that holds every mine of its field."""

    field: Field
    start: Cell | None


def fingerprint(field: Field) -> int:
    """Tells whether a seed has dealt the field that it dealt for the sender."""
    return zlib.crc32(_mine_bytes(field)) & 0x3FFF


def write_code(code: SeededCode | BoardCode) -> str:
    if isinstance(code, SeededCode):
        assert code.fingerprint is not None
        size, form = code.size, _DEFLATED + code.grade if code.grade else _RULES.index(code.rule)
        board = _number_bytes(code.seed) + _number_bytes(code.fingerprint)
    else:
        size, plain = code.field.size, _mine_bytes(code.field)
        forms = (_PLAIN, plain), (_DEFLATED, zlib.compress(plain, 9))
        form, board = min(forms, key=lambda choice: len(choice[1]))
    start = 0 if code.start is None else 1 + code.start.y * size.width + code.start.x
    data = b"".join(map(_number_bytes, (_VERSION, form, *size, start))) + board
    text = base64.b32encode(data + _check(data)).decode().rstrip("=").translate(_TO_CROCKFORD)
    return "-".join(text[at : at + _GROUP] for at in range(0, len(text), _GROUP))


def read_code(text: str) -> SeededCode | BoardCode:
    """Letter case, white space, punctuation, and O, I or L for a digit make no difference.

    Nor does the command in front of it, with which the terminal game shows a code. A game ID
    from Tatham's Mines is a code too.
    """
    if tatham.has_game_id(text):
        return BoardCode(*tatham.read_game_id(text))
    letters = re.sub(r"[\W_]", "", text.rpartition("--code")[2][:_MAX_CHARACTERS]).upper()
    try:
        padded = letters.translate(_FROM_CROCKFORD) + "=" * (-len(letters) % 8)
        data = base64.b32decode(padded)
        data, check = data[:-_CHECK_BYTES], data[-_CHECK_BYTES:]
        if not data or check != _check(data):
            raise ValueError(check)
        if data[0] != _VERSION:
            raise Problem(other_version())
        return _parse(iter(data[1:]))
    except (ValueError, zlib.error):
        raise Problem(tr("This is not a game code, or part of it is wrong or missing.")) from None


def other_version() -> str:
    return tr("This game code is from another version of MUIMine.")


def _parse(data: Iterator[int]) -> SeededCode | BoardCode:
    form, width, height, mines, place = (_number(data) for _ in range(5))
    size = Size(width, height, mines)
    if size_flaw(size) or place > size.cells:
        raise ValueError(size)
    start = Cell((place - 1) % width, (place - 1) // width) if place else None
    if form < len(_RULES) and start is not None:
        return SeededCode(size, start, _RULES[form], _number(data), _number(data))
    if form > _DEFLATED and start is not None:
        grade = Grade(form - _DEFLATED)
        return SeededCode(size, start, FirstClick.NO_GUESS, _number(data), _number(data), grade)
    board = bytes(data)
    if form == _DEFLATED:
        board = zlib.decompressobj().decompress(board, size.cells // 8 + 1)
    bits = f"{int.from_bytes(board, 'little'):0{size.cells}b}"[::-1]
    if form not in (_PLAIN, _DEFLATED) or len(bits) != size.cells or bits.count("1") != mines:
        raise ValueError(form)
    grid = Grid(width, height)
    rows = (int(bits[at : at + width][::-1], 2) for at in range(0, size.cells, width))
    return BoardCode(Field(grid, grid.join(rows)), start)


def _mine_bytes(field: Field) -> bytes:
    """A bit for each cell, in reading order from the lowest."""
    grid = field.grid
    bits = "".join(f"{row:0{grid.width}b}" for row in reversed(grid.rows(field.mines)))
    return int(bits, 2).to_bytes((len(bits) + 7) // 8, "little")


def _number_bytes(number: int) -> bytes:
    more, low = divmod(number, 0x80)
    return bytes([low | 0x80]) + _number_bytes(more) if more else bytes([low])


def _number(data: Iterator[int]) -> int:
    number = 0
    for place, byte in enumerate(islice(data, _MAX_NUMBER_BYTES)):
        number |= (byte & 0x7F) << 7 * place
        if byte < 0x80:
            return number
    raise ValueError(number)


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "little")[:_CHECK_BYTES]
