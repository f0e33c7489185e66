"""Intuition's window border: the title bar, its gadgets and the edges."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from muimine.mui.geometry import Axis, Extent, Point, Rect
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.pens import RGB, stands_out

_SIDE, _BOTTOM = 4, 2
_CLOSE_WIDTH, _GADGET_WIDTH = 20, 24
_SIZER = Extent(18, 10)
_TITLE_MARGIN = 8
_TRIANGLE = """
    .........##
    .......##W#
    .....##WWW#
    ...##WWWWW#
    .##WWWWWWW#
    ###########
"""


class Part(Enum):
    """A piece of a window's border that can be pressed."""

    CLOSE = auto()
    ZOOM = auto()
    DEPTH = auto()
    SIZE = auto()
    TITLE = auto()


class Border(NamedTuple):
    """The border of one window: where its parts lie, and how they look."""

    rect: Rect
    title: str
    gadgets: frozenset[Part]
    """With none, there is no title bar either, and the border is a plain edge."""
    font: Font

    @staticmethod
    def bar_height(font: Font) -> int:
        """Of a title bar, and of the screen's bar."""
        return font.height + 3

    @property
    def inside(self) -> Rect:
        if not self.gadgets:
            return self.rect.inset(1, 1)
        bottom = _SIZER.height if Part.SIZE in self.gadgets else _BOTTOM
        return self.rect.trimmed(_SIDE, self.bar_height(self.font), _SIDE, bottom)

    @property
    def least_width(self) -> int:
        """The width at which the whole title shows."""
        if not self.gadgets:
            return 0
        spare = self.parts()[Part.TITLE].width - 2 * _TITLE_MARGIN
        return self.rect.width - spare + self.font.text_width(self.title)

    def parts(self) -> dict[Part, Rect]:
        if not self.gadgets:
            return {}
        bar, parts = self.rect.band(Axis.DOWN, 0, self.bar_height(self.font)), {}
        if Part.CLOSE in self.gadgets:
            parts[Part.CLOSE] = bar.band(Axis.ACROSS, 0, _CLOSE_WIDTH)
            bar = bar.trimmed(left=_CLOSE_WIDTH)
        for part in Part.DEPTH, Part.ZOOM:
            if part in self.gadgets:
                bar = bar.trimmed(right=_GADGET_WIDTH)
                parts[part] = bar.band(Axis.ACROSS, bar.width, _GADGET_WIDTH)
        if Part.SIZE in self.gadgets:
            parts[Part.SIZE] = Rect(
                self.rect.right - _SIZER.width, self.rect.bottom - _SIZER.height, *_SIZER
            )
        return parts | {Part.TITLE: bar}

    def part_at(self, point: Point) -> Part | None:
        return next((part for part, rect in self.parts().items() if rect.holds(point)), None)

    def paint(self, painter: Painter, active: bool, pressed: Part | None) -> None:
        pens = painter.pens
        ground, ink = (pens.fill, pens.fill_text) if active else (pens.background, pens.text)
        painter.outline(self.rect, ground, self.bar_height(self.font))
        _box(painter, self.inside.inset(-1, -1), pens.shadow, pens.shine)
        _box(painter, self.rect, pens.shine, pens.shadow)
        for part, rect in self.parts().items():
            if not rect & painter.clip:
                continue
            lit, unlit = (pens.shadow, pens.shine) if part is pressed else (pens.shine, pens.shadow)
            _box(painter, rect, lit, unlit)
            if part is Part.TITLE:
                painter.text(self.title, rect.trimmed(left=_TITLE_MARGIN, right=2), colour=ink)
            elif stands_out(pens.shadow, ground):
                _paint_symbol(painter, part, rect, pens.shadow, pens.shine if active else ground)
            else:
                _paint_symbol(painter, part, rect, ink, ground)


def _box(painter: Painter, rect: Rect, top_left: RGB, bottom_right: RGB) -> None:
    painter.outline(rect, bottom_right)
    painter.bevel(rect, top_left, bottom_right)


def _paint_symbol(painter: Painter, part: Part, rect: Rect, line: RGB, light: RGB) -> None:
    pens = painter.pens

    def box(x: int, y: int, width: int, height: int, inside: RGB) -> None:
        shape = Rect(rect.x + x, rect.y + y, width, height)
        painter.fill(shape, inside)
        painter.outline(shape, line)

    if part is Part.CLOSE:
        box(7, 4, 5, 8, light)
    elif part is Part.DEPTH:
        box(4, 3, 11, 7, pens.background)
        box(8, 6, 11, 7, light)
    elif part is Part.ZOOM:
        painter.outline(Rect(rect.x + 5, rect.y + 3, 13, 10), line)
        box(5, 3, 7, 6, line)
        box(6, 3, 5, 6, light)
    else:
        painter.glyph(_TRIANGLE, rect, line, light)
