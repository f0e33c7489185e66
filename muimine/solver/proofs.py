"""Cutting a proof down to the few clues that it needs.

Clues prove a claim about a cell if they cannot be met once the opposite is supposed.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from muimine.solver.budget import Budget, OverBudget
from muimine.solver.clues import Clue, Contradiction, clues_by_cell, islands, without
from muimine.solver.counting import is_possible
from muimine.solver.odds import OddsCalculator, Puzzle

_SEARCH_STEPS = 600_000
_TRIMMING_STEPS = 100_000
_CLAIMS_COMPARED = 12


def group_proof(clues: Sequence[Clue], claims: dict[int, bool]) -> tuple[int, list[Clue]] | None:
    """A cell and the clues that prove it without the total: the shortest among the first few.

    `claims` says whether each of some cells is a mine.
    """
    touching = clues_by_cell(clues)
    searching, trimming = Budget(_SEARCH_STEPS), Budget(_TRIMMING_STEPS)
    proofs = []
    with suppress(OverBudget):
        for cell, mine in claims.items():
            if group := _surround(cell, mine, touching, searching):
                proofs.append((cell, _trim(group, partial(_proves, cell, mine, trimming))))
                if len(proofs) == _CLAIMS_COMPARED:
                    break
    return min(proofs, key=lambda proof: len(proof[1]), default=None)


def count_proof(puzzle: Puzzle, cell: int, mine: bool) -> list[Clue]:
    """The clues that are needed besides the total."""
    counter = OddsCalculator(Budget(_TRIMMING_STEPS))

    def proves(clues: list[Clue]) -> bool:
        supposed = [clue for clue in _deny(cell, mine, clues) if clue.cells or clue.mines]
        try:
            counter.odds(Puzzle(supposed, puzzle.cells - 1, puzzle.mines - (not mine)))
        except Contradiction:
            return True
        return False

    with suppress(OverBudget):
        if proves([]):
            return []
    return _trim([clue for island in islands(puzzle.clues) for clue in island], proves)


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
