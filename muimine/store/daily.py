"""The first try at each daily board. It is entered as it begins, so leaving it gains nothing."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from muimine.mines.metrics import Figures
from muimine.mines.record import Aid
from muimine.store.database import Section, atomic, guarded

_NO_FIGURES = Figures(False, 0, 0, 0, 0)


class DailyResult(NamedTuple):
    """The first try at one day's board."""

    day: date
    began: int
    """In seconds since 1970. It tells this try from any other at the same board."""
    on_the_day: bool
    """Whether it began on the board's own day, by the player's calendar."""
    figures: Figures | None = None
    """None until the game ends, and so for ever if it was abandoned."""
    aids: Aid = Aid.NONE
    """Besides the board's being a known one, as every daily board is."""

    @property
    def adds_to_streak(self) -> bool:
        return self.on_the_day and self.figures is not None and self.figures.won and not self.aids


class DailyResults(Section):
    """The stored first tries at daily boards."""

    @guarded
    def of(self, day: date) -> DailyResult | None:
        rows = self._db.rows("SELECT * FROM daily WHERE day = ?", day.toordinal())
        return result_from(rows[0]) if rows else None

    @guarded
    def all(self) -> list[DailyResult]:
        """In order of day."""
        return [result_from(row) for row in self._db.rows("SELECT * FROM daily ORDER BY day")]

    @atomic
    def offer(self, result: DailyResult) -> None:
        """Keep the try that began first, and its first ending."""
        held = self.of(result.day)
        if held is None or (result.began, not result.figures) < (held.began, not held.figures):
            self._db.run(
                "REPLACE INTO daily VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(result.day.toordinal(), result.began, result.on_the_day),
                *(result.figures is not None, result.aids.value, *(result.figures or _NO_FIGURES)),
            )


def result_from(row: Sequence[int]) -> DailyResult:
    day, began, on_the_day, finished, aids, won, *rest = row
    figures = Figures(bool(won), *rest) if finished else None
    return DailyResult(date.fromordinal(day), began, bool(on_the_day), figures, Aid(aids))
