"""Any moment of a recorded game, without playing it from the start each time."""

from __future__ import annotations

from bisect import bisect_right
from operator import attrgetter

from muimine.mines.bands import BandedGame
from muimine.mines.game import Game
from muimine.mines.record import Record, TrailPoint, play_all

# States are kept at even steps: as close together as so many cells, and states, in all allow.
_CELLS_KEPT, _STATES_KEPT = 250_000_000, 20_000
_LEAST_STEP = 8

_time = attrgetter("ms")


class Timeline:
    """The positions of a recorded game, any of which can be had quickly."""

    def __init__(self, record: Record) -> None:
        self._moves, self._trail = record.moves, record.trail
        states = min(_CELLS_KEPT // record.size.cells, _STATES_KEPT)
        self._step = max(_LEAST_STEP, len(record.moves) // states)
        self._kept = [record.outset()]
        self._furthest = BandedGame(self._kept[0])
        self.ready = 0
        """How many moves have been played once, so that any of them is quick to reach."""

    def moves_by(self, ms: int) -> int:
        """How many moves had been made when the clock showed `ms`."""
        return bisect_right(self._moves, ms, key=_time)

    def prepare(self, count: int) -> None:
        """Make at least the first `count` moves ready."""
        for move in self._moves[self.ready : count]:
            self._furthest.play(move.action, move.cell)
            self.ready += 1
            if self.ready % self._step == 0:
                self._kept.append(self._furthest.game)

    def game_after(self, count: int) -> Game:
        self.prepare(count)
        if count == self.ready:
            return self._furthest.game
        kept, since = divmod(count, self._step)
        return play_all(self._kept[kept], self._moves[count - since : count])

    def trail(self, since_ms: int, until_ms: int) -> list[TrailPoint]:
        """Where the pointer was at the first of two times, and where it went up to the second."""
        first, end = (bisect_right(self._trail, ms, key=_time) for ms in (since_ms, until_ms))
        return self._trail[max(0, first - 1) : end]
