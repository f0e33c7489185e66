"""A field with someone else's pointer on it, and the path that the pointer has just taken."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw

from muimine.desktop.field_view import FieldView
from muimine.mines.record import TRAIL_UNITS, Sample
from muimine.mui.geometry import NOWHERE, Point, Rect
from muimine.mui.painter import Painter
from muimine.mui.pointer import arrow

_CORE, _EDGE = (0xFF, 0xE0, 0x30), (0, 0, 0)  # Light within dark shows on any skin.


class ReplayField(FieldView):
    path: Sequence[Sample] = ()
    """It ends at the pointer."""

    def show_path(self, path: Sequence[Sample]) -> None:
        if path != self.path:
            self.redraw(self._reach())
            self.path = path
            self.redraw(self._reach())

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if not (reach := self._reach()) & painter.clip:
            return
        painter, points = painter.within(reach), self._points()
        line = Image.new("1", reach.extent)
        ImageDraw.Draw(line).line([(x - reach.x, y - reach.y) for x, y in points], 1)
        for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
            painter.stencil(line, reach.moved(dx, dy).origin, _EDGE)
        painter.stencil(line, reach.origin, _CORE)
        painter.picture(_blue_arrow(), points[-1])

    def _points(self) -> list[Point]:
        return [self.point_at(x / TRAIL_UNITS, y / TRAIL_UNITS) for _, x, y in self.path]

    def _reach(self) -> Rect:
        """All that the path and the pointer cover."""
        if not self.path:
            return NOWHERE
        xs, ys = zip(*self._points(), strict=True)
        width, height = arrow().size
        bounds = Rect(min(xs), min(ys), max(xs) - min(xs) + width, max(ys) - min(ys) + height)
        return bounds.inset(-1, -1) & self.inner


@cache
def _blue_arrow() -> Image.Image:
    """Not to be taken for the user's own red one."""
    red, green, blue, alpha = arrow().split()
    return Image.merge("RGBA", (blue, green, red, alpha))
