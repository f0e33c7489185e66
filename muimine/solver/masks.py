"""Finding cells in masks. Inside the solver a cell is its `Grid.index`."""

from collections.abc import Iterator
from functools import cache

from muimine.mines.grid import Cell, Grid, Mask

TOP_LEFT = Cell(0, 0)


@cache
def steps(stride: int) -> tuple[int, ...]:
    """What to add to a cell to reach each of its neighbours."""
    return (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)


def indices(mask: Mask) -> Iterator[int]:
    """The cells of a mask, in reading order."""
    digits = f"{mask:b}"[::-1]
    index = digits.find("1")
    while index >= 0:
        yield index
        index = digits.find("1", index + 1)


def mask_of(grid: Grid, cells: list[int]) -> Mask:
    data = bytearray(grid.stride * grid.height // 8)
    for cell in cells:
        data[cell >> 3] |= 1 << (cell & 7)
    return int.from_bytes(data, "little")


def lookup(grid: Grid, mask: Mask) -> bytes:
    """A byte for each cell of a mask. One step off the field, in any direction, reads as 0."""
    return grid.unpack(mask) + bytes(grid.stride + 1)


def lowest(mask: Mask) -> int:
    return (mask & -mask).bit_length() - 1


def nth_bit(mask: Mask, place: int) -> Mask:
    """One cell of a mask, counting from 0 in reading order."""
    dropped = 0
    while mask > 1:
        half = mask.bit_length() // 2
        low = mask & (1 << half) - 1
        if place < (count := low.bit_count()):
            mask = low
        else:
            mask, place, dropped = mask >> half, place - count, dropped + half
    return 1 << dropped


def distance(one: Cell, other: Cell) -> int:
    """The square of it, which sorts the same."""
    return (one.x - other.x) ** 2 + (one.y - other.y) ** 2


def nearest(grid: Grid, mask: Mask, to: Cell) -> Cell:
    """The cell of a mask, which must not be empty, that is closest to another cell."""
    found = []
    for y, row in enumerate(grid.rows(mask)):
        if left := row & (1 << to.x) - 1:
            found.append(Cell(left.bit_length() - 1, y))
        if right := row >> to.x:
            found.append(Cell(to.x + lowest(right), y))
    return min(found, key=lambda cell: distance(cell, to))
