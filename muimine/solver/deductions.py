"""What one number and two numbers prove, for a dealer, who knows where the mines are.

That knowledge makes the rules cheap to test on a whole field at once; it proves no more than they
do. Each rule takes the open `numbers`, and the `mines` and `safe` cells that are still unsettled.
It returns the cells that it settles, among others that are settled already.
"""

from collections.abc import Callable
from typing import TypeAlias

from muimine.mines.grid import Grid, Mask

Deduction: TypeAlias = Callable[[Grid, Mask, Mask, Mask], Mask]

_OFFSETS = [(dx, dy) for dy in range(-2, 3) for dx in range(-2, 3)]
"""From a number to each that may share a cell with it. Read backwards, each is its opposite."""


def by_single_numbers(grid: Grid, numbers: Mask, mines: Mask, safe: Mask) -> Mask:
    """One number settles its neighbours if they are all of one kind."""
    return grid.grow(numbers & ~(grid.grow(mines) & grid.grow(safe)))


def by_numbers_side_by_side(grid: Grid, numbers: Mask, mines: Mask, safe: Mask) -> Mask:
    """Single numbers, and the quickest part of `by_pairs`: the two that share four cells."""
    settled = by_single_numbers(grid, numbers, mines, safe)
    for along, across in ((1, grid.stride), (grid.stride, 1)):
        mined, clear = _thicken(mines, across), _thicken(safe, across)
        mixed = (clear << along | mined >> 2 * along) & (mined << along | clear >> 2 * along)
        pairs = numbers & numbers >> along & ~mixed
        settled |= _thicken(pairs >> along | pairs << 2 * along, across)
    return settled


def by_pairs(grid: Grid, numbers: Mask, mines: Mask, safe: Mask) -> Mask:
    """Any one number or two. It settles nothing only if they prove nothing.

    Two numbers each have some cells to themselves. They settle those if one has no safe cell there
    and the other no mine.
    """
    if settled := by_numbers_side_by_side(grid, numbers, mines, safe) & (mines | safe):
        return settled
    mined, clear = _beside_unshared(grid, mines), _beside_unshared(grid, safe)
    for there, (dx, dy) in enumerate(_OFFSETS):
        back, step = -1 - there, dy * grid.stride + dx
        full = numbers & ~clear[there] & _shift(numbers & ~mined[back], -step)
        if full and (full := full & (mined[there] | _shift(clear[back], -step))):
            settled |= _beside_unshared(grid, full)[back]
            settled |= _beside_unshared(grid, _shift(full, step))[there]
    return settled


def _beside_unshared(grid: Grid, cells: Mask) -> list[Mask]:
    """For each of `_OFFSETS`, the places beside one of `cells` that the place so far off is not."""
    columns = _beyond(_thicken(cells, grid.stride), 1)
    return [row | column for row in _beyond(_thicken(cells, 1), grid.stride) for column in columns]


def _beyond(lines: Mask, step: int) -> tuple[Mask, ...]:
    """`_beside_unshared` along one axis, for the offsets from -2 to 2."""
    return lines >> step | lines, lines >> step, 0, lines << step, lines << step | lines


def _thicken(cells: Mask, step: int) -> Mask:
    return cells | cells << step | cells >> step


def _shift(cells: Mask, step: int) -> Mask:
    return cells << step if step > 0 else cells >> -step
