"""Records as bytes. Users' databases hold these, so the layout only ever gains versions."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import accumulate, pairwise

from muimine.content.files import MB
from muimine.mines.field import Field, FirstClick
from muimine.mines.game import Action, Move
from muimine.mines.grade import Grade
from muimine.mines.grid import Cell, Grid, Mask
from muimine.mines.level import Size, size_flaw
from muimine.mines.record import Aid, Record, TrailPoint

_UNGRADED, _GRADED = 1, 2  # The versions. In the second, `_GRADING` follows the field.
_RULES = (FirstClick.ANY, FirstClick.SAFE, FirstClick.OPENING, FirstClick.NO_GUESS)
_HEAD = struct.Struct("<BHHBBqI")  # Version, width, height, rule, aids, seed, bytes of field.
_GRADING = struct.Struct("<BHHI?q")  # Grade, start, day or 0, whether and when a first try began.
_COUNTS = struct.Struct("<II")  # Moves, samples.
_NO_SEED = -1
_NO_START = 0xFFFF, 0xFFFF
_LARGEST = 256 * MB  # Unpacked. A day of play comes to 100 MB.

UNREADABLE = (ValueError, TypeError, IndexError, struct.error, zlib.error)
"""What unpacking raises when the bytes are not ours."""


def pack_record(record: Record) -> bytes:
    assert record.field is not None
    width, height, _ = record.size
    mines = record.field.mines.to_bytes(record.field.grid.stride * height // 8, "little")
    seed = _NO_SEED if record.seed is None else record.seed
    rule = _RULES.index(record.rule)
    grading = _grading_bytes(record) if record.start or record.grade or record.day else b""
    version = _GRADED if grading else _UNGRADED
    head = _HEAD.pack(version, width, height, rule, record.aids.value, seed, len(mines))
    return zlib.compress(head + mines + grading + _play_bytes(record.moves, record.trail))


def unpack_record(packed: bytes, with_trail: bool = True) -> Record:
    data = _decompress(packed)
    version, width, height, rule, aids, seed, length = _HEAD.unpack_from(data)
    mines = _mines_from(data)
    size = Size(width, height, mines.bit_count())
    if version not in (_UNGRADED, _GRADED) or size_flaw(size):
        raise ValueError(version, size)
    play_at = _HEAD.size + length + (_GRADING.size if version == _GRADED else 0)
    moves, trail = _play_from(data[play_at:], with_trail)
    field = Field(Grid(width, height), mines)
    seed = None if seed == _NO_SEED else seed
    return Record(size, _RULES[rule], seed, field, moves, trail, Aid(aids), *_grading_from(data))


def unpack_mines(packed: bytes) -> Mask:
    """Those of a record, without the far longer work of reading its moves."""
    return _mines_from(_decompress(packed))


def unpack_day(packed: bytes) -> int:
    """Likewise the day whose daily board it is."""
    return _grading_from(_decompress(packed))[2]


def pack_play(moves: Sequence[Move], trail: Sequence[TrailPoint]) -> bytes:
    return zlib.compress(_play_bytes(moves, trail))


def unpack_log(log: Iterable[tuple[int, int, int, bytes]]) -> tuple[Record | None, int]:
    """An unfinished game as far as its log is whole, and the revision reached; or None and -1.

    The rows are (revision, kept moves, aids, data), in order.
    """
    record, reached = None, -1
    with suppress(*UNREADABLE):
        for revision, kept_moves, aids, data in log:
            if revision != reached + 1:
                break
            if record is None:
                record = unpack_record(data)
            else:
                moves, trail = _play_from(_decompress(data))
                record.moves[kept_moves:] = moves
                record.trail += trail
                record.aids = Aid(aids)
            reached = revision
    return record, reached


def is_intact(packed: bytes) -> bool:
    """Whether the bytes match their checksum, which is far quicker to learn than the record."""
    try:
        return bool(_decompress(packed))
    except UNREADABLE:
        return False


def _decompress(packed: bytes) -> bytes:
    stream = zlib.decompressobj()
    data = stream.decompress(packed, _LARGEST)
    if not stream.eof:
        raise ValueError(len(data))
    return data


def _mines_from(data: bytes) -> Mask:
    *_, length = _HEAD.unpack_from(data)
    return int.from_bytes(data[_HEAD.size : _HEAD.size + length], "little")


def _grading_bytes(record: Record) -> bytes:
    start, began = record.start or _NO_START, record.first_try
    return _GRADING.pack(record.grade, *start, record.day, began is not None, began or 0)


def _grading_from(data: bytes) -> tuple[Grade, Cell | None, int, int | None]:
    version, *_, length = _HEAD.unpack_from(data)
    if version == _UNGRADED:
        return Grade.NONE, None, 0, None
    grade, x, y, day, is_first, began = _GRADING.unpack_from(data, _HEAD.size + length)
    start = None if (x, y) == _NO_START else Cell(x, y)
    return Grade(grade), start, day, began if is_first else None


def _play_bytes(moves: Sequence[Move], trail: Sequence[TrailPoint]) -> bytes:
    rows = [(ms, action.value, *cell) for ms, action, cell in moves]
    return _COUNTS.pack(len(moves), len(trail)) + _table_bytes(rows) + _table_bytes(trail)


def _play_from(data: bytes, with_trail: bool = True) -> tuple[list[Move], list[TrailPoint]]:
    moves, samples = _COUNTS.unpack_from(data)
    rows = _table_from(data, _COUNTS.size, moves, 4)
    trail = _table_from(data, _COUNTS.size + moves * 4 * 8, samples if with_trail else 0, 3)
    return (
        [Move(ms, Action(action), Cell(x, y)) for ms, action, x, y in rows],
        [TrailPoint(*sample) for sample in trail],
    )


def _table_bytes(rows: Sequence[tuple[int, ...]]) -> bytes:
    """Column by column, each number as its step from the last: small steps compress well."""
    steps = [b - a for column in zip(*rows, strict=True) for a, b in pairwise((0, *column))]
    return struct.pack(f"<{len(steps)}q", *steps)


def _table_from(data: bytes, start: int, rows: int, columns: int) -> list[tuple[int, ...]]:
    steps = struct.unpack_from(f"<{rows * columns}q", data, start)
    parts = (accumulate(steps[n * rows : (n + 1) * rows]) for n in range(columns))
    return list(zip(*parts, strict=True))
