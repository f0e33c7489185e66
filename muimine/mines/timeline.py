"""Any moment of a recorded game, without playing it from the start each time."""

from __future__ import annotations

from bisect import bisect_right
from operator import attrgetter

from muimine.mines.game import Game
from muimine.mines.record import Record, Sample, play_all

# States are kept at even steps: as close together as this many cells in all allows.
_CELLS_KEPT = 250_000_000
_LEAST_STEP = 8

_time = attrgetter("ms")


class Timeline:
    def __init__(self, record: Record) -> None:
        self._moves, self._trail = record.moves, record.trail
        self._step = max(_LEAST_STEP, len(record.moves) * record.size.cells // _CELLS_KEPT)
        self._kept = [record.outset()]
        self._latest = 0, self._kept[0]

    def moves_by(self, ms: int) -> int:
        """How many moves had been made when the clock showed `ms`."""
        return bisect_right(self._moves, ms, key=_time)

    def game_after(self, count: int) -> Game:
        while (last := (len(self._kept) - 1) * self._step) + self._step <= count:
            self._kept.append(play_all(self._kept[-1], self._moves[last : last + self._step]))
        start = count - count % self._step
        done, game = self._latest
        if not start <= done <= count:
            done, game = start, self._kept[count // self._step]
        self._latest = count, play_all(game, self._moves[done:count])
        return self._latest[1]

    def trail(self, since_ms: int, until_ms: int) -> list[Sample]:
        """Where the pointer was at the first of two times, and where it went up to the second."""
        first, end = (bisect_right(self._trail, ms, key=_time) for ms in (since_ms, until_ms))
        return self._trail[max(0, first - 1) : end]
