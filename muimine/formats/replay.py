"""What the replay formats share: the value that they read and write, and how events become it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from muimine import __version__
from muimine.errors import Problem
from muimine.formats.board import check_size
from muimine.i18n import tr
from muimine.mines.classic_buttons import Habits, MouseEvent, Played, follow
from muimine.mines.field import Field, FirstClick
from muimine.mines.game import Action, Game
from muimine.mines.level import Size
from muimine.mines.metrics import Figures, figures
from muimine.mines.record import Aid, Record, Sample
from muimine.mines.timeline import Timeline

PROGRAM, VERSION = "MUIMine", __version__

_LONGEST_MS = 2**32 - 1
_LATEST_START = 2**33  # In the 23rd century. A later one is noise, and too much for a calendar.


@dataclass(frozen=True)
class Replay:
    record: Record
    player: str = ""
    started: float | None = None
    """In seconds since the Unix epoch."""

    @cached_property
    def timeline(self) -> Timeline:
        return Timeline(self.record)

    @cached_property
    def outcome(self) -> Game:
        return self.timeline.game_after(len(self.record.moves))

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
        game = self.record.outset()
        return any(
            move.action is Action.FLAG and game.field.mines & game.grid.bit(move.cell)
            for move in self.record.moves
        )


class Claims(NamedTuple):
    """What a file says about its game, besides the mines and the mouse."""

    won: bool = False
    ms: int | None = None
    player: str = ""
    started: float | None = None
    rule: FirstClick = FirstClick.SAFE
    aids: Aid = Aid.NONE


def reenact(
    field: Field, events: Sequence[MouseEvent], claims: Claims, habits: Sequence[Habits]
) -> Replay:
    """Play a file's events through our rules, under the first of `habits` that bears out a win."""
    attempts = (follow(field, _in_order(events), each) for each in habits)
    played = next((each for each in attempts if each.outcome.won or not claims.won), None)
    if played is None:
        raise ends_too_soon()
    if not played.moves:
        raise Problem(tr("The replay holds no moves."))
    end = played.moves[-1].ms if played.outcome.over else max(event.ms for event in events)
    zero = _clock_start(played, end, claims.ms)
    if end - zero > _LONGEST_MS:
        raise damaged()
    moves = [move._replace(ms=max(0, move.ms - zero)) for move in played.moves]
    trail = [Sample(max(0, ms - zero), x, y) for ms, x, y in played.trail]
    if trail and played.trail[-1].ms < end:
        trail.append(trail[-1]._replace(ms=end - zero))  # The pointer left, but the clock ran on.
    record = Record(field.size, claims.rule, None, field, moves, trail, claims.aids)
    started = claims.started if 0 < (claims.started or 0) < _LATEST_START else None
    return Replay(record, " ".join(claims.player.split()), started)


def _in_order(events: Sequence[MouseEvent]) -> Iterator[MouseEvent]:
    """Some recorders' clocks step back a tick now and then."""
    latest = events[0].ms if events else 0
    for event in events:
        latest = max(latest, event.ms)
        yield event if event.ms == latest else event._replace(ms=latest)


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
