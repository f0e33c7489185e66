"""A field with someone else's pointer on it, and the path that the pointer has just taken."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw

from muimine.apps.mines.field.view import FieldView
from muimine.mines.record import TRAIL_UNITS, TrailPoint
from muimine.mui.geometry import NOWHERE, Point, Rect
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.pointer import arrow

_CORE, _EDGE = (0xFF, 0xE0, 0x30), (0, 0, 0)  # Light within dark shows on any skin.


class ReplayField(FieldView):
    """A field view that also shows a recorded pointer and its recent path."""

    path: Sequence[TrailPoint] = ()
    """It ends at the pointer."""

    def show_path(self, path: Sequence[TrailPoint]) -> None:
        if path != self.path:
            self.redraw_pixels(self._reach())
            self.path = path
            self.redraw_pixels(self._reach())

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if not (reach := self._reach()) & painter.clip:
            return
        painter, points, scale = painter.within(reach), self._points(), self.screen.scale
        for colour, width in (_EDGE, 3 * scale), (_CORE, scale):
            line = Image.new("1", reach.extent)
            ImageDraw.Draw(line).line([(x - reach.x, y - reach.y) for x, y in points], 1, width)
            painter.stencil(line, reach.origin, colour)
        painter.picture(_blue_arrow(scale), points[-1])

    def _points(self) -> list[Point]:
        return [self.pixel_at(x / TRAIL_UNITS, y / TRAIL_UNITS) for _, x, y in self.path]

    def _reach(self) -> Rect:
        """All that the path and the pointer cover."""
        if not self.path:
            return NOWHERE
        xs, ys = zip(*self._points(), strict=True)
        width, height = arrow(scale := self.screen.scale).size
        bounds = Rect(min(xs), min(ys), max(xs) - min(xs) + width, max(ys) - min(ys) + height)
        return bounds.inset(-2 * scale, -2 * scale) & self.pixels


@cache
def _blue_arrow(scale: int) -> Image.Image:
    """Not to be taken for the user's own red one."""
    red, green, blue, alpha = arrow(scale).split()
    return Image.merge("RGBA", (blue, green, red, alpha))
