"""What a guess could lead to: the odds after each number that it may show, and their worth.

The weights were fitted to paired games, in which rival guesses were played out on the same board.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import exp, prod
from typing import NamedTuple

from muimine.solver.analysis import Analysis
from muimine.solver.budget import Budget
from muimine.solver.clues import Clue, Contradiction, islands, without
from muimine.solver.counting import Tally, tally, tally_by_number
from muimine.solver.masks import lookup, steps
from muimine.solver.odds import Odds, OddsCalculator, Puzzle, combine

_NEXT_RISKS = (0.7, 0.22, 0.16)
"""How much the three lowest risks count. One guess is often followed by another."""
_STILL_STUCK = 0.5
"""The chance that opening one safe cell will not spare us the next guess."""
_NO_OPENING = 0.033
"""The cost if none of the safe cells turns out to be blank."""
_DOUBT = 0.024
"""The cost of doubt, which is the variance of each cell's being a mine, summed."""
_KNOWN_COUNT = 0.01


class Sequel(NamedTuple):
    """One number that a guess may show, and what would then be known."""

    number: int
    chance: float
    """Of being safe and showing this number."""
    odds: Odds
    known_count: bool
    """Whether the island around the guess would hold a known number of mines."""


class LookAhead:
    """Asks "what if" of an exact analysis in which nothing is safe, until its budget is spent.

    Only the islands that a question touches are counted again.
    """

    def __init__(self, analysis: Analysis, budget: Budget) -> None:
        self.puzzle = _without_mines(analysis)
        self._odds = analysis.odds
        self._budget = budget
        self._undecided = lookup(analysis.position.grid, analysis.undecided)
        self._steps = steps(analysis.position.grid.stride)
        self._islands = [
            (frozenset().union(*(clue.cells for clue in island)), island)
            for island in islands(self.puzzle.clues)
        ]
        self._calculator = OddsCalculator(budget)
        self._doubt = _doubt(analysis.odds)

    def neighbours(self, cell: int) -> frozenset[int]:
        """Those that are undecided."""
        return frozenset([cell + step for step in self._steps if self._undecided[cell + step]])

    def chance(self, mines: Iterable[int], safe: Iterable[int]) -> float:
        """The chance that some undecided cells are all mines, and some others all safe."""
        supposed = dict.fromkeys(mines, True) | dict.fromkeys(safe, False)
        clues, others = self._suppose(supposed, frozenset())
        cells, left = self.puzzle.cells - len(supposed), self.puzzle.mines - sum(supposed.values())
        try:
            tallies = [*others, tally(clues, self._budget)]
            return self._share(self._combine(tallies, cells, left))
        except Contradiction:
            return 0.0

    def sequels(self, cell: int) -> Iterator[Sequel]:
        """Each number that an undecided cell may show, less the known mines beside it."""
        around = self.neighbours(cell)
        clues, others = self._suppose({cell: False}, around)
        for number, local in tally_by_number(clues, around, self._budget).items():
            try:
                odds = self._combine([*others, local], self.puzzle.cells - 1, self.puzzle.mines)
            except Contradiction:  # The numbers allow it, but the mine count does not.
                continue
            yield Sequel(number, self._share(odds), odds, len(local.layouts) == 1)

    def worth(self, cell: int) -> float:
        """The chance to survive a guess, times how good what follows is: about 1 at best."""
        return sum(each.chance * self._prospects(cell, each) for each in self.sequels(cell))

    def _prospects(self, guess: int, sequel: Sequel) -> float:
        """In proportion to the chance of going on to win, as between guesses in one position."""
        odds = sequel.odds
        stuck, no_opening = self._setbacks(guess, odds)
        risks = [risk for _, risk in odds.boxes if 0 < risk < 1]
        if odds.outside and 0 < odds.outside_risk < 1:
            risks.append(odds.outside_risk)
        risks.sort()
        risks += risks[-1:] * 2  # There may be fewer than three.
        lowest = zip(_NEXT_RISKS, risks, strict=False)
        return (
            1
            - stuck * sum(weight * risk for weight, risk in lowest)
            - _NO_OPENING * no_opening
            - _DOUBT * (_doubt(odds) - self._doubt)
            + _KNOWN_COUNT * sequel.known_count
        )

    def _setbacks(self, guess: int, odds: Odds) -> tuple[float, float]:
        """Roughly, the chances that the safe cells lead nowhere, and that none is an opening."""
        stuck = _STILL_STUCK**odds.outside if odds.outside_risk == 0 else 1.0
        no_opening = 1.0
        if safe := [cell for box, risk in odds.boxes if risk == 0 for cell in box]:
            risks = {cell: risk for box, risk in odds.boxes for cell in box}
            risks[guess] = 0
            for cell in safe:
                around = [risks.get(each, odds.outside_risk) for each in self.neighbours(cell)]
                if unsure := [1 - risk for risk in around if 0 < risk < 1]:
                    stuck *= _STILL_STUCK
                    no_opening *= 1 - prod(unsure)
        return stuck, no_opening

    def _suppose(
        self, mined: dict[int, bool], watched: frozenset[int]
    ) -> tuple[list[Clue], list[Tally]]:
        """The clues of the islands that hold any of these cells, and the other islands' tallies."""
        self._budget.spend(len(self.puzzle.clues))
        touched = watched.union(mined)
        clues, others = [], []
        for cells, island in self._islands:
            if touched.isdisjoint(cells):
                others.append(self._calculator.tally(island))
            else:
                clues += island
        for cell, mine in mined.items():
            clues = [without(clue, cell, mine) if cell in clue.cells else clue for clue in clues]
        return clues, others

    def _combine(self, tallies: list[Tally], cells: int, mines: int) -> Odds:
        self._budget.spend(len(self.puzzle.clues) + len(tallies))
        return combine(tallies, Puzzle([], cells, mines), self._budget)

    def _share(self, odds: Odds) -> float:
        return exp(odds.log_layouts - self._odds.log_layouts)


def _doubt(odds: Odds) -> float:
    outside = odds.outside * odds.outside_risk * (1 - odds.outside_risk)
    return outside + sum([len(box) * risk * (1 - risk) for box, risk in odds.boxes])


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
