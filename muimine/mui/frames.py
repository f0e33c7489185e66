"""The frames that MUI draws around gadgets."""

from __future__ import annotations

from enum import Enum, auto

from muimine.mui.geometry import Extent, Rect
from muimine.mui.painter import Painter


class Frame(Enum):
    NONE = auto()
    BUTTON = auto()
    TEXT = auto()
    STRING = auto()
    GROUP = auto()
    PANEL = auto()
    """A group frame with less padding above and below."""
    WELL = auto()
    """A text frame with no padding, for pictures."""

    @property
    def margin(self) -> Extent:
        """The frame's thickness plus its padding, on each side."""
        return _MARGINS[self]


_MARGINS = {
    Frame.NONE: Extent(0, 0),
    Frame.BUTTON: Extent(3, 2),
    Frame.TEXT: Extent(3, 2),
    Frame.STRING: Extent(4, 3),
    Frame.GROUP: Extent(6, 6),
    Frame.PANEL: Extent(6, 3),
    Frame.WELL: Extent(1, 1),
}


def paint_frame(painter: Painter, frame: Frame, rect: Rect, pressed: bool = False) -> None:
    if frame is Frame.NONE:
        return
    pens = painter.pens
    painter.fill(rect, pens.fill if pressed else pens.background)
    raised = frame in (Frame.BUTTON, Frame.STRING) and not pressed
    lit, unlit = (pens.shine, pens.shadow) if raised else (pens.shadow, pens.shine)
    if frame in (Frame.STRING, Frame.GROUP, Frame.PANEL):
        painter.outline(rect.trimmed(right=1, bottom=1), lit)
        painter.outline(rect.trimmed(left=1, top=1), unlit)
        painter.fill(rect._replace(height=1), lit)
        painter.fill(rect._replace(width=1), lit)
    else:
        painter.bevel(rect, lit, unlit)
