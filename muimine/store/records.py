"""The best of a level's unaided wins, by each of the measures that players compete in."""

from __future__ import annotations

from enum import Enum

from muimine import progress
from muimine.mines.details import mines_flagged
from muimine.store.history import History, PastGame
from muimine.store.selection import UNAIDED_WINS, Selection, games_of
from muimine.store.times import Category


class Measure(Enum):
    """What a record is held for."""

    TIME = "time"
    NO_FLAGS = "no_flags"
    """The time of a win in which no mine was flagged."""
    SPEED = "bbbv_per_second"
    EFFICIENCY = "efficiency"


# For each: which games take part, and the figure of which less is better.
_CONTESTS = {
    Measure.TIME: ("1", "ms"),
    Measure.NO_FLAGS: ("(SELECT mines_flagged FROM details WHERE game = id) = 0", "ms"),
    Measure.SPEED: ("1", "-1.0 * solved_bbbv / ms"),
    Measure.EFFICIENCY: ("clicks > 0", "-1.0 * solved_bbbv / clicks"),
}


def records(history: History, selection: Selection) -> dict[Measure, PastGame]:
    """The game that holds each record that has been set. Of equal games it is the oldest."""
    wins = f"{games_of(selection)} AND {UNAIDED_WINS}"
    return {
        measure: game
        for measure, (entrants, figure) in _CONTESTS.items()
        for game in history.where(f"{wins} AND {entrants}", f"{figure}, id", limit=1)
    }


def records_from_replays(history: History, selection: Selection) -> dict[Measure, PastGame]:
    """As `records`, for a reader that cannot store the details which older games lack."""
    held = records(history, selection)
    ids = history.unmeasured(selection, only_unaided_wins=True)
    for game_id in progress.each(ids):
        game, best = history.games_with_ids([game_id]).get(game_id), held.get(Measure.NO_FLAGS)
        if game and best and (best.figures.ms, best.id) < (game.figures.ms, game.id):
            break
        record = history.load_record(game_id, with_trail=False)
        if game and record and not mines_flagged(record):
            held[Measure.NO_FLAGS] = game
    return {measure: held[measure] for measure in Measure if measure in held}


def set_by_last_game(history: History, category: Category) -> list[Measure]:
    """The records that the latest unaided win took. A first win takes none."""
    latest = history.where(f"{games_of(category)} AND {UNAIDED_WINS}", "id DESC", limit=2)
    if len(latest) < 2:
        return []
    held = records(history, category)
    if held.get(Measure.NO_FLAGS) == latest[0]:  # Only then are older games worth reading.
        held = records_from_replays(history, category)
    return [measure for measure, game in held.items() if game == latest[0]]
