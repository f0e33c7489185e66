"""Passing counts from number to number: "these cells hold at least so many".

Mines and safe cells are treated alike. That a group holds at most one mine is put as a least count
of its safe cells, so one rule does for both: whatever a number cannot fit in its other cells lies
in these.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

from muimine.solver.budget import Budget
from muimine.solver.clues import Clue, islands

TOTAL = -1
"""The place of the clue that is the total of mines."""

Cells: TypeAlias = frozenset[int]


class Bound(NamedTuple):
    """Because of `clue`, `cells` hold at least `least` mines; or safe cells, unless `mine`."""

    clue: Clue
    cells: Cells
    mine: bool
    least: int
    helpers: tuple[Bound, ...] = ()
    """Bounds of the opposite kind, on separate groups of the clue's other cells."""

    def family(self) -> Iterator[Bound]:
        """Each after its helpers, and this one last."""
        for helper in self.helpers:
            yield from helper.family()
        yield self


class Packing(NamedTuple):
    """Bounds on groups that share no cell, so that their counts add up."""

    least: int = 0
    numbers: int = 0
    bounds: tuple[Bound, ...] = ()

    def plus(self, other: Packing) -> Packing:
        return Packing(
            self.least + other.least, self.numbers + other.numbers, self.bounds + other.bounds
        )

    def beats(self, other: Packing) -> bool:
        return (self.least, other.numbers) > (other.least, self.numbers)


_NOTHING = Packing()


def quota(clue: Clue, mine: bool) -> int:
    """How many mines a clue's cells hold; or how many safe cells, unless `mine`."""
    return clue.mines if mine else len(clue.cells) - clue.mines


def bound(clue: Clue, cells: Cells, mine: bool, helpers: Sequence[Bound] = ()) -> Bound:
    room = len(clue.cells) - len(cells) - sum(helper.least for helper in helpers)
    return Bound(clue, cells, mine, quota(clue, mine) - room, tuple(helpers))


def remainder(clue: Clue, mine: bool, helpers: Sequence[Bound] = ()) -> Bound:
    """The bound on all of a clue's cells that its helpers leave."""
    return bound(clue, clue.cells.difference(*(each.cells for each in helpers)), mine, helpers)


class BoundFinder:
    """Finds the best bounds that some clues give. The clues must not change while it is in use."""

    def __init__(
        self, clues: Mapping[int, Clue], touching: Mapping[int, list[int]], budget: Budget
    ) -> None:
        self._clues, self._touching, self._budget = clues, touching, budget
        self.within = cache(self._within)
        self._along = cache(self._along_island)

    def everywhere(self, mine: bool, but: int | None) -> Packing:
        """The most that can be shown to lie around all the clues, leaving out one cell."""
        found = _NOTHING
        for cells in self._islands:
            found = found.plus(self._along(tuple(cell for cell in cells if cell != but), mine))
        return found

    @cached_property
    def _islands(self) -> list[list[int]]:
        """The cells of each island, in order along it."""
        return [
            list(dict.fromkeys(cell for clue in reversed(island) for cell in sorted(clue.cells)))
            for island in islands([clue for clue in self._clues.values() if clue.cells])
        ]

    def _within(self, cells: Cells, mine: bool, numbers: int) -> Packing:
        """The most that so many numbers show to lie in a few cells."""
        best = _NOTHING
        if numbers and len(cells) > 1:
            places = sorted({at for cell in cells for at in self._touching[cell]})
            self._budget.spend(len(places) * numbers)
            for at in places:
                for first in self._groups(self._clues[at], cells, mine, numbers):
                    rest = self.within(cells - first.bounds[0].cells, mine, numbers - first.numbers)
                    if (found := first.plus(rest)).beats(best):
                        best = found
        return best

    def _along_island(self, cells: tuple[int, ...], mine: bool) -> Packing:
        """The first cell is in some number's group or in none, which leaves a shorter island."""
        if not cells:
            return _NOTHING
        self._budget.spend(4 + len(cells) // 8)
        best, left = self._along(cells[1:], mine), frozenset(cells)
        for at in self._touching[cells[0]]:
            for first in self._groups(self._clues[at], left, mine, 2):
                rest = tuple(cell for cell in cells if cell not in first.bounds[0].cells)
                if (found := first.plus(self._along(rest, mine))).beats(best):
                    best = found
        return best

    def _groups(self, clue: Clue, cells: Cells, mine: bool, numbers: int) -> Iterator[Packing]:
        """Ever better bounds on a clue's share of some cells, as more numbers help it.

        One that would settle its cells is left out: that is a deduction of its own.
        """
        shared, others, least = clue.cells & cells, clue.cells - cells, 0
        for helping in range(numbers if len(shared) > 1 else 0):
            helpers = self.within(others, not mine, helping)
            if least < quota(clue, mine) - len(others) + helpers.least < len(shared):
                found = bound(clue, shared, mine, helpers.bounds)
                least = found.least
                yield Packing(least, 1 + helpers.numbers, (found,))
