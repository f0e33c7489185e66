"""Workbench 3's window border: bevelled, and in the fill pen while its window is active."""

from __future__ import annotations

from muimine.mui.geometry import Extent, Rect
from muimine.mui.theme.border import Border, BorderLook, Part
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.pens import RGB, stands_out

_CLOSE, _GADGET = Extent(20, 16), Extent(24, 16)
_TITLE_MARGIN = 8
_TRIANGLE = """
    .........##
    .......##W#
    .....##WWW#
    ...##WWWWW#
    .##WWWWWWW#
    ###########
"""


def _paint(painter: Painter, border: Border, active: bool, pressed: Part | None) -> None:
    pens = painter.pens
    ground, ink = (pens.fill, pens.fill_text) if active else (pens.background, pens.text)
    painter.outline(border.rect, ground, border.bar.height)
    _edge(painter, border.inside.inset(-1, -1), pens.shadow, pens.shine)
    _edge(painter, border.rect, pens.shine, pens.shadow)
    for part, rect in border.parts().items():
        if not rect & painter.clip:
            continue
        lit, unlit = (pens.shadow, pens.shine) if part is pressed else (pens.shine, pens.shadow)
        _edge(painter, rect, lit, unlit)
        if part is Part.TITLE:
            border.paint_title(painter, rect.inset(_TITLE_MARGIN, 0), ink)
        elif stands_out(pens.shadow, ground):
            _symbol(painter, part, rect, pens.shadow, pens.shine if active else ground)
        else:
            _symbol(painter, part, rect, ink, ground)


def _edge(painter: Painter, rect: Rect, top_left: RGB, bottom_right: RGB) -> None:
    painter.outline(rect, bottom_right)
    painter.bevel(rect, top_left, bottom_right)


def _symbol(painter: Painter, part: Part, rect: Rect, line: RGB, light: RGB) -> None:
    if part is Part.CLOSE:
        painter.box(Rect(7, 4, 5, 8).stretched(_CLOSE, rect), light, line)
    elif part is Part.DEPTH:
        painter.box(Rect(4, 3, 11, 7).stretched(_GADGET, rect), painter.pens.background, line)
        painter.box(Rect(8, 6, 11, 7).stretched(_GADGET, rect), light, line)
    elif part is Part.ZOOM:
        painter.outline(Rect(5, 3, 13, 10).stretched(_GADGET, rect), line)
        painter.fill(small := Rect(5, 3, 7, 6).stretched(_GADGET, rect), line)
        painter.fill(small.inset(2, 1), light)
    else:
        painter.glyph(_TRIANGLE, rect, line, light)


BEVELLED_BORDER = BorderLook(
    bar_padding=3,
    side=4,
    bottom=2,
    sizer=Extent(18, 10),
    close_width=_CLOSE.width,
    right_gadgets={Part.DEPTH: _GADGET.width, Part.ZOOM: _GADGET.width},
    title_room=2 * _TITLE_MARGIN,
    paint=_paint,
)
