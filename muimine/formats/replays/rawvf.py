"""RAWVF replays: lines of `Key: value`, a grid of mines, then a line for each mouse event."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from io import BytesIO
from itertools import chain, islice

from muimine.errors import Problem
from muimine.formats.boards.board import uneven_row, write_board
from muimine.formats.replays.replay import (
    PROGRAM,
    VERSION,
    Claims,
    Replay,
    check_replay_size,
    damaged,
    foreign_rule,
    reenact,
    scan,
)
from muimine.formats.text import decode_text, filled_lines
from muimine.i18n import tr
from muimine.mines.classic_buttons import ClickSettings, MouseEvent, MouseInput
from muimine.mines.field import Field, FirstClick
from muimine.mines.game import Action
from muimine.mines.grid import Grid
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE, MAX_SIDE, Size
from muimine.mines.record import TRAIL_UNITS, Aid, Record

INPUT_CODES = {
    "mv": MouseInput.MOVE,
    "lc": MouseInput.LEFT_DOWN,
    "lr": MouseInput.LEFT_UP,
    "rc": MouseInput.RIGHT_DOWN,
    "rr": MouseInput.RIGHT_UP,
    "mc": MouseInput.MIDDLE_DOWN,
    "mr": MouseInput.MIDDLE_UP,
    "sc": MouseInput.SHIFT_LEFT_DOWN,
    "mt": MouseInput.SWITCH_MARKS,
}
_CODES = {what: code for code, what in INPUT_CODES.items()}
_LEVELS = {BEGINNER: "Beginner", INTERMEDIATE: "Intermediate", EXPERT: "Expert"}
_FOREIGN_RULES = ("SuperFlag", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "Lives")
_AIDS = {"upk": Aid.KNOWN_BOARD, "cheat": Aid.HINT}
_MAX_HEADER_LINES = 1000

_SECONDS = r"(-?)([0-9]{1,7}+)(?:[.,]([0-9]++))?+"
_PLACE = r"\( *+(-?[0-9]{1,10}+)[ ,]++(-?[0-9]{1,10}+) *+\)"
_MOUSE = rf"{_SECONDS} ++(?:mt\b|({'|'.join(INPUT_CODES)})[-0-9 ]*+{_PLACE})"
_MOUSE_LINE = re.compile(rf"\n *+{_MOUSE}")
# A line that begins with a time must go on as a mouse event, a scroll or a word.
_BAD_LINE = re.compile(rf"\n *+(?=[-0-9])(?!{_MOUSE}|{_SECONDS} ++(?:s[xy]\b|[a-z]{{3}}))")
_ENDING = re.compile(r"\b(?:won|lost|boom|blast|defeat|nonstandard)\b")
_SIGNATURE = re.compile(r"^[ \t]*(rawvf_version|width|board)[ \t]*:", re.IGNORECASE | re.MULTILINE)
_GRID_ROW = re.compile(r"[*0-8.oO]+")

_Lines = Iterator[tuple[int, str]]


def is_rawvf(text: str) -> bool:
    return _SIGNATURE.search(text) is not None


def read_rawvf(data: bytes) -> Replay:
    """The first game of the file."""
    text = decode_text(data)
    lines = filled_lines(text)
    header = _Header(lines)
    field, last_row = _read_grid(lines, header)
    log = _event_log(text, last_row)
    events = partial(_mouse_events, log, header.number("SquareSize") or TRAIL_UNITS)
    mode, status = header.text("Mode").lower(), header.text("Status").lower()
    claims = Claims(
        won=status in ("won", "win"),
        ms=header.ms("Time"),
        player=header.text("Player"),
        started=_timestamp(header.text("Timestamp")),
        rule=FirstClick.NO_GUESS if mode == "ng" else FirstClick.SAFE,
        aids=_AIDS.get(mode, Aid.NONE),
        # Text can be cut between two lines and still read well. Then only the header can tell.
        least_ms=None if _ENDING.search(log) else header.ms("Time"),
    )
    click_settings = ClickSettings(
        header.is_on("Marks") or header.is_on("QuestionMarks"), header.is_on("SuperClick")
    )
    return reenact(field, events, claims, [click_settings])


class _Header:
    """Takes lines up to and including `Board:`."""

    def __init__(self, lines: _Lines) -> None:
        self._entries: dict[str, tuple[int, str]] = {}
        for n, line in islice(lines, _MAX_HEADER_LINES):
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


def _read_grid(lines: _Lines, header: _Header) -> tuple[Field, int]:
    """The field, and the number of its last line."""
    rows: list[str] = []
    last_row = 0
    for n, line in islice(lines, MAX_SIDE + 1):
        row = "".join(line.split())
        if not _GRID_ROW.fullmatch(row):
            break
        if rows and len(row) != len(rows[0]):
            raise uneven_row(len(row), len(rows[0]), n)
        rows.append(row)
        last_row = n
    if not rows:
        raise damaged()
    size = Size(len(rows[0]), len(rows), sum(row.count("*") for row in rows))
    check_replay_size(size)
    for key, found in zip(("Width", "Height", "Mines"), size, strict=True):
        if header.number(key) not in (None, found):
            # i18n: {found} is the width, height or number of mines that the board really has.
            cause = tr("This does not match the board, which has {found}.", found=found)
            raise Problem(cause, line=header.line(key))
    grid = Grid(size.width, size.height)
    digits = (re.sub("[^*]", "0", row).replace("*", "1")[::-1] for row in rows)
    return Field(grid, grid.join(int(row, 2) for row in digits)), last_row


def _event_log(text: str, skipped: int) -> str:
    """The rest of this game's lines, each after a newline. Checking them at once fails soonest."""
    log = "\n".join(["", *text.split("\n", skipped)[skipped:]]).lower().replace("\t", " ")
    log = log.partition("description:")[0]
    if (moved := log.find("board:")) >= 0:
        line = skipped + log.count("\n", 0, moved)
        raise Problem(tr("MUIMine cannot play a game whose mines move."), line=line)
    if bad := _BAD_LINE.search(log):
        raise damaged(skipped + log.count("\n", 0, bad.end()))
    return log


def _mouse_events(log: str, square: int) -> Iterator[MouseEvent]:
    x = y = -1
    for found in scan(_MOUSE_LINE, log):
        sign, whole, fraction, code, across, down = found.groups()
        if code:
            x, y = int(across) * TRAIL_UNITS // square, int(down) * TRAIL_UNITS // square
        yield MouseEvent(_ms(sign, whole, fraction), INPUT_CODES[code or "mt"], x, y)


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
    lines = chain(
        (f"{key}: {value}" for key, value in header.items() if value != ""),
        ["Board:", *write_board(replay.field).replace(".", "0").split(), "Events:"],
        map(_mouse_line, replay.events(marks)),
        [f"{_seconds(found.ms)} {status or 'nonstandard'}"],
    )
    file = BytesIO()
    file.writelines(f"{line}\n".encode(errors="replace") for line in lines)
    return file.getvalue()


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
