"""Sets of cells as integers, so that a rule applies to the whole field in a few operations.

Cell (x, y) is bit `y * stride + x`. The stride leaves at least one unused column, so that a shift
cannot carry a cell into the next row, and is a whole number of bytes, so that rows can be sliced.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

Mask: TypeAlias = int

_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")
_BYTES_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")


class Cell(NamedTuple):
    """A column and a row of a field, from 0 at the top left."""

    x: int
    y: int


class Grid:
    """The shape of a field, and the operations on sets of its cells, which are held as integers."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._row_bytes = width // 8 + 1
        self.stride = self._row_bytes * 8
        self.all: Mask = self.join([(1 << width) - 1] * height)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and (self.width, self.height) == (other.width, other.height)

    def __hash__(self) -> int:
        return hash((self.width, self.height))

    def __repr__(self) -> str:
        return f"Grid({self.width}, {self.height})"

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def index(self, cell: Cell) -> int:
        return cell.y * self.stride + cell.x

    def cell(self, index: int) -> Cell:
        return Cell(index % self.stride, index // self.stride)

    def bit(self, cell: Cell) -> Mask:
        return 1 << self.index(cell)

    def mask(self, cells: Iterable[Cell]) -> Mask:
        flags = bytearray(self.stride * self.height)
        for cell in cells:
            flags[self.index(cell)] = 1
        return self.pack(flags)

    def cells(self, mask: Mask) -> Iterator[Cell]:
        """The cells of a mask, in reading order."""
        return (self.cell(found.start()) for found in re.finditer("1", f"{mask:b}"[::-1]))

    def block(self, centre: Cell) -> list[Cell]:
        """A cell and its neighbours, column by column from the left."""
        around = (Cell(centre.x + dx, centre.y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        return [cell for cell in around if cell in self]

    def grow(self, mask: Mask) -> Mask:
        """A mask and all its neighbours."""
        wide = _widen(mask)
        return (wide | wide << self.stride | wide >> self.stride) & self.all

    def rows(self, mask: Mask) -> list[int]:
        data = mask.to_bytes(self._row_bytes * self.height, "little")
        step = self._row_bytes
        return [int.from_bytes(data[at : at + step], "little") for at in range(0, len(data), step)]

    def join(self, rows: Iterable[int]) -> Mask:
        data = b"".join(row.to_bytes(self._row_bytes, "little") for row in rows)
        return int.from_bytes(data, "little")

    def unpack(self, mask: Mask, rows: range | None = None) -> bytes:
        """A byte, 0 or 1, for each bit of some rows (by default all), unused columns included."""
        if rows is None:
            rows = range(self.height)
        length = len(rows) * self.stride
        part = mask >> rows.start * self.stride & (1 << length) - 1
        return f"{part:0{length}b}".encode()[::-1].translate(_DIGITS_TO_BYTES)

    def pack(self, flags: bytes | bytearray) -> Mask:
        return int(flags.translate(_BYTES_TO_DIGITS)[::-1], 2)

    def flood(self, seeds: Mask, through: Mask) -> Mask:
        """The parts of `through` that hold a seed; cells that touch at a corner are connected.

        It goes row by row: growing the whole mask would take as many rounds as the longest path.
        """
        if not seeds & through:
            return 0
        unreached = self.rows(through)
        _drain(unreached, [(y, row) for y, row in enumerate(self.rows(seeds)) if row])
        return through ^ self.join(unreached)

    def count_regions(self, mask: Mask) -> int:
        """How many connected parts a mask has."""
        unreached = self.rows(mask)
        regions = 0
        for top in range(self.height):
            while row := unreached[top]:
                _drain(unreached, [(top, row & -row)])
                regions += 1
        return regions


def _drain(rows: list[int], pending: list[tuple[int, int]]) -> None:
    """Clear from `rows` all that is connected to the pending (row number, cells)."""
    while pending:
        y, touched = pending.pop()
        if 0 <= y < len(rows) and (entered := touched & rows[y]):
            runs = _whole_runs(entered, rows[y])
            rows[y] ^= runs
            pending += (y - 1, _widen(runs)), (y + 1, _widen(runs))


def _widen(mask: Mask) -> Mask:
    return mask | mask << 1 | mask >> 1


def _whole_runs(seeds: int, row: int) -> int:
    """The runs of set bits in `row` that hold a seed."""
    # A carry runs to the top of each run by itself. Downwards, the reach doubles each round.
    filled = ((row + seeds) ^ row | seeds) & row
    reach = 1
    while further := filled >> reach & row & ~filled:
        filled |= further
        row &= row >> reach
        reach *= 2
    return filled
