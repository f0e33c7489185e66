"""Following a game, and telling cheaply whether each move was provably safe.

What is proved stays proved, and most moves rest on a few numbers close by. So the whole position,
which on a huge field takes seconds, is analysed only when those leave a doubt.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from muimine.mines.game import Game
from muimine.mines.grid import Cell, Mask
from muimine.solver.analysis import analyse
from muimine.solver.clues import Clue, simplify
from muimine.solver.masks import mask_of, steps
from muimine.solver.position import Position

_REACHES = (3, 12)
"""How many cells away from a move the numbers are read: first these, then those."""


class Knowledge:
    """The cells that have been proved so far in one game, whose positions it is shown in order."""

    def __init__(self) -> None:
        self._safe: Mask = 0
        self._mines: Mask = 0

    def unproved(self, game: Game, cells: Mask, near: Cell) -> Mask:
        """Those of some covered cells, all beside `near`, that cannot be proved safe."""
        for reach in _REACHES:
            if cells & ~self._safe:
                self._read_around(game, near, reach)
        if cells & ~self._safe:
            analysis = analyse(Position.from_game(game, game.field.size.mines))
            self._safe |= analysis.safe
            self._mines |= analysis.mines
        return cells & ~self._safe

    def _read_around(self, game: Game, centre: Cell, reach: int) -> None:
        _, settled = simplify(list(self._clues_around(game, centre, reach)))
        self._safe |= mask_of(game.grid, [cell for cell, mine in settled.items() if not mine])
        self._mines |= mask_of(game.grid, [cell for cell, mine in settled.items() if mine])

    def _clues_around(self, game: Game, centre: Cell, reach: int) -> Iterator[Clue]:
        grid, around = game.grid, steps(game.grid.stride)
        columns = range(max(0, centre.x - reach), min(centre.x + reach + 1, grid.width))
        rows = range(max(0, centre.y - reach), min(centre.y + reach + 1, grid.height))
        # Only these rows and their neighbours are unpacked. A step off them reads as 0.
        band = range(max(0, rows.start - 1), min(rows.stop + 1, grid.height))
        unknown = grid.all & ~(game.opened | self._safe | self._mines)
        is_open, is_unknown, is_mine = (
            grid.unpack(mask, band) + bytes(grid.stride + 1)
            for mask in (game.opened, unknown, self._mines)
        )
        first = band.start * grid.stride
        for y, x in product(rows, columns):
            at = y * grid.stride + x
            if not is_open[here := at - first]:
                continue
            if cells := frozenset(at + step for step in around if is_unknown[here + step]):
                found = sum(is_mine[here + step] for step in around)
                yield Clue(at, cells, game.field.numbers[at] - found)
