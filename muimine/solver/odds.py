"""Exact risks: the islands' tallies, weighed by the ways to lay the other mines elsewhere.

Everything is a whole number until the last division, so a risk is 0 or 1 only when it is proved.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import lgamma, log, perm
from operator import mul
from typing import NamedTuple

from muimine.solver.budget import Budget
from muimine.solver.clues import Clue, Contradiction, islands
from muimine.solver.counting import Box, Tally, tally

_SLIVER = 1e-15


class Puzzle(NamedTuple):
    """There are `mines` in so many undecided `cells`, some of which the clues touch."""

    clues: list[Clue]
    cells: int
    mines: int


class Odds(NamedTuple):
    """The chance of a mine in each undecided cell."""

    boxes: list[tuple[Box, float]]
    """The cells that a clue touches, with their risk."""
    outside: int
    """How many cells no clue touches."""
    outside_risk: float
    log_layouts: float
    """The logarithm of how many layouts there are."""


class OddsCalculator:
    """Works out odds within a budget. It remembers islands, as related puzzles share most."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._tallies: dict[frozenset[Clue], Tally] = {}

    def tally(self, island: Sequence[Clue]) -> Tally:
        key = frozenset(island)
        if key not in self._tallies:
            self._tallies[key] = tally(island, self.budget)
        return self._tallies[key]

    def odds(self, puzzle: Puzzle) -> Odds:
        self.budget.spend(len(puzzle.clues))
        return combine(list(map(self.tally, islands(puzzle.clues))), puzzle, self.budget)


def combine(tallies: Sequence[Tally], puzzle: Puzzle, budget: Budget) -> Odds:
    outside = puzzle.cells - sum(len(box) for each in tallies for box in each.boxes)
    spare = puzzle.mines - sum(each.fewest for each in tallies)
    # An island that always holds the same number of mines neither affects the rest nor feels it.
    rigid = [each for each in tallies if len(each.layouts) == 1]
    elastic = [each for each in tallies if len(each.layouts) > 1]
    stretch = sum(len(each.layouts) - 1 for each in elastic)
    budget.spend(stretch**2 // 4 + stretch**3 // 400)

    # Lists are indexed by how many of the spare mines the islands have taken.
    before = [[1]]
    for each in elastic:
        before.append(_convolve(before[-1], each.layouts))
    after, log_scale = _outside_layouts(outside, spare, stretch)
    shares = list(map(mul, before.pop(), after))
    total = sum(shares)
    if not total:
        raise Contradiction(None)
    left_outside = sum(share * (spare - taken) for taken, share in enumerate(shares))

    boxes = []
    for each in reversed(elastic):
        earlier, span = before.pop(), len(each.layouts)
        weights = [sum(map(mul, earlier, after[own:])) for own in range(span)]
        boxes += _risks(each, weights, total)
        after = [sum(map(mul, each.layouts, after[at : at + span])) for at in range(len(earlier))]
    for each in rigid:
        boxes += _risks(each, [1], each.layouts[0])
    log_layouts = log(total) + log_scale + sum(log(each.layouts[0]) for each in rigid)
    return Odds(boxes, outside, _ratio(left_outside, total * outside), log_layouts)


def _risks(island: Tally, weights: list[int], total: int) -> list[tuple[Box, float]]:
    return [
        (box, _ratio(sum(map(mul, mines, weights)), total * len(box)))
        for box, mines in zip(island.boxes, island.mines, strict=True)
    ]


def _ratio(part: int, whole: int) -> float:
    if part == whole:
        return 1.0
    return min(max(part / whole, _SLIVER), 1 - _SLIVER) if part else 0.0


def _convolve(these: list[int], those: list[int]) -> list[int]:
    sums = [0] * (len(these) + len(those) - 1)
    for first, this in enumerate(these):
        for place, that in enumerate(those, first):
            sums[place] += this * that
    return sums


def _outside_layouts(cells: int, spare: int, stretch: int) -> tuple[list[int], float]:
    """The ways to lay `spare`, `spare - 1`... mines in `cells`, and the log of a factor left out.

    The binomials themselves can have 300,000 digits, but their ratios are small.
    """
    least, most = max(spare - stretch, 0), min(spare, cells)
    if least > most:
        raise Contradiction(None)
    layouts = [0] * (stretch + 1)
    ways = perm(most, most - least)
    for mines in range(least, most + 1):
        layouts[spare - mines] = ways
        ways = ways * (cells - mines) // (mines + 1)
    return layouts, lgamma(cells + 1) - lgamma(most + 1) - lgamma(cells - least + 1)
