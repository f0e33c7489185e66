"""The frames of a mine going off: the skin's, or else ours in the skin's own colours."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, cos, dist, sin, sqrt, tau
from typing import NamedTuple

from PIL import Image, ImageDraw

from muimine.content.skins.loaded import Imagery
from muimine.mines.tiles import Tile
from muimine.mui.theme.pens import RGB

_MOST_FRAMES = 32  # There is no time to show more.
_SOOT, _RED, _ORANGE = (0x10, 0x10, 0x10), (0xD0, 0x20, 0x10), (0xFF, 0x88, 0x10)
_YELLOW, _WHITE, _SMOKE = (0xFF, 0xE0, 0x40), (0xFF, 0xFF, 0xFF), (0xA0, 0xA0, 0xA0)
_UNEVEN = 1, 0.72, 0.95, 0.66, 1.05, 0.8, 0.88
"""The size of each spike or puff on the way round. Equal ones would look like a flower."""


class _Star(NamedTuple):
    """Lengths are fractions of the way from the middle of a cell to its edge."""

    colour: RGB
    tips: float
    dips: float

    def draw(self, pen: _Pen) -> None:
        reaches = [reach for size in _UNEVEN for reach in (self.tips * sqrt(size), self.dips)]
        corners = [pen.at(reach, n / len(reaches)) for n, reach in enumerate(reaches)]
        pen.draw.polygon(corners, pen.ink(self.colour))


class _Puffs(NamedTuple):
    """A ring of discs."""

    colour: RGB
    reach: float
    radius: float
    turn: float = 0

    def draw(self, pen: _Pen) -> None:
        for n, size in enumerate(_UNEVEN):
            x, y = pen.at(self.reach, (n + self.turn) / len(_UNEVEN))
            radius = self.radius * size * min(pen.middle)
            box = x - radius, y - radius, x + radius, y + radius
            pen.draw.ellipse([round(side) for side in box], pen.ink(self.colour))


# A flash, a fireball, and smoke that clears from the middle.
_DRAWINGS: Sequence[Sequence[_Star | _Puffs]] = (
    (_Star(_RED, 1.05, 0.6), _Star(_YELLOW, 0.8, 0.42), _Star(_WHITE, 0.45, 0.3)),
    (
        _Star(_SOOT, 1.5, 0.85),
        _Star(_RED, 1.35, 0.72),
        _Star(_YELLOW, 1.05, 0.52),
        _Star(_WHITE, 0.7, 0.36),
    ),
    (
        _Puffs(_SOOT, 0.6, 0.46, 0.5),
        _Puffs(_RED, 0.56, 0.36, 0.5),
        _Puffs(_ORANGE, 0.48, 0.32, 0.5),
        _Star(_YELLOW, 0.8, 0.42),
        _Star(_WHITE, 0.48, 0.24),
    ),
    (
        _Puffs(_SOOT, 0.68, 0.44, 0.5),
        _Puffs(_RED, 0.64, 0.34, 0.5),
        _Puffs(_ORANGE, 0.42, 0.32, 0.4),
        _Puffs(_YELLOW, 0.2, 0.2, 2),
    ),
    (
        _Puffs(_SOOT, 0.74, 0.38, 0.5),
        _Puffs(_RED, 0.72, 0.28, 0.5),
        _Puffs(_ORANGE, 0.66, 0.16, 0.45),
    ),
    (_Puffs(_SMOKE, 0.84, 0.22, 0.5), _Puffs(_ORANGE, 0.72, 0.08, 0.5)),
    (_Puffs(_SMOKE, 0.98, 0.1, 0.5),),
)


class _Pen:
    """Draws on a clear picture of a tile's size, in the nearest colours of a palette."""

    def __init__(self, size: tuple[int, int], palette: Sequence[RGB]) -> None:
        self.image = Image.new("RGBA", size)
        self.draw = ImageDraw.Draw(self.image)
        self.middle = (size[0] - 1) / 2, (size[1] - 1) / 2
        self._palette = palette

    def at(self, reach: float, turn: float) -> tuple[float, float]:
        x, y = self.middle
        return x + reach * x * cos(turn * tau), y + reach * y * sin(turn * tau)

    def ink(self, wanted: RGB) -> RGB:
        return min(self._palette, key=lambda colour: dist(colour, wanted))


def explosion_frames(imagery: Imagery) -> Sequence[Image.Image]:
    """Pictures to be laid over a mine, one after another."""
    if frames := imagery.explosion:
        return frames[:: ceil(len(frames) / _MOST_FRAMES)]
    size, palette = imagery.field[0].size, _palette(imagery.field[Tile.FLAG : Tile.OPEN])
    pens = [_Pen(size, palette) for _ in _DRAWINGS]
    for pen, shapes in zip(pens, _DRAWINGS, strict=True):
        for shape in shapes:
            shape.draw(pen)
    return [pen.image for pen in pens]


def _palette(tiles: Sequence[Image.Image]) -> list[RGB]:
    """The colours of some tiles. A sample will do, since a tile may be a large photograph."""
    samples = (tile.resize((32, 32), Image.Resampling.NEAREST).convert("RGB") for tile in tiles)
    values = b"".join(sample.tobytes() for sample in samples)
    return sorted(set(zip(values[::3], values[1::3], values[2::3], strict=True)))
