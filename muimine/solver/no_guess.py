"""Dealing a field that can be cleared by logic alone.

Mines are laid at random, and the field is played by the one- and two-number rules. Wherever that
gets stuck, a few mines are moved so that a number there becomes decisive. Either rule holds or not
according to the cells that it settles, so moving mines among unsettled cells undoes no earlier
step. When a settled cell has to change, the play is wound back to before it was settled.

A large field is dealt in bands, outwards from the first click, so that each step touches few cells.

Game codes depend on every detail here, the budget included: the same random numbers must always
give the same field.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from muimine import progress
from muimine.mines.field import Field, FirstClick, lay_mines, spared_cells
from muimine.mines.grid import Cell, Grid, Mask
from muimine.mines.level import Size
from muimine.solver.budget import Budget, OverBudget
from muimine.solver.deductions import Deduction, by_numbers_side_by_side
from muimine.solver.masks import nth_bit

_STEPS = 160_000
_STEPS_PER_CELL = 200
"""A small field that can be mended at all is mended long before this."""
_REPAIR_STEPS = 3
_PICK_STEPS = 2
_CELLS_PER_STEP = 8000

_BOLDNESS = 0.125
_BAND_CELLS = 24_000
_MARGIN = 8
"""Rows beyond a band, whose numbers help with it and whose mines its repairs may draw on."""


class FieldDraft(NamedTuple):
    """A field that is being dealt, and how far it has been played."""

    mines: Mask
    unsettled: Mask
    """The cells that the play so far has proved neither safe nor mines."""
    movable: Mask
    """Where a mine may still be added or taken away."""


def deal(
    size: Size, start: Cell, rule: FirstClick, random: Callable[[], float]
) -> tuple[Field, bool]:
    """A field under any rule, and False if it was meant to need no guess but may."""
    if rule is FirstClick.NO_GUESS:
        return lay_no_guess(size, start, random)
    return lay_mines(size, start, rule, random), True


def lay_no_guess(
    size: Size, start: Cell, random: Callable[[], float], steps: int = _STEPS
) -> tuple[Field, bool]:
    """A field, and whether it is sure to need no guess. Either way `start` is safe."""
    field = lay_mines(size, start, FirstClick.NO_GUESS, random)
    grid = field.grid
    budget = Budget(min(steps, _STEPS_PER_CELL * size.cells))
    movable = grid.all ^ grid.mask(spared_cells(size, start, FirstClick.NO_GUESS))
    draft = FieldDraft(field.mines, grid.all ^ grid.bit(start), movable)
    mines = mend(grid, start, draft, random, budget, by_numbers_side_by_side)
    return (field, False) if mines is None else (Field(grid, mines), True)


def mend(
    grid: Grid,
    start: Cell,
    draft: FieldDraft,
    random: Callable[[], float],
    budget: Budget,
    deduce: Deduction,
    may_end_on_count: bool = True,
) -> Mask | None:
    """The mines, moved so that `deduce` clears the field. None if the budget runs out."""
    mines, unsettled, movable = draft
    bands, allowed = _bands(grid, start.y), budget.left

    def report(bands_done: int) -> None:
        """The deal ends when either the bands or the budget run out."""
        progress.report(max(bands_done / len(bands), 1 - budget.left / allowed), 1)

    for done, core in enumerate(bands):
        rows = range(max(core.start - _MARGIN, 0), min(core.stop + _MARGIN, grid.height))
        window, shift = Grid(grid.width, len(rows)), rows.start * grid.stride
        goal = _rows(grid, core)
        # A number in the window's first or last row may count mines that lie outside it.
        legible = grid.all ^ grid.grow(grid.all ^ _rows(grid, rows))
        masks = (mines, unsettled, movable, legible, goal)
        in_window = (mask >> shift & window.all for mask in masks)
        band = _Band(window, random, deduce, may_end_on_count, *in_window)
        try:
            band.mend(budget, partial(report, done))
        except OverBudget:
            return None
        elsewhere = ~(window.all << shift)
        mines = mines & elsewhere | band.mines << shift
        unsettled = unsettled & elsewhere | band.unsettled << shift
        movable &= unsettled & ~goal
    return mines


def steps_to_play(grid: Grid) -> int:
    """What one round of deductions costs."""
    return 1 + grid.stride * grid.height // _CELLS_PER_STEP


def _bands(grid: Grid, first_row: int) -> list[range]:
    """Runs of rows: the one that holds `first_row`, then each next to one before it."""
    count = -(-grid.height * grid.stride // _BAND_CELLS)
    bands = [range(grid.height * n // count, grid.height * (n + 1) // count) for n in range(count)]
    return sorted(bands, key=lambda band: max(band.start - first_row, first_row - band[-1]))


def _rows(grid: Grid, rows: range) -> Mask:
    return grid.all & (1 << rows.stop * grid.stride) - (1 << rows.start * grid.stride)


@dataclass
class _Band:
    """Some rows of a `FieldDraft`, which are played and repaired by themselves."""

    grid: Grid
    random: Callable[[], float]
    deduce: Deduction
    may_end_on_count: bool
    mines: Mask
    unsettled: Mask
    movable: Mask
    legible: Mask
    """The cells whose numbers count no mine outside this band's grid."""
    goal: Mask
    """The band itself, without its margins."""

    def mend(self, budget: Budget, report: Callable[[], None]) -> None:
        """Play and repair until every safe cell of the goal is open."""
        step = steps_to_play(self.grid)
        history = [self.unsettled]
        while not self._is_done():
            budget.spend(step)
            if settled := self._deduce():
                self.unsettled ^= settled
                history.append(self.unsettled)
                continue
            report()
            moved = self._repair(history)
            budget.spend(_REPAIR_STEPS * step + _PICK_STEPS * moved.bit_count())
            self.mines ^= moved
            while moved & ~history[-1]:
                history.pop()
            self.unsettled = history[-1]

    def _is_done(self) -> bool:
        # With the whole field in view, the player can also tell when every mine has been found.
        all_found = self.legible == self.grid.all and not self.unsettled & self.mines
        return (all_found and self.may_end_on_count) or not self.unsettled & self.goal & ~self.mines

    def _numbers(self) -> Mask:
        return self.legible & ~(self.unsettled | self.mines)

    def _deduce(self) -> Mask:
        mines, safe = self.unsettled & self.mines, self.unsettled & ~self.mines
        return self.deduce(self.grid, self._numbers(), mines, safe) & self.unsettled

    def _repair(self, history: list[Mask]) -> Mask:
        """Cells to turn from mines to safe and the reverse, as many of each."""
        remedies = self._remedies()
        spare = self.movable & ~sum(remedies)
        unseen = self.unsettled & ~self.grid.grow(self._numbers())
        recent = history[-1 - int(self.random() * self.random() * len(history))]
        # The other half of the exchange comes from wherever it disturbs the least. But the gentlest
        # repairs can undo each other for ever, so now and then we make a bolder one.
        pools = [unseen, recent, self.movable]
        if self.random() < _BOLDNESS:
            remedies.reverse()
        if remedies[0] & ~self.unsettled and self.random() < _BOLDNESS:
            del pools[0]
        for pool in pools:
            for remedy in remedies:
                partners = pool & spare & (~self.mines if remedy & self.mines else self.mines)
                if remedy.bit_count() <= partners.bit_count() and not remedy & ~self.movable:
                    for _ in range(remedy.bit_count()):
                        remedy |= self._pick(partners & ~remedy)
                    return remedy
        return 0

    def _remedies(self) -> list[Mask]:
        """Sets of cells of one kind, smallest first. Changing any one set gets the play going."""
        grow, numbers = self.grid.grow, self._numbers()
        wanted = self.unsettled & self.goal & ~self.mines
        if stuck := numbers & grow(wanted):
            around = grow(self._pick(stuck)) & self.unsettled
            return sorted((around & self.mines, around & ~self.mines), key=int.bit_count)
        # What is left lies behind a wall of mines: make a gap, or else fill in what it hides.
        wall = self.mines & self.movable & grow(wanted) & grow(numbers)
        return [self._pick(wall or wanted)]

    def _pick(self, cells: Mask) -> Mask:
        return nth_bit(cells, int(self.random() * cells.bit_count()))
