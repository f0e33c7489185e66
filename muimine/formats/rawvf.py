"""RAWVF replays: lines of `Key: value`, a grid of mines, then a line for each mouse event."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import chain, islice

from muimine.errors import Problem
from muimine.formats.board import uneven_row, write_board
from muimine.formats.replay import (
    PROGRAM,
    VERSION,
    Claims,
    Replay,
    check_replay_size,
    damaged,
    ends_too_soon,
    foreign_rule,
    reenact,
)
from muimine.formats.text import decode_text
from muimine.i18n import tr
from muimine.mines.classic_buttons import Habits, Input, MouseEvent, act_out
from muimine.mines.field import Field, FirstClick
from muimine.mines.game import Action
from muimine.mines.grid import Grid
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE, MAX_SIDE, Size
from muimine.mines.record import TRAIL_UNITS, Aid, Record

_INPUTS = {
    "mv": Input.MOVE,
    "lc": Input.LEFT_DOWN,
    "lr": Input.LEFT_UP,
    "rc": Input.RIGHT_DOWN,
    "rr": Input.RIGHT_UP,
    "mc": Input.MIDDLE_DOWN,
    "mr": Input.MIDDLE_UP,
    "sc": Input.SHIFT_LEFT_DOWN,
    "mt": Input.SWITCH_MARKS,
}
_CODES = {what: code for code, what in _INPUTS.items()}
_LEVELS = {BEGINNER: "Beginner", INTERMEDIATE: "Intermediate", EXPERT: "Expert"}
_FOREIGN_RULES = ("SuperFlag", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "Lives")
_AIDS = {"upk": Aid.KNOWN_BOARD, "cheat": Aid.HINT}

_SECONDS = r"(-?)([0-9]{1,7})(?:[.,]([0-9]+))?"
_PLACE = r"\(\s*(-?[0-9]{1,10})[\s,]+(-?[0-9]{1,10})\s*\)"
_MOUSE_LINE = re.compile(rf"{_SECONDS}\s+({'|'.join(_INPUTS)})\b[-0-9\s]*+(?:{_PLACE})?")
_OTHER_TIMED_LINE = re.compile(rf"{_SECONDS}\s+(s[xy]\b|[a-z]{{3}})")
_ENDING = re.compile(r"\b(won|lost|boom|blast|defeat|nonstandard)$")
_SIGNATURE = re.compile(r"^[ \t]*(rawvf_version|width|board)[ \t]*:", re.IGNORECASE | re.MULTILINE)
_GRID_ROW = re.compile(r"[*0-8.oO]+")

_Lines = Iterator[tuple[int, str]]


def is_rawvf(text: str) -> bool:
    return _SIGNATURE.search(text) is not None


def read_rawvf(data: bytes) -> Replay:
    """The first game of the file."""
    numbered = enumerate(decode_text(data).split("\n"), 1)
    lines: _Lines = ((n, text) for n, line in numbered if (text := line.strip()))
    header = _Header(lines)
    field, lines = _read_grid(lines, header)
    events, closed = _read_events(lines, header.number("SquareSize") or TRAIL_UNITS)
    mode, status = header.text("Mode").lower(), header.text("Status").lower()
    claims = Claims(
        won=status in ("won", "win"),
        ms=header.ms("Time"),
        player=header.text("Player"),
        started=_timestamp(header.text("Timestamp")),
        rule=FirstClick.NO_GUESS if mode == "ng" else FirstClick.SAFE,
        aids=_AIDS.get(mode, Aid.NONE),
    )
    habits = Habits(
        header.is_on("Marks") or header.is_on("QuestionMarks"), header.is_on("SuperClick")
    )
    replay = reenact(field, events, claims, [habits])
    # Text can be cut between two lines and still read well. Then only the header can tell.
    if not (replay.outcome.over or closed) and (claims.ms or 0) > max(event.ms for event in events):
        raise ends_too_soon()
    return replay


class _Header:
    """Takes lines up to and including `Board:`."""

    def __init__(self, lines: _Lines) -> None:
        self._entries: dict[str, tuple[int, str]] = {}
        for n, line in lines:
            key, _, value = line.partition(":")
            if key.strip().lower() == "board" and not value:
                break
            self._entries[key.strip().lower()] = n, value.strip()
        else:
            raise damaged()
        for rule in _FOREIGN_RULES:
            if self.text(rule).lower() not in ("", "off", "0", "1" if rule == "Lives" else "false"):
                raise foreign_rule(rule, self.line(rule))

    def text(self, key: str) -> str:
        return self._entries.get(key.lower(), (0, ""))[1]

    def line(self, key: str) -> int:
        return self._entries[key.lower()][0]

    def is_on(self, key: str) -> bool:
        return self.text(key).lower() in ("on", "1", "true", "yes")

    def number(self, key: str) -> int | None:
        if not (text := self.text(key)):
            return None
        if not re.fullmatch("[0-9]{1,9}", text):
            raise damaged(self.line(key))
        return int(text)

    def ms(self, key: str) -> int | None:
        found = re.match(_SECONDS, self.text(key))
        return _ms(*found.groups()) if found else None


def _read_grid(lines: _Lines, header: _Header) -> tuple[Field, _Lines]:
    """The field, and the lines after it."""
    rows: list[str] = []
    rest: list[tuple[int, str]] = []
    for n, line in islice(lines, MAX_SIDE + 1):
        row = "".join(line.split())
        if not _GRID_ROW.fullmatch(row):
            rest.append((n, line))
            break
        if rows and len(row) != len(rows[0]):
            raise uneven_row(len(row), len(rows[0]), n)
        rows.append(row)
    if not rows:
        raise damaged(rest[0][0] if rest else None)
    size = Size(len(rows[0]), len(rows), sum(row.count("*") for row in rows))
    check_replay_size(size)
    for key, found in zip(("Width", "Height", "Mines"), size, strict=True):
        if header.number(key) not in (None, found):
            # i18n: {found} is the width, height or number of mines that the board really has.
            cause = tr("This does not match the board, which has {found}.", found=found)
            raise Problem(cause, line=header.line(key))
    grid = Grid(size.width, size.height)
    digits = (re.sub("[^*]", "0", row).replace("*", "1")[::-1] for row in rows)
    return Field(grid, grid.join(int(row, 2) for row in digits)), chain(rest, lines)


def _read_events(lines: _Lines, square: int) -> tuple[list[MouseEvent], bool]:
    """The mouse events, and whether a line says that the game ends with them."""
    events: list[MouseEvent] = []
    closed = False
    x = y = -1
    for n, line in lines:
        line = line.lower()
        if found := _MOUSE_LINE.match(line):
            sign, whole, fraction, code, *pixels = found.groups()
            if pixels[0] is not None:
                x, y = (int(pixel) * TRAIL_UNITS // square for pixel in pixels)
            elif code != "mt":
                raise damaged(n)
            events.append(MouseEvent(_ms(sign, whole, fraction), _INPUTS[code], x, y))
        elif line[0] in "-0123456789" and not _OTHER_TIMED_LINE.match(line):
            raise damaged(n)
        elif line.startswith("description:"):
            break
        elif line.startswith("board:"):
            raise Problem(tr("MUIMine cannot play a game whose mines move."), line=n)
        else:
            closed = closed or _ENDING.search(line) is not None
    return events, closed


def _ms(sign: str, whole: str, fraction: str | None) -> int:
    return int(f"{sign}{whole}{(fraction or '')[:3]:0<3}")


def _timestamp(text: str) -> float | None:
    """Programs write it in any form; these two are the ones that cannot be misread."""
    if re.fullmatch("[0-9]{9,10}", text):
        return int(text)
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def write_rawvf(replay: Replay) -> bytes:
    record, found, outcome = replay.record, replay.figures, replay.outcome
    marks = any(move.action is Action.QUERY for move in record.moves)
    status = "won" if outcome.won else "lost" if outcome.lost else ""
    started = None if replay.started is None else datetime.fromtimestamp(replay.started, UTC)
    header = {
        "RawVF_Version": "Rev6.2",
        "Program": PROGRAM,
        "Version": VERSION,
        "Player": " ".join(replay.player.split()),
        "Timestamp": f"{started:%Y-%m-%dT%H:%M:%SZ}" if started else "",
        "Level": _LEVELS.get(record.size, "Custom"),
        "Width": record.size.width,
        "Height": record.size.height,
        "Mines": record.size.mines,
        "Mode": _mode(record),
        "Marks": "on" if marks else "off",
        "SquareSize": TRAIL_UNITS,
        "Time": _seconds(found.ms),
        "Status": status,
        "BBBV": found.bbbv,
        "BBBVS": f"{found.bbbv_per_second:.3f}",
        "Style": "FL" if replay.used_flags else "NF",
    }
    lines = [
        *(f"{key}: {value}" for key, value in header.items() if value != ""),
        "Board:",
        *write_board(replay.field).replace(".", "0").split(),
        "Events:",
        *map(_mouse_line, act_out(replay.field, record.moves, record.trail, marks)),
        f"{_seconds(found.ms)} {status or 'nonstandard'}",
    ]
    return "".join(f"{line}\n" for line in lines).encode(errors="replace")


def _mode(record: Record) -> str:
    if record.aids:
        return "upk" if record.aids == Aid.KNOWN_BOARD else "cheat"
    return "ng" if record.rule is FirstClick.NO_GUESS else "classic"


def _mouse_line(event: MouseEvent) -> str:
    ms, what, x, y = event
    column, row = x // TRAIL_UNITS + 1, y // TRAIL_UNITS + 1
    return f"{_seconds(ms)} {_CODES[what]} {column} {row} ({x} {y})"


def _seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000:03}"
