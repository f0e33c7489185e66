"""Setting a deduction out as steps, each after those that it leans on."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from muimine.mines.grid import Cell, Mask
from muimine.solver.bounds import TOTAL, Bound
from muimine.solver.deducer import Deduction
from muimine.solver.masks import indices, lookup, steps
from muimine.solver.position import Position
from muimine.solver.steps import CellGroup, ProofStep, StepKind

MOST_NUMBERS = 3


def ancestry(last: Deduction) -> list[Deduction]:
    """A deduction and all that it rests on, inside suppositions too."""
    found, seen = [last], {last}
    for each in found:
        inner = [each.argument] if isinstance(each.argument, Deduction) else []
        for other in (*each.needs.values(), *inner):
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found


def settled(cells: Iterable[Cell], mine: bool) -> CellGroup:
    """The claim that some cells are all mines, or all safe."""
    listed = tuple(cells)
    return CellGroup(listed, len(listed) * mine, len(listed) * mine)


class StepWriter:
    """Writes the steps of one proof, in which the `given` mines need none."""

    def __init__(self, position: Position, given: Mask) -> None:
        self.steps: list[ProofStep] = []
        self._position, self._grid, self._given = position, position.grid, given
        self._is_covered = lookup(self._grid, position.covered)
        self._is_given = lookup(self._grid, given)
        self._written: set[Deduction] = set()
        self._shown: dict[int, bool] = {}
        """The cells that the steps so far have settled, and whether each is a mine."""

    def write_evident(self, evident: list[Deduction], brief: bool) -> None:
        """Three numbers to a step; or if `brief`, any more than that in one step with none."""
        self._written.update(evident)
        bounds = sorted(each.argument for each in evident if isinstance(each.argument, Bound))
        size = max(len(bounds) * brief, MOST_NUMBERS)
        for first in range(0, len(bounds), size):
            batch = bounds[first : first + size]
            places = {cell: True for each in batch for cell in each.cells}
            self._shown |= places
            mines = self._cells(places)
            numbers = self._cells([each.clue.at for each in batch] * (len(batch) <= MOST_NUMBERS))
            self.steps.append(ProofStep(StepKind.EVIDENT, settled(mines, True), numbers))

    def write(self, found: Deduction) -> None:
        if found in self._written:
            return
        self._written.add(found)
        for need in found.needs.values():
            self.write(need)
        if isinstance(found.argument, Bound):
            self._write_bound(found.argument, found.needs, last=True)
        elif found.argument:
            cells, before = self._cells(found.cells), dict(self._shown)
            self._shown |= dict.fromkeys(found.cells, not found.mine)
            self.steps.append(ProofStep(StepKind.SUPPOSE, settled(cells, not found.mine)))
            self.write(found.argument)
            self.steps.append(ProofStep(StepKind.REFUTED, settled(cells, found.mine)))
            self._shown = before
        else:
            return  # A supposition is written with its refutation.
        self._shown |= dict.fromkeys(found.cells, found.mine)

    def _write_bound(self, bound: Bound, needs: Mapping[int, Deduction], last: bool) -> CellGroup:
        """The count is made afresh, since the search knew more cells than the proof mentions."""
        # The longest argument goes first, so that the other counts are fresh when they are used.
        helpers = sorted(bound.helpers, key=lambda helper: -len(list(helper.family())))
        groups = tuple(self._write_bound(helper, needs, last=False) for helper in helpers)
        at = bound.clue.at
        mines, around = self._count_at(at)
        known = {cell: needs[cell].mine for cell in around if cell in needs}
        known |= {cell: True for cell in around if self._is_given[cell]}
        free = set(around).difference(known, *(helper.cells for helper in bound.helpers))
        # Allowing for these changes no count, but the player can see them and would wonder.
        idle = {cell for cell in free - bound.cells if self._shown.get(cell) == bound.mine}
        known, free = known | dict.fromkeys(sorted(idle), bound.mine), free - idle
        cells = free if last else bound.cells
        spare = free - cells
        mines -= sum(known.values())
        least = max(0, mines - sum(group.most for group in groups) - len(spare))
        most = min(len(cells), mines - sum(group.least for group in groups))
        if least != most:  # Only one side of it is used, and so only one is claimed.
            least, most = (least, len(cells)) if bound.mine else (0, most)
        number = None if at == TOTAL else self._grid.cell(at)
        claim = CellGroup(self._cells(cells), least, most, number)
        numbers = dict.fromkeys(filter(None, (number, *(group.number for group in groups))))
        self.steps.append(
            ProofStep(
                StepKind.NUMBER if number else StepKind.TOTAL,
                claim,
                tuple(numbers if len(numbers) <= MOST_NUMBERS else filter(None, [number])),
                groups,
                {self._grid.cell(cell): mine for cell, mine in known.items()},
                self._cells(spare),
            )
        )
        return claim

    def _count_at(self, at: int) -> tuple[int, list[int]]:
        """The mines that a number or the total speaks of, and the covered cells that hold them."""
        if at == TOTAL:
            return self._position.mines, list(indices(self._position.covered))
        around = (at + step for step in steps(self._grid.stride))
        return self._position.numbers[at], [cell for cell in around if self._is_covered[cell]]

    def _cells(self, places: Collection[int]) -> tuple[Cell, ...]:
        return tuple(map(self._grid.cell, sorted(places)))
