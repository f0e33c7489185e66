"""A loss that spreads: the mines go off in a ring that widens from the fatal one."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from math import dist
from operator import attrgetter
from typing import NamedTuple

from muimine.apps.mines.field.explosion import explosion_frames
from muimine.apps.mines.field.tiles import FIRST_FRAME
from muimine.apps.mines.field.view import FieldView
from muimine.mines.grid import Cell
from muimine.mines.tiles import Tile
from muimine.mui.theme.painter import Painter

_LONGEST_SPREAD_MS = 1000
_SLOWEST_CELL_MS = 110
_EXPLOSION_MS = 480


class _Secret(NamedTuple):
    """A cell that the loss gives away: a mine, or a flag that was wrong."""

    distance: float
    cell: Cell
    before: int
    after: int


class Shockwave:
    """The animation of a loss. It hides the mines that are in view, and then sets them off."""

    def __init__(self, field: FieldView, fatal: Cell) -> None:
        self._field = field
        self._frames = len(explosion_frames(field.imagery))
        self._secrets = sorted(_secrets(field, fatal))
        reach = self._secrets[-1].distance if self._secrets else 1
        self._cell_ms = min(_SLOWEST_CELL_MS, _LONGEST_SPREAD_MS / reach)
        self._settled = 0
        """How many of the secrets the ring has left behind."""
        self.duration_ms = round(reach * self._cell_ms) + _EXPLOSION_MS
        field.disguise((secret.cell, secret.before) for secret in self._secrets)

    def show(self, ms: int) -> None:
        ring = self._secrets[self._settled : self._reached_by(ms)]
        self._settled = self._reached_by(ms - _EXPLOSION_MS)
        self._field.disguise((secret.cell, self._tile(secret, ms)) for secret in ring)

    def paint(self, painter: Painter) -> None:
        """It is all in the cells."""

    def clear(self) -> None:
        self._field.drop_disguises()

    def _reached_by(self, ms: int) -> int:
        return bisect_right(self._secrets, ms / self._cell_ms, key=attrgetter("distance"))

    def _tile(self, secret: _Secret, ms: int) -> int:
        # Rounded up, so that a secret has surely finished by the time that it counts as settled.
        age = int(ms - secret.distance * self._cell_ms) + 1
        if secret.after == Tile.MINE and age < _EXPLOSION_MS:
            return FIRST_FRAME + age * self._frames // _EXPLOSION_MS
        return secret.after


def _secrets(field: FieldView, fatal: Cell) -> Iterator[_Secret]:
    game = field.contents.game
    rows = zip(
        field.tiles_in_view(game._replace(exploded=None)), field.tiles_in_view(game), strict=True
    )
    for y, (before, after) in enumerate(rows, field.corner.y):
        for x, (old, new) in enumerate(zip(before, after, strict=True), field.corner.x):
            if old != new and (cell := Cell(x, y)) != fatal:
                yield _Secret(dist(cell, fatal), cell, old, new)
