"""A window's border: where its title bar, gadgets and edges lie, in any style."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from muimine.mui.geometry import Axis, Extent, Point, Rect
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.pens import RGB

_USUAL_FONT_HEIGHT = 13


class Part(Enum):
    """A piece of a window's border that can be pressed."""

    CLOSE = auto()
    ZOOM = auto()
    DEPTH = auto()
    TO_BACK = auto()
    """This and the next stand for DEPTH, in a style that has a gadget for each way."""
    TO_FRONT = auto()
    SIZE = auto()
    TITLE = auto()

    @property
    def asked_for_as(self) -> Part:
        """What a window lists among its `gadgets` to get this part."""
        return Part.DEPTH if self in (Part.TO_BACK, Part.TO_FRONT) else self


class BorderLook(NamedTuple):
    """How a style measures and draws the borders of windows."""

    bar_padding: int
    """How much taller than the font a title bar is, and the screen's bar."""
    side: int
    bottom: int
    sizer: Extent
    close_width: int
    right_gadgets: Mapping[Part, int]
    """With their widths, from the right edge inwards. Widths grow with a tall font."""
    title_room: int
    """The least that the drag bar has to spare beside the title."""
    paint: Callable[[Painter, Border, bool, Part | None], None]
    """It is also told whether the window is active, and which part is pressed."""


class Border(NamedTuple):
    """The border of one window, and where its parts lie."""

    rect: Rect
    title: str
    gadgets: frozenset[Part]
    """With none, there is no title bar either, and the border is a plain edge."""
    font: Font
    look: BorderLook

    @property
    def bar(self) -> Rect:
        return self.rect.band(Axis.DOWN, 0, self.font.height + self.look.bar_padding)

    @property
    def inside(self) -> Rect:
        if not self.gadgets:
            return self.rect.inset(1, 1)
        look = self.look
        bottom = look.sizer.height if Part.SIZE in self.gadgets else look.bottom
        return self.rect.trimmed(look.side, self.font.height + look.bar_padding, look.side, bottom)

    @property
    def foot(self) -> Rect:
        """All that lies below the inside."""
        return self.rect.trimmed(top=self.inside.bottom - self.rect.y)

    @property
    def least_width(self) -> int:
        """The width at which the whole title shows."""
        if not self.gadgets:
            return 0
        spare = self.parts()[Part.TITLE].width - self.look.title_room
        return self.rect.width - spare + self.font.text_width(self.title)

    def parts(self) -> dict[Part, Rect]:
        if not self.gadgets:
            return {}
        look, bar, parts = self.look, self.bar, {}
        usual = _USUAL_FONT_HEIGHT + look.bar_padding
        height = max(usual, bar.height)
        if Part.CLOSE in self.gadgets:
            parts[Part.CLOSE] = bar.band(Axis.ACROSS, 0, look.close_width * height // usual)
            bar = bar.trimmed(left=parts[Part.CLOSE].width)
        for part, usual_width in look.right_gadgets.items():
            if part.asked_for_as in self.gadgets:
                bar = bar.trimmed(right=(width := usual_width * height // usual))
                parts[part] = bar.band(Axis.ACROSS, bar.width, width)
        if Part.SIZE in self.gadgets:
            width, height = look.sizer
            parts[Part.SIZE] = Rect(self.rect.right - width, self.rect.bottom - height, *look.sizer)
        return parts | {Part.TITLE: bar}

    def part_at(self, point: Point) -> Part | None:
        return next((part for part, rect in self.parts().items() if rect.holds(point)), None)

    def paint_title(self, painter: Painter, room: Rect, ink: RGB, bold: bool = False) -> None:
        """The title follows the language's direction. The gadgets stay where hands expect them."""
        title = self.font.shorten(self.title, room.width)
        painter.text(title, room, painter.theme.direction.align(), ink, bold=bold)

    def paint(self, painter: Painter, active: bool, pressed: Part | None) -> None:
        self.look.paint(painter, self, active, pressed)
