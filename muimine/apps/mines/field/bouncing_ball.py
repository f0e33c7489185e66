"""A win, celebrated: a ball drops into the field, bounces about in it, and falls out."""

from __future__ import annotations

from functools import cached_property
from itertools import pairwise
from math import sqrt

from muimine.apps.mines.field.ball import PHASES, Ball, extent_with_shadow
from muimine.apps.mines.field.view import FieldView
from muimine.mui.geometry import NOWHERE, Rect
from muimine.mui.theme.painter import Painter

_DURATION_MS = 2800
_HOPS = 0.92, 0.62, 0.36
"""The height of each after the first fall, as a share of the room above the ball."""
_SHARE_OF_FIELD = 0.4
_LEAST_UNITS = 40
_MOST_DIAMETERS, _MOST_CROSSINGS = 5.5, 2.5  # How far it travels sideways.
_SQUARES_SPUN = 22


class BouncingBall:
    """The animation of a win. It keeps within the field, clear of the counters and the face."""

    duration_ms = _DURATION_MS

    def __init__(self, field: FieldView) -> None:
        self._field, self._room = field, field.pixels
        side, least = min(self._room.extent), _LEAST_UNITS * field.screen.scale
        self._diameter = max(round(side * _SHARE_OF_FIELD), min(least, side * 3 // 4), 1)
        self.pixels, self._phase = NOWHERE, 0

    def show(self, ms: int) -> None:
        room, diameter, progress = self._room, self._diameter, ms / _DURATION_MS
        width = max(1, room.width - diameter)
        crossings = min(_MOST_CROSSINGS, _MOST_DIAMETERS * diameter / width)
        across = 1 - abs(1 - crossings * progress % 2)
        size = extent_with_shadow(diameter)
        height = _height(progress, room.height - diameter, size.height)
        self.clear()
        self.pixels = Rect(
            room.x + round(across * width), room.bottom - diameter - round(height), *size
        )
        # The spin follows its place, and so turns about whenever it meets a wall.
        self._phase = round(across / crossings * _SQUARES_SPUN * PHASES / 2)
        self._field.redraw_pixels(self.pixels)

    def paint(self, painter: Painter) -> None:
        if self.pixels & painter.clip:
            painter.picture(self._ball.picture(self._phase), self.pixels.origin)

    def clear(self) -> None:
        self._field.redraw_pixels(self.pixels)

    @cached_property
    def _ball(self) -> Ball:
        """It starts out of sight, so the frame that shows the win does not wait for this."""
        return Ball(self._diameter)


def _height(progress: float, headroom: int, beyond: int) -> float:
    """Above the floor. It begins `beyond` the top of the room, and ends as far below the floor.

    Gravity is such that a fall from a height of h takes the square root of h.
    """
    start, *hops = (sqrt(height) for height in (headroom + beyond, *(headroom * h for h in _HOPS)))
    last_fall = sqrt(hops[-1] ** 2 + beyond)
    time = progress * (start + 2 * sum(hops) - hops[-1] + last_fall)
    # From here on, the time is counted from the top of the present arc.
    for fall, rise in pairwise((start, *hops)):
        if time < fall:
            return fall**2 - time**2
        time -= fall + rise
    return hops[-1] ** 2 - time**2
