"""The base of gadgets that show a picture at the monitor's own resolution."""

from __future__ import annotations

from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits, fixed
from muimine.mui.geometry import Extent, Rect
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.roles import Frame


class Well(Gadget):
    """A frame that fits tightly around a picture of any number of pixels.

    A subclass gives `picture_size`, and its `draw` gets a painter that works in pixels.
    """

    frame = Frame.WELL

    @property
    def picture_size(self) -> Extent:
        """In pixels."""
        raise NotImplementedError

    @property
    def pixels(self) -> Rect:
        """Where the picture shows."""
        room = self.inner.in_pixels(self.screen.scale)
        return Rect(*room.origin, *self.picture_size) & room

    def measure(self) -> Limits:
        return Limits(*map(fixed, self.picture_size.in_units(self.screen.scale)))

    def paint(self, painter: Painter) -> None:
        if self.rect & painter.clip:
            unit = painter.scale
            framed = self.pixels.inset(-unit, -unit)
            painter = painter.in_pixels().within(framed)
            painter.theme.paint_well(painter, framed, unit)
            self.draw(painter)

    def redraw_pixels(self, pixels: Rect) -> None:
        self.redraw(pixels.in_units(self.screen.scale) & self.rect)
