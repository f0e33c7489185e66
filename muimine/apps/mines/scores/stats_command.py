"""The command `stats`: the statistics, for people, programs or spreadsheets."""

from __future__ import annotations

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence

from muimine import progress
from muimine.apps.mines.scores.review_report import review_lines
from muimine.apps.mines.scores.stats_data import csv_lines, level_data
from muimine.apps.mines.text.sizes import add_grade_option, add_size_options, chosen_size
from muimine.content.levels import in_menu_order, terminal_levels, title
from muimine.i18n import tr, tr_number
from muimine.mines.grade import GRADES
from muimine.mines.level import Level
from muimine.play.daily import streak_summary
from muimine.play.wording import record_name, record_value, with_grade
from muimine.store.daily import today
from muimine.store.history import History, PastGame
from muimine.store.records import records_from_replays
from muimine.store.store import Store
from muimine.store.times import Category, seconds_text
from muimine.textui.arguments import ArgumentReader, Syntax
from muimine.textui.tables import narrow_table_lines, table_lines

_LATEST = 20
_BARS = 10
_BAR_LENGTH = 40


def syntax() -> Syntax:
    examples = "stats", "stats --level Expert", "stats --csv > games.csv"
    return Syntax("stats", tr("Print the statistics of your games."), examples, _add_options)


def report(options: Namespace, store: Store, levels: Sequence[Level]) -> Iterator[str]:
    history, chosen = store.history, chosen_size(options, [*terminal_levels(), *levels])
    sizes = [chosen] if chosen else in_menu_order(history.sizes(), levels)
    grade = GRADES.get(options.grade)
    selections = [Category(size, True, grade) if grade else size for size in sizes]
    if grade and not chosen:
        selections = [each for each in selections if history.count(each)]
    kinds = [
        kind for size in sizes for kind in history.categories(size) if grade in (None, kind.grade)
    ]
    if options.json:
        yield json.dumps([level_data(store, each, levels) for each in progress.each(selections)])
    elif options.csv:
        yield from csv_lines(history, selections, levels)
    elif not kinds:
        yield tr("No games have been finished yet.")
    else:
        yield from _summaries(history, kinds, levels)
        if chosen:
            for kind in progress.each(kinds):
                if len(kinds) > 1:
                    yield from ("", f"{_title(kind, levels)}:")
                yield from _records(history, kind)
                yield from _histogram(history.winning_times(kind))
                yield from review_lines(store, kind)
                yield from _games(history.games(kind, _LATEST))
        elif not grade and (results := store.daily.all()):
            yield from ("", streak_summary(results, today()))


def _add_options(parser: ArgumentReader) -> None:
    add_size_options(parser)
    add_grade_option(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=tr("print JSON"))
    form.add_argument("--csv", action="store_true", help=tr("print every game, for a spreadsheet"))


def _title(category: Category, levels: Sequence[Level]) -> str:
    return with_grade(title(category.size, levels), category.grade, category.no_guess)


def _summaries(history: History, kinds: Sequence[Category], levels: Sequence[Level]) -> list[str]:
    rows: list[Sequence[object]] = [
        (
            *(tr("Level"), tr("Size"), tr("Games"), tr("Wins"), tr("Win rate")),
            *(tr("Streak"), tr("Best streak"), tr("Best time"), tr("Average time")),
        )
    ]
    for kind in kinds:
        tally = history.summary(kind)
        rate = tr_number(tally.win_rate, ".1%")
        counts = tally.games, tally.wins, rate, tally.streak, tally.best_streak
        times = ("-" if ms is None else seconds_text(ms) for ms in (tally.best_ms, tally.mean_ms))
        rows.append((_title(kind, levels), kind.size, *counts, *times))
    return narrow_table_lines(rows)


def _records(history: History, category: Category) -> list[str]:
    rows = [
        (record_name(measure), record_value(measure, game.figures), game.local_date)
        for measure, game in records_from_replays(history, category).items()
    ]
    return ["", *table_lines([(tr("Records"), "", tr("Date")), *rows])] if rows else []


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
            tr_number(game.figures.efficiency, ".0%"),
            tr("Aided") if game.aids else "",
        )
        for game in games
    )
    return ["", *table_lines(rows)]
