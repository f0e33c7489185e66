"""Playing many moves on a huge field.

A move costs as much as the field is large, though it seldom touches more than a few rows. So each
is played by the ordinary rules on a band of rows, which widens if its effect reaches the rim.
"""

from __future__ import annotations

from functools import cache

from muimine.mines.field import Field
from muimine.mines.game import Action, Game, play
from muimine.mines.grid import Cell, Grid, Mask

_LEAST_REACH = 2
_BAND_CELLS = 2000  # A move on so few cells costs no more than one on fewer.


class BandedGame:
    """A game whose masks are kept as bytes, where a band can be read and written by itself."""

    def __init__(self, game: Game) -> None:
        self._field, self.grid = game.field, game.grid
        self._least_reach = max(_LEAST_REACH, _BAND_CELLS // game.grid.width)
        self._row_bytes = game.grid.stride // 8
        self._mines, *self._layers = (
            bytearray(mask.to_bytes(self._row_bytes * game.grid.height, "little"))
            for mask in (game.field.mines, *_layers(game))
        )
        self._field_of = cache(self._cut_field)
        self._ending = game if game.over else None

    @property
    def game(self) -> Game:
        return self._ending or self._band(range(self.grid.height))

    @property
    def over(self) -> bool:
        return self._ending is not None

    def is_open(self, cell: Cell) -> bool:
        band, place = self.around(cell)
        return band.is_open(place)

    def around(self, cell: Cell) -> tuple[Game, Cell]:
        """Enough of the game to ask about a cell and its neighbours, and its place in that."""
        if self._ending:
            return self._ending, cell
        rows = self._rows_around(cell, self._least_reach)
        return self._band(rows), Cell(cell.x, cell.y - rows.start)

    def play(self, action: Action, cell: Cell) -> bool:
        """Make a move and say whether it changed anything."""
        if self._ending or cell not in self.grid:
            return False
        reach = self._least_reach
        while True:
            rows = self._rows_around(cell, reach)
            before = self._band(rows)
            after = play(before, action, Cell(cell.x, cell.y - rows.start))
            if after.over and len(rows) == self.grid.height:
                self._ending = after
                return True
            if not after.over and not (after.opened ^ before.opened) & self._rim(rows):
                self._write(rows, before, after)
                return after is not before
            reach *= 2

    def _rows_around(self, cell: Cell, reach: int) -> range:
        middle = cell.y - cell.y % reach  # So that the same few bands come up again and again.
        return range(max(0, middle - reach), min(middle + 2 * reach, self.grid.height))

    def _band(self, rows: range) -> Game:
        opened, flagged, queried = (self._read(layer, rows) for layer in self._layers)
        return Game(self._field_of(rows), opened, flagged, queried)

    def _cut_field(self, rows: range) -> Field:
        if len(rows) == self.grid.height:
            return self._field
        return Field(Grid(self.grid.width, len(rows)), self._read(self._mines, rows))

    def _rim(self, rows: range) -> Mask:
        """The rows along a cut. Their numbers are wrong, for want of the mines beyond it."""
        row = (1 << self.grid.width) - 1
        top = row if rows.start > 0 else 0
        bottom = row << self.grid.stride * (len(rows) - 1) if rows.stop < self.grid.height else 0
        return top | bottom

    def _read(self, layer: bytearray, rows: range) -> Mask:
        return int.from_bytes(layer[self._bytes_of(rows)], "little")

    def _write(self, rows: range, before: Game, after: Game) -> None:
        for layer, old, new in zip(self._layers, _layers(before), _layers(after), strict=True):
            if new != old:
                layer[self._bytes_of(rows)] = new.to_bytes(self._row_bytes * len(rows), "little")

    def _bytes_of(self, rows: range) -> slice:
        return slice(rows.start * self._row_bytes, rows.stop * self._row_bytes)


def _layers(game: Game) -> tuple[Mask, Mask, Mask]:
    return game.opened, game.flagged, game.queried
