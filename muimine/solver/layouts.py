"""Showing that a cell is in doubt, by a layout in which it is a mine and one in which it is not."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from muimine.mines.grid import Cell
from muimine.solver.analysis import Analysis
from muimine.solver.budget import Budget, OverBudget
from muimine.solver.clues import Clue, islands, without
from muimine.solver.odds import OddsCalculator, Puzzle

_COUNTING_STEPS = 400_000


class TwoLayouts(NamedTuple):
    """Whether each cell around some numbers is a mine, in two layouts that fit the whole field."""

    numbers: tuple[Cell, ...]
    mined: Mapping[Cell, bool]
    safe: Mapping[Cell, bool]


def two_layouts(analysis: Analysis, cell: Cell) -> TwoLayouts | None:
    """For a cell in doubt. None if it touches no number, or if the position is too large."""
    grid, puzzle = analysis.position.grid, analysis.puzzle
    start = grid.index(cell)
    island = _island_from(start, puzzle.clues) if analysis.exact else []
    if not island:
        return None
    cells = list(dict.fromkeys([start, *(cell for clue in island for cell in sorted(clue.cells))]))
    calculator = OddsCalculator(Budget(_COUNTING_STEPS))
    with suppress(OverBudget):
        mined = _layout(calculator, puzzle, cells, {start: True})
        safe = _layout(calculator, puzzle, cells, mined | {start: False})
        # The numbers beside a cell that differs are all that the player need check.
        numbers = [clue.at for clue in island if any(mined[at] != safe[at] for at in clue.cells)]
        around = grid.grow(grid.mask(map(grid.cell, numbers))) & analysis.position.covered

        def seen(layout: Mapping[int, bool]) -> dict[Cell, bool]:
            return {
                near: layout.get(grid.index(near), analysis.probability(near) == 1)
                for near in grid.cells(around)
            }

        return TwoLayouts(tuple(map(grid.cell, sorted(numbers))), seen(mined), seen(safe))
    return None


def _island_from(cell: int, clues: Sequence[Clue]) -> list[Clue]:
    """The clues that are joined to a cell, spreading outwards from it."""
    ordered = sorted(clues, key=lambda clue: cell not in clue.cells)
    return islands(ordered)[0] if ordered and cell in ordered[0].cells else []


def _layout(
    calculator: OddsCalculator, puzzle: Puzzle, cells: list[int], liked: Mapping[int, bool]
) -> dict[int, bool]:
    """Settle the cells in turn: as is `liked` where that is possible, or else as is likelier."""
    layout = {}
    for cell in cells:
        risk = next(risk for box, risk in calculator.odds(puzzle).boxes if cell in box)
        mine = layout[cell] = risk == 1 if risk in (0, 1) else liked.get(cell, risk > 0.5)
        clues = (without(clue, cell, mine) if cell in clue.cells else clue for clue in puzzle.clues)
        puzzle = Puzzle(
            [clue for clue in clues if clue.cells], puzzle.cells - 1, puzzle.mines - mine
        )
    return layout
