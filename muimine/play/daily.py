"""The daily board: which it is on each day, and what is said about a try at it."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from muimine.formats.boards.gamecode import SeededCode
from muimine.i18n import tr, tr_percent
from muimine.mines.field import FirstClick
from muimine.mines.grade import Grade
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT, INTERMEDIATE, Size
from muimine.play.wording import with_grade
from muimine.store.daily import DailyResult, local_day, streaks
from muimine.store.times import seconds_text
from muimine.text import sentences

# Every copy must deal the same board for a day, so neither this nor the seeds may ever change.
_WEEK = (
    (INTERMEDIATE, Grade.EASY),
    (INTERMEDIATE, Grade.MEDIUM),
    (INTERMEDIATE, Grade.HARD),
    (Size(24, 16, 72), Grade.HARD),
    (EXPERT, Grade.HARD),
    (EXPERT, Grade.EVIL),
    (Size(30, 20, 130), Grade.EVIL),
)
_BAR_LENGTH = 20


class DailyTotals(NamedTuple):
    """How the first tries at daily boards have gone."""

    tried: int
    won: int
    streak: int
    best_streak: int


def board_of(day: date) -> SeededCode:
    """It begins in the middle, and its seed is the date's digits."""
    size, grade = _WEEK[day.weekday()]
    start, seed = Cell(size.width // 2, size.height // 2), int(day.isoformat().replace("-", ""))
    return SeededCode(size, start, FirstClick.NO_GUESS, seed, None, grade)


def greeting(day: date, first_try: int | None) -> str:
    """What is at stake in a try that has just begun."""
    if first_try is None:
        stake = tr("You have tried it before, and only the first try counts.")
    elif local_day(first_try) != day:
        stake = tr("Only today's adds to your streak.")
    else:
        stake = tr("Win this first try with no help to add to your streak.")
    # i18n: {date} is such as 2026-12-31. A sentence follows on what this try counts for.
    return tr("This is the daily board for {date}.", date=day) + f" {stake}"


def first_try_text(results: Sequence[DailyResult], day: date) -> str | None:
    """For the end of any try at a day's board. None if the day has no result."""
    if result := _result_of(results, day):
        # i18n: {result} is sentences such as "Won in 50 s. Streak: 3."
        return tr("First try: {result}", result=_outcome(result, results))
    return None


def shared_result(results: Sequence[DailyResult], day: date) -> str | None:
    """For sending to others. It says how far the try got, and nothing of where any mine is."""
    if not (result := _result_of(results, day)):
        return None
    bar = "#" * _cleared(result, _BAR_LENGTH)
    if result.figures and not result.figures.won:
        bar += "*"
    heading = with_grade(f"MUIMine {day}", board_of(day).grade)
    return f"{heading}\n[{bar:.<{_BAR_LENGTH}}]\n{_outcome(result, results)}"


def daily_totals(results: Sequence[DailyResult], today: date) -> DailyTotals:
    """The streak stands until today's board is lost, or today is over."""
    latest = _result_of(results, today)
    is_open = (latest is None or latest.figures is None) and today > date.min
    return DailyTotals(
        len(results),
        sum(bool(result.figures and result.figures.won) for result in results),
        streaks(results).get(today - timedelta(is_open), 0),
        max(streaks(results).values(), default=0),
    )


def streak_summary(results: Sequence[DailyResult], today: date) -> str:
    tried, won, days, best = daily_totals(results, today)
    # i18n: All are numbers. A streak is days in a row on which the daily board was won.
    return tr(
        "Daily boards: {tried} tried, {won} won. Streak: {days}. Best streak: {best}.",
        tried=tried,
        won=won,
        days=days,
        best=best,
    )


def _result_of(results: Sequence[DailyResult], day: date) -> DailyResult | None:
    return next((result for result in results if result.day == day), None)


def _outcome(result: DailyResult, results: Sequence[DailyResult]) -> str:
    """How a first try went, and the streak that it leaves."""
    figures = result.figures
    if figures is None:
        outcome = tr("Not finished.")
    elif figures.won:
        # i18n: How a daily board went. {seconds} is a number.
        outcome = tr("Won in {seconds} s.", seconds=seconds_text(figures.ms))
    else:
        # i18n: How a daily board went. {percent} is how much of it was cleared, such as 40%.
        outcome = tr("Lost at {percent}.", percent=tr_percent(_cleared(result, 100)))
    said = [outcome]
    if result.aids:
        # i18n: After "Won in 50 s.": the game had a hint or an undo.
        said.append(tr("With help."))
    if days := streaks(results).get(result.day):
        # i18n: {days} is the number of days in a row on which the daily board was won.
        said.append(tr("Streak: {days}.", days=days))
    return sentences(*said)


def _cleared(result: DailyResult, whole: int) -> int:
    """The part of the 3BV that was cleared, out of `whole`."""
    figures = result.figures
    return min(whole * figures.solved_bbbv // max(figures.bbbv, 1), whole) if figures else 0
