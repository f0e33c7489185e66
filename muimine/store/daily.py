"""The first try at each daily board. It is entered as it begins, so leaving it gains nothing."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from muimine.mines.metrics import Figures
from muimine.mines.record import Aid, Record
from muimine.store.database import Section, atomic, guarded
from muimine.store.schema import nearest_date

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

    def enter(self, record: Record, figures: Figures | None = None) -> None:
        """Note that a game has begun, or ended with `figures`, if it is a first try."""
        if (day := day_of(record)) and (began := record.first_try) is not None:
            aids = record.aids & ~Aid.KNOWN_BOARD if figures else Aid.NONE
            self.offer(DailyResult(day, began, local_day(began) == day, figures, aids))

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


def streaks(results: Iterable[DailyResult]) -> dict[date, int]:
    """For each day that adds to a streak, the streak's length by then. `results` are in order."""
    lengths: dict[int, int] = {}
    for day in (result.day.toordinal() for result in results if result.adds_to_streak):
        lengths[day] = lengths.get(day - 1, 0) + 1
    return {date.fromordinal(day): length for day, length in lengths.items()}


def day_of(record: Record) -> date | None:
    """Whose daily board a game is played on."""
    return date.fromordinal(record.day) if record.day else None


def local_day(seconds: float) -> date:
    """By the player's calendar. It is the day in UTC if the system has no local time for it."""
    try:
        return date.fromtimestamp(seconds)
    except (OSError, OverflowError, ValueError):
        return date(1970, 1, 1) + timedelta(seconds=nearest_date(seconds))


def today() -> date:
    return local_day(time.time())


def result_from(row: Sequence[int]) -> DailyResult:
    day, began, on_the_day, finished, aids, won, *rest = row
    figures = Figures(bool(won), *rest) if finished else None
    return DailyResult(date.fromordinal(day), began, bool(on_the_day), figures, Aid(aids))
