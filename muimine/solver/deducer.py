"""Settling cells in the order of how long each takes to explain.

This is Dijkstra's search, where the distance to a cell is the length of its whole proof. What one
or two numbers show is offered as soon as it holds. Harder arguments are offered by the caller.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import reduce
from heapq import heappop, heappush
from itertools import count
from operator import or_

from muimine.solver.bounds import TOTAL, Bound, BoundFinder, Cells, bound, quota, remainder
from muimine.solver.budget import Budget
from muimine.solver.clues import Clue, clues_by_cell, without

# What each kind of step adds to the length of a proof.
_EVIDENT, _NUMBER, _GROUP, _TOTAL, _SUPPOSING = 1, 2, 3, 4, 6


@dataclass(eq=False)
class Deduction:
    """That `cells` are all mines or all safe, and why. With no cells, it is a contradiction."""

    cells: Cells
    mine: bool
    needs: Mapping[int, Deduction]
    """The settled cells that it leans on."""
    depth: int
    """How many suppositions it lies within."""
    argument: Bound | Deduction | None = None
    """A count, or the contradiction that the opposite leads to. None if it is only supposed."""
    weight: int = 0
    work: int = 0
    """A bit for each unit of weight in its proof, so that what two parts share counts once."""

    @property
    def length(self) -> int:
        return self.work.bit_count()

    @property
    def evident(self) -> bool:
        """Whether it is the mines of a number that has no other covered neighbours."""
        return self.weight == _EVIDENT


class Deducer:
    """The cells that have been settled so far, and the deductions that wait their turn."""

    def __init__(self, clues: Sequence[Clue], cells: int, mines: int, budget: Budget) -> None:
        """There are `mines` in so many `cells`, some of which the clues touch."""
        self.budget = budget
        self.clues = {clue.at: clue for clue in clues}
        """What each clue still says of the cells that are not settled."""
        self.touching = {
            cell: [clue.at for clue in near] for cell, near in clues_by_cell(clues).items()
        }
        self.known: dict[int, Deduction] = {}
        self.depth = 0
        self._first = dict(self.clues)
        self._left = {True: mines, False: cells - mines}
        self._waiting: list[tuple[int, int, Deduction]] = []
        self._changed = dict.fromkeys(self.clues)
        self._turns, self._bits = count(), [0]

    def settle_evident(self, wanted: Collection[int]) -> None:
        """A player sees these mines at a glance, and reads the other numbers without them."""
        full = [clue for clue in self._first.values() if clue.mines == len(clue.cells)]
        for clue in sorted(full, key=lambda clue: (clue.cells.isdisjoint(wanted), -clue.mines)):
            argument = remainder(clue, True)
            self.settle(Deduction(clue.cells, True, {}, 0, argument, _EVIDENT))

    def advance(self, wanted: Collection[int] = ()) -> Deduction | None:
        """Go on until a wanted cell is settled or a contradiction is met; None if stuck first."""
        while True:
            while self._changed:
                self._offer_around(self.clues[self._changed.popitem()[0]])
            if not self._waiting:
                return None
            found = heappop(self._waiting)[2]
            self.settle(found)
            if not found.cells or not found.cells.isdisjoint(wanted):
                return found

    def offer(self, found: Deduction) -> None:
        heappush(self._waiting, (found.length + found.weight, next(self._turns), found))

    def settle(self, found: Deduction) -> None:
        fresh = sorted(found.cells - self.known.keys())
        if fresh or not found.cells:
            found.work |= (1 << found.weight) - 1 << self._bits[0]
            self._bits[0] += found.weight
        for cell in fresh:
            self.known[cell] = found
            self._left[found.mine] -= 1
            for at in self.touching.get(cell, ()):
                self.clues[at] = without(self.clues[at], cell, found.mine)
                self._changed[at] = None

    def supposing(self, cell: int, mine: bool) -> Deducer:
        """A copy in which one more cell is taken as settled."""
        self.budget.spend(1 + len(self.clues) // 20)
        other = copy(self)
        other.clues, other.known, other._left = dict(self.clues), dict(self.known), dict(self._left)
        other._waiting, other._changed, other.depth = [], {}, self.depth + 1
        other.settle(Deduction(frozenset([cell]), mine, {}, other.depth))
        return other

    def refuted(self, cell: int, mine: bool, contradiction: Deduction) -> Deduction:
        """The opposite of a supposition that has led to a contradiction."""
        needs, inner = {}, [contradiction]
        for each in inner:
            for other, need in each.needs.items():
                if need.depth <= self.depth:
                    needs[other] = need
                elif need not in inner:
                    inner.append(need)
        cells, work = frozenset([cell]), contradiction.work
        return Deduction(cells, not mine, needs, self.depth, contradiction, _SUPPOSING, work)

    def bound_finder(self) -> BoundFinder:
        return BoundFinder(self.clues, self.touching, self.budget)

    def by_chain(
        self, finder: BoundFinder, cell: int, mine: bool, helpers: int
    ) -> Deduction | None:
        """Settle a cell by one of its numbers, with the help of so many others."""
        options = []
        for at in self.touching.get(cell, ()):
            clue = self.clues[at]
            found = finder.within(clue.cells - {cell}, not mine, helpers)
            if found.least >= quota(clue, not mine):
                options.append(self._deduce(remainder(clue, mine, found.bounds)))
        return min(options, key=lambda each: each.length + each.weight, default=None)

    def by_total(self, finder: BoundFinder, cell: int | None, mine: bool) -> Deduction | None:
        """Settle a cell because the others use up the total; with None, because they exceed it."""
        needed = self._left[not mine] + (cell is None)
        if sum(quota(clue, not mine) for clue in self.clues.values()) < needed:
            return None
        found = finder.everywhere(not mine, cell)
        if found.least < needed:
            return None
        cells = frozenset([] if cell is None or found.least > needed else [cell])
        total = Clue(TOTAL, cells, self._left[True])
        return self._deduce(Bound(total, cells, mine, 1, found.bounds))

    def _offer_around(self, clue: Clue) -> None:
        self.budget.spend(1 + len(clue.cells))
        for argument in self._simple_arguments(clue):
            if argument.cells or argument.least > 0:
                self.offer(self._deduce(argument))

    def _simple_arguments(self, clue: Clue) -> Iterator[Bound]:
        if not 0 < clue.mines < len(clue.cells):
            yield remainder(clue, clue.mines > 0)
            return
        for at in sorted({at for cell in clue.cells for at in self.touching[cell]} - {clue.at}):
            other = self.clues[at]
            for heavy, light in (clue, other), (other, clue):
                shared = heavy.cells & light.cells
                overflow = heavy.mines - (len(heavy.cells) - len(shared))
                if 0 < other.mines < len(other.cells) and overflow >= light.mines:
                    yield remainder(heavy, True, [bound(light, shared, False)])
                    yield remainder(light, False, [bound(heavy, shared, True)])

    def _deduce(self, argument: Bound) -> Deduction:
        """A bound on mines leans on the safe cells around its number, and the other way round.

        Where numbers are compared, all their known mines are taken off first, as a player would.
        """
        needs, weight = {}, _TOTAL if argument.clue.at == TOTAL else _NUMBER
        for each in argument.family():
            weight += _GROUP * (each is not argument)
            at = each.clue.at
            for cell in self.known if at == TOTAL else sorted(self._first[at].cells):
                need = self.known.get(cell)
                if need and (need.mine != each.mine or (need.mine and argument.helpers)):
                    needs[cell] = need
        cells = argument.cells if argument.least == len(argument.cells) else frozenset()
        work = reduce(or_, (need.work for need in needs.values()), 0)
        return Deduction(cells, argument.mine, needs, self.depth, argument, weight, work)
