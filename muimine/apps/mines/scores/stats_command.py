"""The command `stats`: the statistics, for people, programs or spreadsheets."""

from __future__ import annotations

import csv
import json
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from types import SimpleNamespace
from typing import Any

from muimine import progress
from muimine.apps.mines.scores.review_report import review_data, review_lines
from muimine.apps.mines.text.sizes import add_grade_option, add_size_options, chosen_size
from muimine.content.levels import in_menu_order, title
from muimine.errors import printable
from muimine.i18n import tr, tr_number
from muimine.mines.grade import GRADES, Grade
from muimine.mines.level import Level, Size
from muimine.play.daily import streak_summary
from muimine.play.wording import with_grade
from muimine.store.daily import today
from muimine.store.history import History, PastGame, Summary
from muimine.store.store import Store
from muimine.store.times import seconds_text
from muimine.textui.arguments import ArgumentReader, Syntax
from muimine.textui.tables import narrow_table_lines, table_lines

_LATEST = 20
_BARS = 10
_BAR_LENGTH = 40
_GAME_KEYS = (
    "date", "won", "seconds", "bbbv", "solved_bbbv", "bbbv_per_second", "clicks", "efficiency",
    "no_guess", "aids", "grade",
)  # fmt: skip


def syntax() -> Syntax:
    examples = "stats", "stats --level Expert", "stats --csv > games.csv"
    return Syntax("stats", tr("Print the statistics of your games."), examples, _add_options)


def report(options: Namespace, store: Store, levels: Sequence[Level]) -> Iterator[str]:
    history, chosen = store.history, chosen_size(options, levels)
    sizes = [chosen] if chosen else in_menu_order(history.sizes(), levels)
    grade = GRADES.get(options.grade, Grade.NONE)
    if grade and not chosen:
        sizes = [size for size in sizes if history.count(size, grade)]
    if options.json:
        yield json.dumps([_level_data(store, size, grade, levels) for size in progress.each(sizes)])
    elif options.csv:
        yield from _csv(history, sizes, grade, levels)
    elif not any(history.count(size, grade) for size in sizes):
        yield tr("No games have been finished yet.")
    else:
        yield from _summaries(history, sizes, grade, levels)
        if chosen:
            yield from _histogram(history.winning_times(chosen, grade))
            yield from review_lines(store, chosen, grade)
            yield from _games(history.games(chosen, limit=_LATEST, grade=grade))
        elif not grade and (results := store.daily.all()):
            yield from ("", streak_summary(results, today()))


def _add_options(parser: ArgumentReader) -> None:
    add_size_options(parser)
    add_grade_option(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=tr("print JSON"))
    form.add_argument("--csv", action="store_true", help=tr("print every game, for a spreadsheet"))


def _summaries(
    history: History, sizes: Sequence[Size], only: Grade, levels: Sequence[Level]
) -> list[str]:
    """Unless `only` one is wanted, a size has a row for all its games, and one for each grade."""
    rows: list[Sequence[object]] = [
        (
            *(tr("Level"), tr("Size"), tr("Games"), tr("Wins"), tr("Win rate")),
            *(tr("Streak"), tr("Best streak"), tr("Best time"), tr("Average time")),
        )
    ]
    shown = [
        (size, grade)
        for size in sizes
        for grade in ([only] if only else [Grade.NONE, *history.grades(size)])
    ]
    for size, grade in shown:
        tally = history.summary(size, grade)
        rate = tr_number(tally.win_rate, ".1%")
        counts = tally.games, tally.wins, rate, tally.streak, tally.best_streak
        times = ("-" if ms is None else seconds_text(ms) for ms in (tally.best_ms, tally.mean_ms))
        rows.append((with_grade(title(size, levels), grade), size, *counts, *times))
    return narrow_table_lines(rows)


def _histogram(times: Sequence[int]) -> list[str]:
    """Bars are whole seconds wide. The last takes the stragglers, which would squash the rest."""
    if not times:
        return []
    seconds = sorted(ms // 1000 for ms in times)
    low, high = seconds[0], seconds[(len(seconds) - 1) * 95 // 100]
    width = (high - low) // _BARS + 1
    bars = Counter(min((second - low) // width, _BARS) for second in seconds)
    tallest = max(bars.values())
    rows: list[Sequence[object]] = [(tr("Time"), tr("Wins"), "")]
    for bar in range(max(bars) + 1):
        start = low + bar * width
        span = f"{start}+" if bar == _BARS else f"{start}-{start + width}"
        rows.append((span, bars[bar], "#" * -(-bars[bar] * _BAR_LENGTH // tallest)))
    return ["", *table_lines(rows)]


def _games(games: Sequence[PastGame]) -> list[str]:
    rows: list[Sequence[object]] = [
        (tr("Date"), tr("Result"), tr("Time"), "3BV", "3BV/s", tr("Clicks"), tr("Efficiency"), "")
    ]
    rows += (
        (
            game.local_date,
            tr("Won") if game.figures.won else tr("Lost"),
            seconds_text(game.figures.ms),
            game.figures.bbbv,
            tr_number(game.figures.bbbv_per_second, ".2f"),
            game.figures.clicks,
            f"{game.figures.efficiency:.0%}",
            tr("Aided") if game.aids else "",
        )
        for game in games
    )
    return ["", *table_lines(rows)]


def _level_data(
    store: Store, size: Size, only: Grade, levels: Sequence[Level]
) -> dict[str, object]:
    history = store.history
    games = (_game_values(game) for game in progress.each(history.games(size, grade=only)[::-1]))
    grades = [only] if only else history.grades(size)
    return {
        "level": _stored_name(size, levels),
        **size._asdict(),
        **_summary_data(history.summary(size, only)),
        "grades": {grade.word: _summary_data(history.summary(size, grade)) for grade in grades},
        "review": review_data(store, size, only),
        "history": [dict(zip(_GAME_KEYS, values, strict=True)) for values in games],
    }


def _summary_data(tally: Summary) -> dict[str, object]:
    return {
        "games": tally.games,
        "wins": tally.wins,
        "win_rate": tally.win_rate,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "best_seconds": tally.best_ms and tally.best_ms / 1000,
        "mean_seconds": tally.mean_ms and tally.mean_ms / 1000,
    }


def _csv(
    history: History, sizes: Sequence[Size], only: Grade, levels: Sequence[Level]
) -> Iterator[str]:
    names = {size: _not_a_formula(_stored_name(size, levels) or "") for size in sizes}
    # Quoting all text keeps a name in one cell where the spreadsheet splits at semicolons too.
    # A writer returns whatever its file's `write` does, which here is the line itself.
    writer = csv.writer(SimpleNamespace(write=str), lineterminator="", quoting=csv.QUOTE_NONNUMERIC)
    yield ",".join(("level", *Size._fields, *_GAME_KEYS))
    games = sorted(game for size in sizes for game in history.games(size, grade=only))
    for game in progress.each(games):
        *values, aids, grade = _game_values(game)
        yield writer.writerow((names[game.size], *game.size, *values, " ".join(aids), grade or ""))


def _game_values(game: PastGame) -> tuple[Any, ...]:
    """In the order of `_GAME_KEYS`."""
    figures = game.figures
    return (
        game.ended.isoformat(),
        figures.won,
        figures.ms / 1000,
        figures.bbbv,
        figures.solved_bbbv,
        round(figures.bbbv_per_second, 4),
        figures.clicks,
        round(figures.efficiency, 4),
        game.no_guess,
        [str(aid.name).lower() for aid in game.aids],
        game.grade.word if game.grade else None,
    )


def _stored_name(size: Size, levels: Sequence[Level]) -> str | None:
    return next((level.name for level in levels if level.size == size), None)


def _not_a_formula(text: str) -> str:
    """A spreadsheet runs a cell that begins with one of these signs, unless a ' comes first."""
    text = printable(text).strip()
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text
