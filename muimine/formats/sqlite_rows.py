"""The rows of a damaged SQLite file, read straight from its pages.

SQLite reaches a row through the header, the schema and a tree of pages, and gives up at the first
fault on the way. Here each page is read by itself, so a fault costs only the rows that it touches.
The price is that a row comes without the name of its table.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import TypeAlias

from muimine import progress

Value: TypeAlias = int | str | bytes | None
_Pages: TypeAlias = dict[int, bytes]

_USUAL_PAGE_SIZE = 4096
_PAGE_SIZES = [512 << n for n in range(7)]
_TABLE_LEAF = b"\x0d"
_LEAF_HEADER = 8
_LOG_HEADER, _FRAME_HEADER = 32, 24
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FIRST_STRING_TYPE = 12


def scan_rows(database: bytes, log: bytes = b"") -> Iterator[list[Value]]:
    """Every row that can be read, but for those with a real number. `log` is the `-wal` file.

    A null in the first column is taken for an INTEGER PRIMARY KEY, and given the row's id.
    """
    claimed = _number(database, 16, 2)
    size = claimed if claimed in _PAGE_SIZES else _USUAL_PAGE_SIZE
    starts = range(0, len(database), size)
    pages = {number: database[at : at + size] for number, at in enumerate(starts, 1)}
    pages |= _committed_pages(log, size)
    for number in progress.each(sorted(pages.keys() - _free_pages(pages))):
        if (page := pages[number]).startswith(_TABLE_LEAF):
            for cell in range(min(_number(page, 3, 2), size // 2)):
                with suppress(ValueError, LookupError):
                    yield _row(page, _number(page, _LEAF_HEADER + 2 * cell, 2), pages, size)


def _committed_pages(log: bytes, size: int) -> _Pages:
    committed: _Pages = {}
    pending: _Pages = {}
    salt, frame_size = log[16:24], _FRAME_HEADER + size
    for at in range(_LOG_HEADER, len(log) - frame_size + 1, frame_size):
        number, ends_commit, frame_salt = struct.unpack_from(">II8s", log, at)
        if frame_salt != salt:
            break  # The rest is left over from before the last checkpoint.
        pending[number] = log[at + _FRAME_HEADER : at + frame_size]
        if ends_commit:
            committed |= pending
            pending.clear()
    return committed


def _free_pages(pages: _Pages) -> set[int]:
    """Those that are listed as unused. They may still hold rows that were deleted."""
    free: set[int] = set()
    unvisited = dict(pages)
    number = _number(pages.get(1, b""), 32)
    while trunk := unvisited.pop(number, None):
        listed = range(8, len(trunk), 4)[: _number(trunk, 4)]
        free.update(_number(trunk, at) for at in listed)
        number = _number(trunk, 0)
    return free


def _row(page: bytes, at: int, pages: _Pages, size: int) -> list[Value]:
    length, at = _varint(page, at)
    row_id, at = _varint(page, at)
    if length > len(pages) * size:
        raise ValueError(length)
    here = _length_in_page(length, size)
    record, following = bytearray(page[at : at + here]), _number(page, at + here)
    while len(record) < length:
        overflow = pages[following]
        record += overflow[4:].ljust(size - 4, b"\0")
        following = _number(overflow, 0)
    first, *others = _values(bytes(record[:length]))
    return [row_id if first is None else first, *others]


def _length_in_page(length: int, size: int) -> int:
    """How much of a record stays in its own page. The rest goes to a chain of overflow pages."""
    most, least = size - 35, (size - 12) * 32 // 255 - 23
    choices = (length, least + (length - least) % (size - 4), least)
    return next(choice for choice in choices if choice <= most)


def _values(record: bytes) -> Iterator[Value]:
    """A record is the length of its header, a type for each column, and then the values."""
    header_end, type_at = _varint(record, 0)
    end = header_end
    while type_at < header_end:
        kind, type_at = _varint(record, type_at)
        if kind in _CONSTANTS:
            yield _CONSTANTS[kind]
        elif kind < _FIRST_STRING_TYPE:
            start, end = end, end + _INTEGER_BYTES[kind]
            yield int.from_bytes(record[start:end], signed=True)
        else:
            start, end = end, end + (kind - _FIRST_STRING_TYPE) // 2
            yield record[start:end].decode(errors="replace") if kind % 2 else record[start:end]
    if end != len(record):
        raise ValueError(end)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A number of seven bits to the byte, with eight in a ninth; and where it ends."""
    value = 0
    for place in range(at, at + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    return value << 8 | data[at + 8], at + 9


def _number(data: bytes, at: int, length: int = 4) -> int:
    return int.from_bytes(data[at : at + length])
