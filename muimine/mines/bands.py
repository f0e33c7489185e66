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


class BandedGame:
    """A game whose masks are kept as bytes, where a band can be read and written by itself."""

    def __init__(self, game: Game) -> None:
        self._field, self._grid = game.field, game.grid
        self._row_bytes = game.grid.stride // 8
        self._mines, *self._layers = (
            bytearray(mask.to_bytes(self._row_bytes * game.grid.height, "little"))
            for mask in (game.field.mines, *_layers(game))
        )
        self._field_of = cache(self._cut_field)
        self._ending = game if game.over else None

    @property
    def game(self) -> Game:
        return self._ending or self._band(range(self._grid.height))

    def play(self, action: Action, cell: Cell) -> None:
        reach = _LEAST_REACH
        while not self._ending and cell in self._grid:
            middle = cell.y - cell.y % reach  # So that the same few bands come up again and again.
            rows = range(max(0, middle - reach), min(middle + 2 * reach, self._grid.height))
            before = self._band(rows)
            after = play(before, action, Cell(cell.x, cell.y - rows.start))
            if after.over and len(rows) == self._grid.height:
                self._ending = after
            elif after.over or (after.opened ^ before.opened) & self._rim(rows):
                reach *= 2
            else:
                self._write(rows, before, after)
                return

    def _band(self, rows: range) -> Game:
        opened, flagged, queried = (self._read(layer, rows) for layer in self._layers)
        return Game(self._field_of(rows), opened, flagged, queried)

    def _cut_field(self, rows: range) -> Field:
        if len(rows) == self._grid.height:
            return self._field
        return Field(Grid(self._grid.width, len(rows)), self._read(self._mines, rows))

    def _rim(self, rows: range) -> Mask:
        """The rows along a cut. Their numbers are wrong, for want of the mines beyond it."""
        row = (1 << self._grid.width) - 1
        top = row if rows.start > 0 else 0
        bottom = row << self._grid.stride * (len(rows) - 1) if rows.stop < self._grid.height else 0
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
