"""Choosing a move. The safest guess is often not the best: it may only lead to another guess."""

from __future__ import annotations

from contextlib import suppress
from itertools import islice
from math import isclose, log
from typing import NamedTuple

from muimine.mines.field import FirstClick
from muimine.mines.grid import Cell, Grid
from muimine.solver import endgame
from muimine.solver.analysis import Analysis, analyse
from muimine.solver.budget import Budget, OverBudget
from muimine.solver.lookahead import LookAhead
from muimine.solver.masks import TOP_LEFT, indices, lookup, lowest, nearest
from muimine.solver.position import Position
from muimine.solver.tosses import tosses

_PERFECT_LAYOUTS = 600
_ENDGAME_LAYOUTS = 4000
_ENDGAME_BREADTH = 2
_ENDGAME_STEPS = 250_000
_LOOK_AHEAD_STEPS = 150_000
_MAX_CANDIDATES = 12
_OUTSIDE_CANDIDATES = 4
_OUTSIDE_SURVEYED = 2000
_TOSS_SHARE = 0.75
"""How much of what a 50/50 threatens is credited to a guess that forestalls it."""
_FRESH_CELLS_PER_BONUS = 40
"""In ranking outside cells, a bonus of 2.5% makes up for bringing in one more new cell."""


class Candidate(NamedTuple):
    """A cell that the solver would open next, and its risk."""

    cell: Cell
    risk: float
    """0 only for a cell that is proved safe."""
    exact: bool
    """Whether the risk is exact rather than an estimate."""


class Strategy(NamedTuple):
    """Which ideas a guess is chosen with. With none of them, it is simply the safest cell."""

    tosses: bool = True
    look_ahead: bool = True
    endgame: bool = True


_BEST = Strategy()


def first_move(grid: Grid, rule: FirstClick) -> Cell:
    """A corner is the likeliest opening. One that is promised is better spent a little way in."""
    if rule in (FirstClick.ANY, FirstClick.SAFE):
        return TOP_LEFT
    return Cell(min(3, grid.width // 2), min(3, grid.height // 2))


def best_move(
    position: Position, near: Cell = TOP_LEFT, strategy: Strategy = _BEST
) -> Candidate | None:
    """The safe cell closest to `near`, or else the best guess; None if only mines are covered.

    The cell may bear a flag.
    """
    analysis = analyse(position)
    if analysis.safe:
        return Candidate(nearest(position.grid, analysis.safe, near), 0.0, True)
    if not analysis.undecided:
        return None
    guess = _Guesser(analysis).choose(strategy)
    return Candidate(position.grid.cell(guess), analysis.risk(guess), analysis.exact)


class _Guesser:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._grid = grid = analysis.position.grid
        self._flagged = lookup(grid, analysis.position.flagged)
        self._ahead = LookAhead(analysis, Budget(_LOOK_AHEAD_STEPS))
        self._bonus: dict[int, float] = {}

    def choose(self, strategy: Strategy) -> int:
        """Each way of choosing gives way to a simpler one if it runs out of budget."""
        if not self._analysis.exact:
            return self._candidates()[0]
        with suppress(OverBudget):
            if strategy.endgame and (cell := self._search_endgame()) is not None:
                return cell
        with suppress(OverBudget):
            if strategy.tosses and (overdue := self._weigh_tosses()):
                return min(overdue, key=self._preference)
        candidates = self._candidates()
        return self._look_ahead(candidates) if strategy.look_ahead else candidates[0]

    def _search_endgame(self) -> int | None:
        puzzle, log_layouts = self._ahead.puzzle, self._analysis.odds.log_layouts
        if puzzle.cells > endgame.MAX_CELLS or log_layouts > log(_ENDGAME_LAYOUTS + 0.5):
            return None
        breadth = puzzle.cells if log_layouts < log(_PERFECT_LAYOUTS + 0.5) else _ENDGAME_BREADTH
        cells = sorted(indices(self._analysis.undecided), key=self._preference)
        return endgame.best_cell(puzzle, cells, self._grid.stride, Budget(_ENDGAME_STEPS), breadth)

    def _weigh_tosses(self) -> list[int]:
        """Give a bonus to each cell that would forestall a 50/50.

        Returns those that are mines only where they are half of one. Waiting cannot improve their
        odds, while opening one now may help elsewhere.
        """
        overdue = []
        for cells, flanks, loss in tosses(self._analysis, self._ahead):
            for cell in cells + flanks:
                self._bonus[cell] = self._bonus.get(cell, 0) + _TOSS_SHARE * loss / (1 - loss)
            if not flanks:
                overdue += [cell for cell in cells if isclose(self._analysis.risk(cell), loss)]
        return overdue

    def _look_ahead(self, candidates: list[int]) -> int:
        best, best_score = candidates[0], 0.0
        with suppress(OverBudget):
            for cell in candidates:
                if self._promise(cell) < best_score:
                    break
                score = self._ahead.worth(cell) * (1 + self._bonus.get(cell, 0))
                if score > best_score + 1e-9:
                    best, best_score = cell, score
        return best

    def _promise(self, cell: int) -> float:
        """What a cell would score if all went well after it."""
        return (1 - self._analysis.risk(cell)) * (1 + self._bonus.get(cell, 0))

    def _preference(self, cell: int) -> tuple[float, int, int, int]:
        """The most promising first. Then one that has no flag, then the likeliest opening."""
        return -self._promise(cell), self._flagged[cell], len(self._ahead.neighbours(cell)), cell

    def _candidates(self) -> list[int]:
        frontier = {cell for box, risk in self._analysis.odds.boxes if risk < 1 for cell in box}
        cells = [*frontier, *self._outside_candidates(frontier)]
        return sorted(cells, key=self._preference)[:_MAX_CANDIDATES]

    def _outside_candidates(self, frontier: set[int]) -> list[int]:
        """Cells that no clue touches are equally safe. The best bring in the fewest new ones."""
        grid, undecided = self._grid, self._analysis.undecided
        near_clues = grid.grow(self._analysis.position.opened)
        corners = [Cell(x, y) for x in (0, grid.width - 1) for y in (0, grid.height - 1)]
        sheltered = undecided & ~near_clues & (grid.grow(near_clues) | grid.mask(corners))
        cells = {lowest(undecided), *islice(indices(sheltered), _OUTSIDE_SURVEYED)} - frontier

        def rank(cell: int) -> tuple[float, int, int, int]:
            around = self._ahead.neighbours(cell)
            fresh = len(around - frontier) - _FRESH_CELLS_PER_BONUS * self._bonus.get(cell, 0)
            return fresh, self._flagged[cell], len(around), cell

        return sorted(cells, key=rank)[:_OUTSIDE_CANDIDATES]
