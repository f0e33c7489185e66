"""Dealing a field that can be cleared by logic alone.

Mines are laid at random and the field is played with the one- and two-number rules. Wherever that
gets stuck, a few mines are moved so that a number there becomes decisive, and play goes on.

Game codes depend on every detail here, the budget included: the same random numbers must always
give the same field.
"""

from __future__ import annotations

from collections.abc import Callable

from muimine.mines.field import Field, FirstClick, lay_mines, spared_cells
from muimine.mines.grid import Cell, Mask
from muimine.mines.level import Size
from muimine.solver.budget import Budget, OverBudget

DEALING_STEPS = 2_000_000


def deal(
    size: Size, start: Cell, rule: FirstClick, random: Callable[[], float]
) -> tuple[Field, bool]:
    """A field under any rule, and False if it was meant to need no guess but may."""
    if rule is FirstClick.NO_GUESS:
        return lay_no_guess(size, start, random)
    return lay_mines(size, start, rule, random), True


def lay_no_guess(
    size: Size, start: Cell, random: Callable[[], float], steps: int = DEALING_STEPS
) -> tuple[Field, bool]:
    """A field, and whether it is sure to need no guess. Either way `start` is safe."""
    field = lay_mines(size, start, FirstClick.NO_GUESS, random)
    spared = field.grid.mask(spared_cells(size, start, FirstClick.NO_GUESS))
    dealer = _Dealer(field, spared, random, Budget(steps))
    try:
        while not dealer.play_through(field.grid.bit(start)):
            pass
    except OverBudget:
        return field, False
    return Field(field.grid, dealer.mines), True


class _Dealer:
    def __init__(self, field: Field, spared: Mask, random: Callable[[], float], budget: Budget):
        self.mines = field.mines
        self._grid = grid = field.grid
        self._movable = grid.all ^ spared
        self._random = random
        self._budget = budget
        self._cost = 1 + grid.stride * grid.height // 4000
        self._unknown = 0

    def play_through(self, start: Mask) -> bool:
        grid = self._grid
        self._unknown = grid.all ^ start
        sound = True
        while 0 != self._unknown & self.mines != self._unknown:
            if not (self._one() or self._two()):
                sound &= self._repair()
        return sound

    def _one(self) -> bool:
        self._budget.spend(3 * self._cost)
        grow, unknown = self._grid.grow, self._unknown
        mines = unknown & self.mines
        opened = self._grid.all ^ (unknown | self.mines)
        found = grow(opened & ~(grow(mines) & grow(unknown ^ mines))) & unknown
        self._unknown ^= found
        return bool(found)

    def _two(self) -> bool:
        self._budget.spend(60 * self._cost)
        grid, unknown = self._grid, self._unknown
        mines = unknown & self.mines
        numbers = grid.grow(unknown) & ~(unknown | self.mines)
        ring = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]

        def sh(m: int, x: int, y: int) -> int:
            n = y * grid.stride + x
            return m >> n if n >= 0 else m << -n

        mine_at = {o: sh(mines, *o) for o in ring}
        safe_at = {o: sh(unknown ^ mines, *o) for o in ring}
        found = 0
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            own = [(x, y) for x, y in ring if max(abs(x - dx), abs(y - dy)) > 1]
            a = b = 0
            for x, y in own:
                a |= safe_at[x, y]
                b |= mine_at[-x, -y]
            heavy = numbers & ~a & sh(numbers & ~b, dx, dy)
            for x, y in own:
                found |= sh(heavy, -x, -y) | sh(heavy, x - dx, y - dy)
        found &= unknown
        self._unknown ^= found
        return bool(found)

    def _repair(self) -> bool:
        self._budget.spend(20 * self._cost)
        grid, unknown = self._grid, self._unknown
        opened = grid.all ^ (unknown | self.mines)
        numbers = opened & grid.grow(unknown)
        if not numbers:
            wall = self._pick(grid.grow(unknown) & ~unknown)
            self.mines ^= wall | self._pick(unknown & ~self.mines)
            return False
        target = grid.grow(self._pick(numbers)) & unknown
        for pool in (unknown & ~grid.grow(opened), unknown, self._movable):
            pool &= ~target
            for out, into in (
                (target & self.mines, pool & ~self.mines),
                (target & ~self.mines, pool & self.mines),
            ):
                if out.bit_count() <= into.bit_count():
                    for _ in range(out.bit_count()):
                        bit = self._pick(into)
                        into ^= bit
                        out |= bit
                    self.mines ^= out
                    return not out & ~unknown
        return True

    def _pick(self, mask: Mask) -> Mask:
        place, at = int(self._random() * mask.bit_count()), 0
        while mask > 1:
            half = mask.bit_length() // 2
            low = mask & (1 << half) - 1
            if place < (count := low.bit_count()):
                mask = low
            else:
                mask, place, at = mask >> half, place - count, at + half
        return 1 << at
