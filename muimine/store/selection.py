"""Choosing some of the history's games, in SQL."""

from __future__ import annotations

from typing import TypeAlias

from muimine.mines.level import Size
from muimine.mines.record import Aid
from muimine.store.times import Category

Selection: TypeAlias = Size | Category
"""All the games of a size, or only its ordinary ones, its ungraded No Guess ones or one grade's."""

PLAYERS_OWN = f"NOT aids & {Aid.GHOST.value}"
UNAIDED_WINS = "won = 1 AND aids = 0 AND ms > 0"


def size_of(selection: Selection) -> Size:
    return selection.size if isinstance(selection, Category) else selection


def games_of(selection: Selection) -> str:
    """The condition on a row of `games`."""
    values = size_of(selection)._asdict()
    if isinstance(selection, Category):
        values |= {"no_guess": selection.no_guess, "grade": selection.grade}
    return " AND ".join(f"{column} = {int(value)}" for column, value in values.items())
