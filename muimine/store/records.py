"""The best of a level's unaided wins, by each of the measures that players compete in."""

from __future__ import annotations

from enum import Enum

from muimine.store.history import History, PastGame
from muimine.store.selection import UNAIDED_WINS, Selection, games_of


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
