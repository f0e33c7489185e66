"""Finding by trial the few clues that a cell's proof needs, when no short argument is known.

Clues prove a claim about a cell if they cannot be met once the opposite is supposed.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from muimine.solver.budget import Budget, OverBudget
from muimine.solver.clues import Clue, clues_by_cell, without
from muimine.solver.counting import is_possible

_SEARCH_STEPS = 600_000
_TRIMMING_STEPS = 100_000


def needed_clues(clues: Sequence[Clue], cell: int, mine: bool) -> list[Clue]:
    """A few clues that prove a claim without the total; none if none are found."""
    touching = clues_by_cell(clues)
    with suppress(OverBudget):
        if group := _surround(cell, mine, touching, Budget(_SEARCH_STEPS)):
            proves = partial(_proves, cell, mine, Budget(_TRIMMING_STEPS))
            return _trim(group, proves)
    return []


def _surround(
    cell: int, mine: bool, touching: dict[int, list[Clue]], budget: Budget
) -> list[Clue] | None:
    """Gather clues outwards from a cell until they prove the claim, or there are no more."""
    group = list(touching[cell])
    seen = set(group)
    spread = 0
    while not _proves(cell, mine, budget, group):
        if spread == len(group):
            return None
        wanted = 2 * len(group)
        while spread < len(group) < wanted:
            beside = {clue for near in group[spread].cells for clue in touching[near]}
            group += sorted(beside - seen)
            seen |= beside
            spread += 1
    return group


def _trim(clues: list[Clue], proves: Callable[[list[Clue]], bool]) -> list[Clue]:
    """Drop every clue that the proof can do without, the last first."""
    with suppress(OverBudget):
        for place in reversed(range(len(clues))):
            if proves(fewer := clues[:place] + clues[place + 1 :]):
                clues = fewer
    return clues


def _proves(cell: int, mine: bool, budget: Budget, clues: list[Clue]) -> bool:
    return not is_possible(_deny(cell, mine, clues), budget)


def _deny(cell: int, mine: bool, clues: list[Clue]) -> list[Clue]:
    return [without(clue, cell, not mine) if cell in clue.cells else clue for clue in clues]
