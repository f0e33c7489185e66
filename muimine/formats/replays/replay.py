"""What the replay formats share: the value that they read and write, and how events become it."""

from __future__ import annotations

import dataclasses
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import AnyStr, NamedTuple

from muimine import __version__, progress
from muimine.errors import Problem
from muimine.formats.boards.board import check_size
from muimine.i18n import tr
from muimine.mines.classic_buttons import (
    ClickSettings,
    MouseEvent,
    MouseInput,
    Played,
    act_out,
    follow,
)
from muimine.mines.field import Field, FirstClick
from muimine.mines.game import Action, Game, Move
from muimine.mines.level import Size
from muimine.mines.metrics import Figures, figures
from muimine.mines.record import TRAIL_UNITS, Aid, Record
from muimine.mines.timeline import Timeline
from muimine.mines.trail import Trail

PROGRAM, VERSION = "MUIMine", __version__

_LONGEST_MS = 2**32 - 1
_LATEST_START = 2**33  # In the 23rd century. A later one is noise, and too much for a calendar.
_PLAYING = 0.97  # Of the gauge.
_EVENTS_IN_A_REPORT = 100


@dataclasses.dataclass(frozen=True)
class Replay:
    """A finished or unfinished game to be watched, with who played it and when."""

    record: Record
    player: str = ""
    started: float | None = None
    """In seconds since the Unix epoch."""
    known_outcome: Game | None = dataclasses.field(default=None, compare=False, repr=False)
    """From a reader, which has had to play the game through already."""

    @cached_property
    def timeline(self) -> Timeline:
        return Timeline(self.record)

    @cached_property
    def outcome(self) -> Game:
        return self.known_outcome or self.timeline.game_after(len(self.record.moves))

    @property
    def field(self) -> Field:
        return self.record.outset().field

    @cached_property
    def figures(self) -> Figures:
        return figures(self.record, self.outcome)._replace(ms=self.ms)

    @property
    def ms(self) -> int:
        """The clock of an abandoned game ran until the pointer last moved."""
        return max(
            (steps[-1].ms for steps in (self.record.moves, self.record.trail) if steps), default=0
        )

    @property
    def used_flags(self) -> bool:
        flagged = {move.cell for move in self.record.moves if move.action is Action.FLAG}
        return bool(self.field.mines & self.field.grid.mask(flagged))

    def events(self, question_marks: bool) -> Iterator[MouseEvent]:
        """For a writer: the game as the mouse would have played it. Reports its progress."""
        moves, trail = self.record.moves, self.record.trail
        # The two are merged by time, so the longer tells best how far the work has got.
        if len(moves) > len(trail):
            return act_out(self.field, progress.each(moves), trail, question_marks)
        return act_out(self.field, moves, progress.each(trail), question_marks)


class Claims(NamedTuple):
    """What a file says about its game, besides the mines and the mouse."""

    won: bool = False
    ms: int | None = None
    player: str = ""
    started: float | None = None
    rule: FirstClick = FirstClick.SAFE
    aids: Aid = Aid.NONE
    least_ms: int | None = None
    """The time that the events must reach, if the game is not over by their end."""


def reenact(
    field: Field,
    events: Callable[[], Iterable[MouseEvent]],
    claims: Claims,
    settings: Sequence[ClickSettings],
) -> Replay:
    """Play a file's events through our rules, under the first of `settings` that bears out a win.

    `events` gives them afresh for each try, since millions would not fit in memory at once.
    """
    for habit in settings:
        ordered = _InOrder(events())
        with progress.part(0, _PLAYING):
            played = follow(field, ordered, habit)
        if played.outcome.won or not claims.won:
            break
    else:
        raise ends_too_soon()
    if not played.moves:
        raise Problem(tr("The replay holds no moves."))
    end = played.moves[-1].ms if played.outcome.over else ordered.latest_ms
    zero = _clock_start(played, end, claims.ms)
    if end - zero > _LONGEST_MS:
        raise damaged()
    if not played.outcome.over and end < (claims.least_ms or end):
        raise ends_too_soon()
    record = Record(field.size, claims.rule, None, field, aids=claims.aids)
    with progress.part(_PLAYING, 1):
        record.moves, record.trail = _on_the_game_clock(played, zero, end)
    started = claims.started if 0 < (claims.started or 0) < _LATEST_START else None
    return Replay(record, " ".join(claims.player.split()), started, played.outcome)


def mouse_event(ms: int, what: MouseInput, x: int, y: int, square: int) -> MouseEvent:
    """From a place in a file's pixels, of which `square` make a cell."""
    return MouseEvent(ms, what, x * TRAIL_UNITS // square, y * TRAIL_UNITS // square)


def scan(pattern: re.Pattern[AnyStr], data: AnyStr, start: int = 0) -> Iterator[re.Match[AnyStr]]:
    """As `finditer`, reporting its progress."""
    for count, found in enumerate(pattern.finditer(data, start)):
        if count % _EVENTS_IN_A_REPORT == 0:
            progress.report(found.start(), len(data))
        yield found


class _InOrder:
    """Events with times that never go back, as some recorders' clocks do by a tick."""

    def __init__(self, events: Iterable[MouseEvent]) -> None:
        self._events = events
        self.latest_ms = -sys.maxsize

    def __iter__(self) -> Iterator[MouseEvent]:
        for event in self._events:
            if event.ms < self.latest_ms:
                event = event._replace(ms=self.latest_ms)
            self.latest_ms = event.ms
            yield event


def _on_the_game_clock(played: Played, zero: int, end: int) -> tuple[list[Move], Trail]:
    """Changed in place, for want of memory."""
    moves, trail = played.moves, played.trail
    for place, (ms, action, cell) in enumerate(progress.each(moves)):
        moves[place] = Move(max(0, ms - zero), action, cell)
    if trail and trail[-1].ms < end:
        trail.append(trail[-1]._replace(ms=end))  # The pointer left, but the clock ran on.
    trail.start_clock_at(zero)
    return moves, trail


def _clock_start(played: Played, end: int, claimed_ms: int | None) -> int:
    """When the first cell opened, unless the file shows that its own times are the game clock."""
    if played.first_opened_ms is None:
        return end
    return 0 if end == claimed_ms else played.first_opened_ms


def check_replay_size(size: Size) -> None:
    """Other programs allow a field with no mines, so a replay may have one."""
    if size.mines or not size.cells:
        check_size(size)
    else:
        check_size(Size(max(size.width, 2), size.height, 1))


def damaged(line: int | None = None) -> Problem:
    return Problem(tr("The file is damaged or cut short."), line=line)


def ends_too_soon() -> Problem:
    return Problem(tr("The moves do not lead to the result that the file records."))


def foreign_rule(name: str, line: int | None = None) -> Problem:
    # i18n: {rule} is the English name of another program's option, such as Autoflag.
    cause = tr("This game was played with a rule that MUIMine lacks: {rule}.", rule=name)
    return Problem(cause, line=line)
