"""The picture of a chequered ball with its shadow, drawn afresh for each size."""

from __future__ import annotations

from itertools import product
from math import cos, pi, radians, sin

from PIL import Image, ImageChops, ImageDraw

from muimine.mui.geometry import Extent
from muimine.mui.theme.pens import RGB

PHASES = 16
"""So many steps of spin bring the pattern back to where it began."""

_RED, _WHITE, _RIM = (0xEE, 0x11, 0x11), (0xFF, 0xFF, 0xFF), (0x22, 0x00, 0x11)
_SHADE, _SHADOW = (0x30, 0x10, 0x50), (0, 0, 0x10, 0x68)
_BANDS = 8  # Of squares, from pole to pole and across the side that shows.
_TILT = radians(17)
_EDGE_STEPS = 4
_SAMPLES = 2  # Each way, for each pixel: no edge is jagged, and none is softer than one pixel.
_SHADOW_OFFSET = 0.2, 0.07
# Discs that close in on the light: the middle and radius of each, in radii, and the shade within.
_SHADES = (0, 1, 96), (-0.09, 0.98, 60), (-0.19, 0.93, 26), (-0.28, 0.78, 0)


def extent_with_shadow(diameter: int) -> Extent:
    """The size of a ball's pictures, in which the ball is at the top left."""
    return Extent(*(diameter + round(diameter * share) for share in _SHADOW_OFFSET))


class Ball:
    """A red and white ball of one size. It keeps each picture of its spin, once that is drawn."""

    def __init__(self, diameter: int) -> None:
        size = extent_with_shadow(diameter)
        self._radius = diameter * _SAMPLES / 2
        self._disc = self._mask((0, 1, 255))
        self._shadow = Image.new("RGBA", size)
        self._shadow.paste(_SHADOW, (size.width - diameter, size.height - diameter), self._disc)
        # The light does not turn with the ball, so each colour is shaded once and for all.
        self._red, self._white = self._shaded(_RED), self._shaded(_WHITE)
        self._pictures: dict[int, Image.Image] = {}

    def picture(self, phase: int) -> Image.Image:
        phase %= PHASES
        if phase not in self._pictures:
            picture = self._pictures[phase] = self._shadow.copy()
            picture.alpha_composite(Image.composite(self._red, self._white, self._squares(phase)))
        return self._pictures[phase]

    def _shaded(self, colour: RGB) -> Image.Image:
        """A plain ball, with a dark rim that sets it off from a field full of flags."""
        ball, inside = Image.new("RGB", self._disc.size, colour), 1 - max(0.025, 2 / self._radius)
        ball.paste(_SHADE, mask=self._mask(*_SHADES))
        ball.paste(_RIM, mask=ImageChops.invert(self._mask((0, inside, 255))))
        ball.putalpha(self._disc)
        return ball

    def _mask(self, *discs: tuple[float, float, int]) -> Image.Image:
        mask, unit = self._blank(), self._radius
        for middle, radius, level in discs:
            near, far = (1 + middle - radius) * unit, (1 + middle + radius) * unit - 1
            ImageDraw.Draw(mask).ellipse((near, near, max(near, far), max(near, far)), level)
        return mask.reduce(_SAMPLES)

    def _squares(self, phase: int) -> Image.Image:
        """A mask of the red ones."""
        mask, spin = self._blank(), 2 * phase / PHASES
        draw = ImageDraw.Draw(mask)
        for row, column in product(range(_BANDS), range(-2, _BANDS)):
            west, east = max(0, column + spin), min(_BANDS, column + spin + 1)
            if (row + column) % 2 and west < east:
                downs = [row + step / _EDGE_STEPS for step in range(_EDGE_STEPS + 1)]
                left = [self._point(west, down) for down in downs]
                right = [self._point(east, down) for down in reversed(downs)]
                draw.polygon(left + right, 255)
        return mask.reduce(_SAMPLES)

    def _point(self, across: float, down: float) -> tuple[float, float]:
        """Where a place on the ball shows, given in squares from its western edge and its pole."""
        longitude, latitude = across * pi / _BANDS, down * pi / _BANDS
        x, y = -cos(longitude) * sin(latitude), -cos(latitude)
        x, y = x * cos(_TILT) - y * sin(_TILT), x * sin(_TILT) + y * cos(_TILT)
        return (1 + x) * self._radius, (1 + y) * self._radius

    def _blank(self) -> Image.Image:
        return Image.new("L", (round(2 * self._radius),) * 2)
