"""Choosing a move. The safest guess is often not the best: it may only lead to another guess."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice
from math import exp, log
from typing import NamedTuple

from muimine.mines.field import FirstClick
from muimine.mines.grid import Cell, Grid
from muimine.solver import endgame
from muimine.solver.analysis import Analysis, analyse
from muimine.solver.budget import Budget, OverBudget
from muimine.solver.clues import Clue, Contradiction, without
from muimine.solver.masks import TOP_LEFT, indices, lookup, lowest, nearest, steps
from muimine.solver.odds import Odds, OddsCalculator, Puzzle
from muimine.solver.position import Position

_ENDGAME_LAYOUTS = 600
_ENDGAME_STEPS = 150_000
_LOOK_AHEAD_STEPS = 150_000
_NEARLY_AS_SAFE = 0.9
"""A cell is worth a look if its chance to be safe is at least this share of the best one's."""
_MAX_CANDIDATES = 16
_OUTSIDE_CANDIDATES = 4
_OUTSIDE_SURVEYED = 2000
_PROGRESS_BONUS = 0.05
"""What it is worth, as a chance to survive, that the next move will need no guess."""
_RUNNER_UP_SHARE = 0.2
"""How much the second safest cell counts, since one guess is often followed by another."""


class Candidate(NamedTuple):
    """A cell that the solver would open next, and its risk."""

    cell: Cell
    risk: float
    """0 only for a cell that is proved safe."""
    exact: bool
    """Whether the risk is exact rather than an estimate."""


def first_move(grid: Grid, rule: FirstClick) -> Cell:
    """A corner is the likeliest opening. One that is promised is better spent a little way in."""
    if rule in (FirstClick.ANY, FirstClick.SAFE):
        return TOP_LEFT
    return Cell(min(3, grid.width // 2), min(3, grid.height // 2))


def best_move(position: Position, near: Cell = TOP_LEFT) -> Candidate | None:
    """The safe cell closest to `near`, or else the best guess; None if only mines are covered.

    The cell may bear a flag.
    """
    analysis = analyse(position)
    if analysis.safe:
        return Candidate(nearest(position.grid, analysis.safe, near), 0.0, True)
    if not analysis.undecided:
        return None
    guess = _Guesser(analysis).choose()
    return Candidate(position.grid.cell(guess), analysis.risk(guess), analysis.exact)


class _Guesser:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._grid = grid = analysis.position.grid
        self._undecided = lookup(grid, analysis.undecided)
        self._flagged = lookup(grid, analysis.position.flagged)
        self._counter = OddsCalculator(Budget(_LOOK_AHEAD_STEPS))
        self._puzzle = _without_mines(analysis)

    def choose(self) -> int:
        analysis = self._analysis
        if not analysis.exact:
            return self._candidates()[0]
        few_layouts = analysis.odds.log_layouts <= log(_ENDGAME_LAYOUTS + 0.5)
        if few_layouts and self._puzzle.cells <= endgame.MAX_CELLS:
            cells = sorted(indices(analysis.undecided), key=self._preference)
            with suppress(OverBudget):
                budget = Budget(_ENDGAME_STEPS)
                return endgame.best_cell(self._puzzle, cells, self._grid.stride, budget)
        if tosses := list(self._coin_tosses()):
            return min(tosses, key=self._preference)
        return self._look_ahead(self._candidates())

    def _preference(self, cell: int) -> tuple[float, int, int, int]:
        """Safest first. Then one that the player has not flagged, then the likeliest opening."""
        return self._analysis.risk(cell), self._flagged[cell], len(self._neighbours(cell)), cell

    def _neighbours(self, cell: int) -> frozenset[int]:
        around = steps(self._grid.stride)
        return frozenset(cell + step for step in around if self._undecided[cell + step])

    def _coin_tosses(self) -> Iterator[int]:
        """Cells in pairs that hold at most one mine, and that no number can ever tell apart.

        Waiting cannot improve the odds, while opening one now may help elsewhere.
        """
        lonely = {cell for clue in self._puzzle.clues if clue.mines == 1 for cell in clue.cells}
        for box, _ in self._analysis.odds.boxes:
            if box[0] in lonely:
                for one, other in combinations(box, 2):
                    if self._neighbours(one) - {other} == self._neighbours(other) - {one}:
                        yield from (one, other)

    def _candidates(self) -> list[int]:
        odds = self._analysis.odds
        cells = [cell for box, risk in odds.boxes if risk < 1 for cell in box]
        cells += self._outside_candidates(set(cells))
        least_safety = _NEARLY_AS_SAFE * (1 - min(map(self._analysis.risk, cells)))
        cells = [cell for cell in cells if 1 - self._analysis.risk(cell) >= least_safety]
        return sorted(cells, key=self._preference)[:_MAX_CANDIDATES]

    def _outside_candidates(self, frontier: set[int]) -> list[int]:
        """Cells that no clue touches are equally safe. The best bring in the fewest new ones."""
        grid, undecided = self._grid, self._analysis.undecided
        near_clues = grid.grow(self._analysis.position.opened)
        corners = [Cell(x, y) for x in (0, grid.width - 1) for y in (0, grid.height - 1)]
        sheltered = undecided & ~near_clues & (grid.grow(near_clues) | grid.mask(corners))
        cells = {lowest(undecided), *islice(indices(sheltered), _OUTSIDE_SURVEYED)} - frontier
        ranked = sorted(
            cells, key=lambda cell: (len(self._neighbours(cell) - frontier), self._preference(cell))
        )
        return ranked[:_OUTSIDE_CANDIDATES]

    def _look_ahead(self, candidates: list[int]) -> int:
        best, best_score = candidates[0], 0.0
        with suppress(OverBudget):
            for cell in candidates:
                score = self._score(cell, to_beat=best_score)
                if score > best_score + 1e-9:
                    best, best_score = cell, score
        return best

    def _score(self, cell: int, to_beat: float) -> float:
        """The chance to survive this move and the next, with a bonus if the next is certain."""
        puzzle, neighbours = self._puzzle, self._neighbours(cell)
        clues = [without(it, cell, False) if cell in it.cells else it for it in puzzle.clues]
        clues = [clue for clue in clues if clue.cells]
        score, unexplored = 0.0, 1 - self._analysis.risk(cell)
        if not neighbours:
            return unexplored * _prospects(self._analysis.odds)
        expected = sum(map(self._analysis.risk, neighbours))
        for number in sorted(range(len(neighbours) + 1), key=lambda n: abs(n - expected)):
            if unexplored < 1e-4 or score + unexplored * (1 + _PROGRESS_BONUS) <= to_beat:
                break
            shown = Clue(cell, neighbours, number)
            with suppress(Contradiction):
                odds = self._counter.odds(Puzzle([*clues, shown], puzzle.cells - 1, puzzle.mines))
                chance = exp(odds.log_layouts - self._analysis.odds.log_layouts)
                score += chance * _prospects(odds)
                unexplored -= chance
        return score


def _prospects(odds: Odds) -> float:
    """How good it is to have to move with these odds."""
    risks = [risk for _, risk in odds.boxes]
    if odds.outside:
        risks.append(odds.outside_risk)
    risks = sorted(risk for risk in risks if risk < 1)[:2]
    if not risks or risks[0] == 0:
        return 1 + _PROGRESS_BONUS
    return 1 - risks[0] - _RUNNER_UP_SHARE * (risks[-1] - risks[0])


def _without_mines(analysis: Analysis) -> Puzzle:
    """The puzzle of the undecided cells alone, where nothing is safe."""
    mines = {cell for box, risk in analysis.odds.boxes if risk == 1 for cell in box}
    clues = [
        Clue(at, cells - mines, needed - len(cells & mines))
        for at, cells, needed in analysis.puzzle.clues
        if not cells <= mines
    ]
    left = analysis.position.mines - analysis.mines.bit_count()
    return Puzzle(clues, analysis.undecided.bit_count(), left)
