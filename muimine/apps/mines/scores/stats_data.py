"""The statistics for other programs: what `stats --json` and `stats --csv` print."""

from __future__ import annotations

import csv
from collections.abc import Iterator, Mapping, Sequence
from types import SimpleNamespace
from typing import Any

from muimine import progress
from muimine.apps.mines.scores.review_report import review_data
from muimine.content.levels import stored_name
from muimine.errors import printable
from muimine.mines.details import Details
from muimine.mines.level import Level, Size
from muimine.play.daily import daily_totals
from muimine.play.figure_data import DETAIL_KEYS, details_data
from muimine.store.daily import today
from muimine.store.history import History, PastGame
from muimine.store.records import Measure, records_from_replays
from muimine.store.selection import Selection, size_of
from muimine.store.store import Store
from muimine.store.times import Category

_GAME_KEYS = (
    "date", "won", "seconds", "bbbv", "solved_bbbv", "bbbv_per_second", "clicks", "efficiency",
    "no_guess", "aids", "grade",
)  # fmt: skip


def level_data(store: Store, selection: Selection, levels: Sequence[Level]) -> dict[str, object]:
    history, size = store.history, size_of(selection)
    with progress.part(0, 0.5):
        details = _details(history, selection)
    with progress.part(0.5, 0.8):
        games = [_game_data(game, details) for game in progress.each(history.games(selection))]
    kinds = [selection] if isinstance(selection, Category) else history.categories(size)
    with progress.part(0.8, 0.9):
        apart = {kind: _category_data(history, kind, details) for kind in progress.each(kinds)}
    with progress.part(0.9, 1):
        review = review_data(store, selection)
    return {
        "level": stored_name(size, levels),
        **size._asdict(),
        **_summary_data(history, selection),
        "ordinary": apart.get(Category(size)),
        "no_guess": apart.get(Category(size, no_guess=True)),
        "grades": {kind.grade.word: data for kind, data in apart.items() if kind.grade},
        "review": review,
        "daily": daily_totals(store.daily.all(), today())._asdict(),
        "history": games[::-1],
    }


def csv_lines(
    history: History, selections: Sequence[Selection], levels: Sequence[Level]
) -> Iterator[str]:
    sizes = map(size_of, selections)
    names = {size: _not_a_formula(stored_name(size, levels) or "") for size in sizes}
    # Quoting all text keeps a name in one cell where the spreadsheet splits at semicolons too.
    # A writer returns whatever its file's `write` does, which here is the line itself.
    writer = csv.writer(SimpleNamespace(write=str), lineterminator="", quoting=csv.QUOTE_NONNUMERIC)
    details: dict[int, Details] = {}
    with progress.part(0, 0.5):
        for selection in progress.each(selections):
            details |= _details(history, selection)
    yield ",".join(("level", *Size._fields, *_GAME_KEYS, *DETAIL_KEYS))
    games = sorted(game for selection in selections for game in history.games(selection))
    with progress.part(0.5, 1):
        for game in progress.each(games):
            data = _game_data(game, details)
            data["aids"] = " ".join(data["aids"])
            yield writer.writerow((names[game.size], *game.size, *data.values()))


def _details(history: History, selection: Selection) -> dict[int, Details]:
    return history.stored_details(selection) | history.measure(history.unmeasured(selection))


def _summary_data(history: History, selection: Selection) -> dict[str, object]:
    tally = history.summary(selection)
    return {
        "games": tally.games,
        "wins": tally.wins,
        "win_rate": tally.win_rate,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "best_seconds": tally.best_ms and tally.best_ms / 1000,
        "mean_seconds": tally.mean_ms and tally.mean_ms / 1000,
    }


def _category_data(
    history: History, category: Category, details: Mapping[int, Details]
) -> dict[str, object]:
    held = records_from_replays(history, category)
    games = {
        measure.value: _game_data(held[measure], details) if measure in held else None
        for measure in Measure
    }
    return {**_summary_data(history, category), "records": games}


def _game_data(game: PastGame, details: Mapping[int, Details]) -> dict[str, Any]:
    figures = game.figures
    values = (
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
    more = details_data(figures, details.get(game.id), places=4)
    return dict(zip(_GAME_KEYS, values, strict=True)) | more


def _not_a_formula(text: str) -> str:
    """A spreadsheet runs a cell that begins with one of these signs, unless a ' comes first."""
    text = printable(text).strip()
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text
