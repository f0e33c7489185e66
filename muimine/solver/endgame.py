"""Perfect play, once few enough layouts are left to list them all.

A set of layouts is an integer with a bit for each. Opening a cell splits the set by the number that
appears, and the best move is the one that goes on to win in the most layouts.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from muimine.solver.budget import Budget
from muimine.solver.clues import Clue, islands
from muimine.solver.masks import steps
from muimine.solver.odds import Puzzle

MAX_CELLS = 64
"""Each level of the search opens a cell, so this bounds its depth as well."""


class _Opening(NamedTuple):
    """The layouts in which a cell is safe, and the same split by the number that it would show."""

    cell: int
    safe: int
    outcomes: list[int]


def best_cell(
    puzzle: Puzzle, cells: Sequence[int], stride: int, budget: Budget, breadth: int = MAX_CELLS
) -> int:
    """`cells` are all those of the puzzle, none of them safe. Ties go to the earlier.

    Every cell is tried as this guess, but only the `breadth` safest as each later one. A narrow
    search is not perfect, but chooses nearly as well in a fraction of the time.
    """
    bits = {cell: 1 << place for place, cell in enumerate(cells)}
    layouts = _layouts(puzzle, bits, budget)
    budget.spend(len(cells) * len(layouts) // 4)
    openings = []
    for cell, bit in bits.items():
        around = sum(bits.get(cell + step, 0) for step in steps(stride))
        outcomes: dict[int, int] = defaultdict(int)
        for place, layout in enumerate(layouts):
            if not layout & bit:
                outcomes[(layout & around).bit_count()] |= 1 << place
        openings.append(_Opening(cell, sum(outcomes.values()), list(outcomes.values())))
    return _Search(budget, breadth).guess((1 << len(layouts)) - 1, openings)[1]


def _layouts(puzzle: Puzzle, bits: dict[int, int], budget: Budget) -> list[int]:
    """Every way to lay the mines, as sums of `bits`. The total is just one more clue."""
    clues = [clue for island in islands(puzzle.clues) for clue in island]
    layouts, filled = [0], 0
    for _, cells, mines in (*clues, Clue(-1, frozenset(bits), puzzle.mines)):
        own = sum(bits[cell] for cell in cells)
        fresh = [bits[cell] for cell in cells if not bits[cell] & filled]
        filled |= own
        fewest = puzzle.mines - (len(bits) - filled.bit_count())
        longer = []
        for layout in layouts:
            needed = mines - (layout & own).bit_count()
            if needed >= 0 and fewest <= layout.bit_count() + needed <= puzzle.mines:
                longer += [layout + sum(added) for added in combinations(fresh, needed)]
        layouts = longer
        budget.spend(len(layouts))
    return layouts


class _Search:
    def __init__(self, budget: Budget, breadth: int) -> None:
        self._budget = budget
        self._breadth = breadth
        self._wins: dict[int, int] = {}

    def guess(
        self, layouts: int, openings: list[_Opening], breadth: int = MAX_CELLS
    ) -> tuple[int, int]:
        """The most layouts that can be won by starting with a guess, and the cell to guess."""
        ranked = sorted(openings, key=lambda each: -(each.safe & layouts).bit_count())
        # If no cell would tell us anything, all we can do is to back one layout.
        most, best = 1, ranked[0].cell
        for cell, safe, outcomes in ranked[:breadth]:
            hope = (safe & layouts).bit_count()
            if hope <= most:
                break
            parts = [part for outcome in outcomes if (part := outcome & layouts)]
            if len(parts) == 1:
                continue
            for part in parts:
                hope -= part.bit_count() - self._count_wins(part, openings)
                if hope <= most:
                    break
            else:
                most, best = hope, cell
        return most, best

    def _count_wins(self, layouts: int, openings: list[_Opening]) -> int:
        if not layouts & layouts - 1:
            return 1
        if layouts not in self._wins:
            self._budget.spend(len(openings))
            parts, risky = [layouts], []
            for each in openings:
                safe = each.safe & layouts
                if not safe:
                    continue
                for outcome in each.outcomes:
                    if alike := safe & outcome:
                        break
                if alike == safe:  # It can show only one number, and so would tell us nothing.
                    continue
                if safe == layouts:
                    parts = [both for part in parts for it in each.outcomes if (both := part & it)]
                else:
                    risky.append(each)
            if len(parts) > 1:
                self._wins[layouts] = sum(self._count_wins(part, risky) for part in parts)
            else:
                self._wins[layouts] = self.guess(layouts, risky, self._breadth)[0] if risky else 1
        return self._wins[layouts]
