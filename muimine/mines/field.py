"""Where the mines are, and laying them."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from functools import cached_property
from typing import Final

from muimine.mines.grid import Cell, Grid, Mask
from muimine.mines.level import Size


class FirstClick(Enum):
    """What the first click is promised, weakest first."""

    ANY = "any"
    SAFE = "safe"
    OPENING = "opening"
    NO_GUESS = "no-guess"


class Field:
    """Where the mines of one board are."""

    def __init__(self, grid: Grid, mines: Mask) -> None:
        self.grid: Final = grid
        self.mines: Final = mines

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Field) and (self.grid, self.mines) == (other.grid, other.mines)

    def __hash__(self) -> int:
        return hash((self.grid, self.mines))

    def __repr__(self) -> str:
        return f"Field({self.grid}, {self.mines:#x})"

    @property
    def size(self) -> Size:
        return Size(self.grid.width, self.grid.height, self.mines.bit_count())

    @cached_property
    def safe(self) -> Mask:
        return self.grid.all ^ self.mines

    @cached_property
    def blanks(self) -> Mask:
        """The cells with no mine on or beside them."""
        return self.grid.all ^ self.grid.grow(self.mines)

    @cached_property
    def numbers(self) -> bytes:
        """How many mines lie beside each cell, by `Grid.index`."""
        # With a byte to each cell, adding shifted copies counts every neighbourhood at once.
        mines = int.from_bytes(self.grid.unpack(self.mines), "little")
        row, length = self.grid.stride * 8, self.grid.stride * self.grid.height
        across = mines + (mines << 8) + (mines >> 8)
        around = across + (across << row) + (across >> row) - mines
        return around.to_bytes(length + self.grid.stride, "little")[:length]

    def number(self, cell: Cell) -> int:
        return self.numbers[self.grid.index(cell)]


def spared_cells(size: Size, start: Cell, rule: FirstClick) -> list[Cell]:
    """The cells that must stay clear. A field too dense for its rule gets the next weaker one."""
    block = Grid(size.width, size.height).block(start)
    room = size.cells - size.mines
    if rule in (FirstClick.OPENING, FirstClick.NO_GUESS) and len(block) <= room:
        return block
    return [] if rule is FirstClick.ANY or room < 1 else [start]


def lay_mines(size: Size, start: Cell, rule: FirstClick, random: Callable[[], float]) -> Field:
    """Lay mines at random. For NO_GUESS this gives only the opening; the solver gives the rest.

    `random` is `Random.random`, the one method whose sequence for a seed Python promises to keep.
    Game codes depend on this function always turning that sequence into the same field.
    """
    grid = Grid(size.width, size.height)
    allowed = grid.all ^ grid.mask(spared_cells(size, start, rule))
    # Drawing until a free cell turns up is slow on a crowded field: draw its safe cells instead.
    wanted = min(size.mines, allowed.bit_count() - size.mines)
    free = bytearray(grid.unpack(allowed))
    for _ in range(wanted):
        while not free[
            index := grid.stride * int(random() * size.height) + int(random() * size.width)
        ]:
            pass
        free[index] = 0
    undrawn = grid.pack(free)
    return Field(grid, allowed ^ undrawn if wanted == size.mines else undrawn)
