"""The look of a picture tube: each row of units is a line of light, with a darker gap below it.

The light that a gap loses is given to the rest of its line, so colours keep their brightness. Those
near white have none to gain, and get fainter gaps instead, as a bright beam is a wide one.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from math import cos, pow, tau

from PIL import Image

from muimine.host.bands import bands
from muimine.mui.geometry import Rect

_GAMMA = 2.2
_GAP_OF_BLACK, _GAP_OF_WHITE = 0.66, 0.88  # What is left of a level in the middle of a gap.
_LEVELS = range(256)
_BAND_PIXELS = 200_000  # So many stay in the processor's cache, which nearly halves the time.


class Scanlines:
    """A copy of a canvas with scan lines, which is kept up to date part by part."""

    def __init__(self, size: tuple[int, int], scale: int) -> None:
        self._picture = Image.new("RGB", size)
        self._scale = scale
        self._lit, self._gap = (3 * levels for levels in _levels(scale))
        rows = bytes(round(255 * _depth(y, scale)) for y in range(size[1]))
        self._depths = Image.frombytes("L", (1, size[1]), rows).resize(
            size, Image.Resampling.NEAREST
        )

    def suits(self, canvas: Image.Image, scale: int) -> bool:
        return (canvas.size, scale) == (self._picture.size, self._scale)

    def update(self, canvas: Image.Image, changed: Sequence[Rect]) -> Image.Image:
        """The whole picture, once these parts of it have been taken afresh from the canvas."""
        for part in changed:
            for band in bands(part, _BAND_PIXELS):
                sharp = canvas.crop(band.box)
                self._picture.paste(sharp.point(self._lit), band.box)
                self._picture.paste(sharp.point(self._gap), band.box, self._depths.crop(band.box))
        return self._picture


def _depth(y: int, scale: int) -> float:
    """How far a row of pixels lies in a gap, from 0 to 1. The last row of a unit is deepest."""
    return pow((1 + cos(tau * (y + 1) / scale)) / 2, 1.5)


@cache
def _levels(scale: int) -> tuple[list[int], list[int]]:
    """What each level becomes at the heart of a line, and at the bottom of a gap."""
    depths = [_depth(y, scale) for y in range(scale)]

    def lit(level: int, gap: int) -> int:
        def light(heart: int) -> float:
            return sum(pow(heart + (gap - heart) * depth, _GAMMA) for depth in depths) / scale

        return bisect_left(_LEVELS, level**_GAMMA, level, 255, key=light)

    gaps = [
        round(level * (_GAP_OF_BLACK + (_GAP_OF_WHITE - _GAP_OF_BLACK) * level / 255))
        for level in _LEVELS
    ]
    return list(map(lit, _LEVELS, gaps)), gaps
