"""EVF replays, Metasweeper's binary format. Versions 3 and 4 are read, and 4 is written."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any

from muimine.errors import Problem
from muimine.formats.boards.mbf import check_sides_fit_a_byte
from muimine.formats.replays.replay import (
    PROGRAM,
    VERSION,
    Claims,
    Replay,
    check_replay_size,
    damaged,
    foreign_rule,
    mouse_event,
    reenact,
    scan,
)
from muimine.mines.classic_buttons import ClickSettings, MouseEvent, MouseInput
from muimine.mines.field import Field, FirstClick
from muimine.mines.grid import Grid
from muimine.mines.level import Size
from muimine.mines.record import TRAIL_UNITS, Aid, Record

VERSIONS = (3, 4)

# Version, summary, settings, rows, columns, mines, pixels to a cell, mode, 3BV.
_HEADER = ">BBBBBHBHH"
_WON, _OFFICIAL, _FAIR, _NO_FLAGS, _CONVERTED = 0x80, 0x40, 0x20, 0x10, 0x08

_STANDARD, _KNOWN_BOARD, _CHEAT, _OPENING, _NO_GUESS = 0, 1, 2, 4, 5
_CASCADING = range(11, 17)
_RULES = {_OPENING: FirstClick.OPENING, _NO_GUESS: FirstClick.NO_GUESS, 6: FirstClick.NO_GUESS}
_AIDS = {_KNOWN_BOARD: Aid.KNOWN_BOARD, _CHEAT: Aid.HINT}

_INPUTS = {
    1: MouseInput.MOVE,
    2: MouseInput.LEFT_DOWN,
    3: MouseInput.LEFT_UP,
    4: MouseInput.RIGHT_DOWN,
    5: MouseInput.RIGHT_UP,
    6: MouseInput.MIDDLE_DOWN,
    7: MouseInput.MIDDLE_UP,
    8: MouseInput.EARLY_FLAG,
    9: MouseInput.BOTH_DOWN,
    10: MouseInput.LEFT_CHANGES,
    11: MouseInput.RIGHT_CHANGES,
    12: MouseInput.MIDDLE_CHANGES,
}
_CODES = {what: code for code, what in _INPUTS.items()}
_END, _WAIT = 0, 255
_UNSIGNED_END, _CHECKSUM_BYTES = 255, 32  # Of version 3.

_EVENT_V3 = rb"(?s:[\x01-\x0c].{7})"
# A code and a byte of delay, but for a wait, which has two.
_EVENT_V4 = rb"""(?sx:
      [\x01-\x0c] . .{4}    # The mouse, and how far it moved.
    | [\x51-\x63] .         # The game's state.
    | [\x64-\xc7] . .{%d}   # A change to a cell, and its place.
    | \xc8 . .{10}          # A metric's index, and a number.
    | \xc9 . .. [^\0]*+\0   # A metric's index, and a text.
    | \xff ..               # A wait.
)"""
_MOUSE_V4 = struct.Struct(">BBhh")

# Writers disagree on whether the header's bit means question marks or none, so both are tried.
_HABITS = (ClickSettings(), ClickSettings(question_marks=True))


class _Reader:
    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data = data
        self.at = at

    def take(self, length: int) -> bytes:
        self.at += length
        if self.at > len(self.data):
            raise damaged()
        return self.data[self.at - length : self.at]

    def take_all(self, event: bytes) -> bytes:
        """As many in a row as match this pattern."""
        found = re.compile(event + b"*+").match(self.data, self.at)
        return self.take(found.end() - self.at if found else 0)

    def unpack(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def number(self, length: int) -> int:
        return int.from_bytes(self.take(length))

    def text(self) -> str:
        end = self.data.find(0, self.at)
        if end < 0:
            raise damaged()
        return self.take(end + 1 - self.at)[:-1].decode(errors="replace")


def read_evf(data: bytes) -> Replay:
    reader = _Reader(data)
    version, summary, _, rows, columns, mines, square, mode, _ = reader.unpack(_HEADER)
    if version not in VERSIONS or not (square and rows and columns):
        raise damaged()
    claims = _read_claims_v3(reader) if version == 3 else _read_claims_v4(reader, summary)
    field = _read_mines(reader, Size(columns, rows, mines))
    walk = _walker_v3(reader) if version == 3 else _walker_v4(reader)

    def events() -> Iterator[MouseEvent]:
        for ms, code, x, y in walk():
            yield mouse_event(ms, _INPUTS[code], x, y, square)

    if mode in _CASCADING:
        raise foreign_rule("Cascade")
    claims = claims._replace(
        won=bool(summary & _WON),
        rule=_RULES.get(mode, FirstClick.SAFE),
        aids=_AIDS.get(mode, Aid.NONE),
    )
    return reenact(field, events, claims, _HABITS)


def _read_claims_v3(reader: _Reader) -> Claims:
    ms = reader.number(3)
    _program, player, _race, _tag, start, _end, _country, _device = (
        reader.text() for _ in range(8)
    )
    microseconds = int(start) if start.isascii() and start.isdigit() and len(start) == 16 else 0
    return Claims(ms=ms, player=player, started=microseconds / 1e6)


def _read_claims_v4(reader: _Reader, summary: int) -> Claims:
    ms, _country, start, _end = reader.unpack(">I2sQQ")
    *_programs, player, _race, _tag = (
        reader.text() for _ in range(6 if summary & _CONVERTED else 4)
    )
    reader.take(reader.number(2))  # The device id.
    return Claims(ms=ms, player=player, started=start / 1e6)


def _read_mines(reader: _Reader, size: Size) -> Field:
    bitmap = reader.take((size.cells + 7) // 8)
    digits = f"{int.from_bytes(bitmap):0{len(bitmap) * 8}b}"[: size.cells]
    if digits.count("1") != size.mines:
        raise damaged()
    check_replay_size(size)
    grid = Grid(size.width, size.height)
    rows = (digits[at : at + size.width] for at in range(0, size.cells, size.width))
    return Field(grid, grid.join(int(row[::-1], 2) for row in rows))


_Walk = Callable[[], Iterator[tuple[int, int, int, int]]]
"""Gives each mouse event's time, code, x and y. The events are checked before it is made."""


def _walker_v3(reader: _Reader) -> _Walk:
    events = reader.take_all(_EVENT_V3)
    if (code := reader.number(1)) == _END:
        reader.take(_CHECKSUM_BYTES)
    elif code != _UNSIGNED_END:
        raise damaged()

    def walk() -> Iterator[tuple[int, int, int, int]]:
        for found in scan(re.compile(_EVENT_V3), events):
            code_and_ms, x, y = struct.unpack(">IHH", found[0])
            yield code_and_ms & 0xFFFFFF, code_and_ms >> 24, x, y

    return walk


def _walker_v4(reader: _Reader) -> _Walk:
    for _ in range(reader.number(2)):
        reader.text()  # The name of a metric.
    # The specification gives the place of a cell change two sizes. Only one will reach the end.
    try:
        return _sized_walker_v4(_Reader(reader.data, reader.at), cell_place_bytes=4)
    except Problem:
        return _sized_walker_v4(reader, cell_place_bytes=2)


def _sized_walker_v4(reader: _Reader, cell_place_bytes: int) -> _Walk:
    event = _EVENT_V4 % cell_place_bytes
    events = reader.take_all(event)
    if reader.number(1) != _END:
        raise damaged()
    reader.take(reader.number(2))  # The checksum.
    if reader.at < len(reader.data):
        raise damaged()

    def walk() -> Iterator[tuple[int, int, int, int]]:
        ms = x = y = 0
        for found in scan(re.compile(event), events):
            data = found[0]
            ms += int.from_bytes(data[1:]) if data[0] == _WAIT else data[1]
            if data[0] in _INPUTS:
                code, _, dx, dy = _MOUSE_V4.unpack(data)
                x, y = x + dx, y + dy
                yield ms, code, x, y

    return walk


def write_evf(replay: Replay) -> bytes:
    """Question marks are left out, because readers disagree about them."""
    record, found = replay.record, replay.figures
    check_sides_fit_a_byte(record.size, "EVF")
    width, height, mines = record.size
    mode, summary = _mode(record), 0 if replay.used_flags else _NO_FLAGS
    if found.won:
        summary |= _WON | (0 if record.aids else _FAIR) | (_OFFICIAL if mode == _STANDARD else 0)
    start = round((replay.started or 0) * 1e6)
    texts = (f"{PROGRAM} {VERSION}", replay.player.replace("\0", ""), "", "")
    none = bytes(2)  # A count or a length of 0: of the device id, the metrics, the checksum.
    return b"".join(
        (
            struct.pack(
                _HEADER, 4, summary, 0, height, width, mines, TRAIL_UNITS, mode, found.bbbv
            ),
            struct.pack(">I2sQQ", found.ms, b"XX", start, start + found.ms * 1000),
            *(text.encode(errors="replace") + b"\0" for text in texts),
            none,
            _bitmap(replay.field),
            none,
            _packed_events(replay),
            bytes([_END]),
            none,
        )
    )


def _mode(record: Record) -> int:
    if record.aids:
        return _KNOWN_BOARD if record.aids == Aid.KNOWN_BOARD else _CHEAT
    return {FirstClick.OPENING: _OPENING, FirstClick.NO_GUESS: _NO_GUESS}.get(
        record.rule, _STANDARD
    )


def _bitmap(field: Field) -> bytes:
    digits = "".join(f"{row:0{field.grid.width}b}"[::-1] for row in field.grid.rows(field.mines))
    length = (len(digits) + 7) // 8
    return int(digits.ljust(length * 8, "0"), 2).to_bytes(length)


def _packed_events(replay: Replay) -> bytearray:
    size = replay.record.size
    right, bottom = size.width * TRAIL_UNITS, size.height * TRAIL_UNITS
    events = replay.events(question_marks=False)
    opening = list(islice(events, 1))
    if not opening or opening[0].ms:
        # ms_toollib aborts unless the list opens with a mouse event: a wait will not do.
        opening.insert(0, MouseEvent(0, MouseInput.MOVE, right, bottom))
    packed, last = bytearray(), MouseEvent(0, MouseInput.MOVE, 0, 0)
    for event in chain(opening, events):
        if not (0 <= event.x < right and 0 <= event.y < bottom):
            event = event._replace(x=right, y=bottom)
        delay = event.ms - last.ms
        while delay > 0xFF:
            wait = min(delay, 0xFFFF)
            packed += struct.pack(">BH", _WAIT, wait)
            delay -= wait
        packed += _MOUSE_V4.pack(_CODES[event.input], delay, event.x - last.x, event.y - last.y)
        last = event
    return packed
