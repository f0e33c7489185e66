"""Workbench 1.3's window border: flat and white, with a striped drag bar and two depth gadgets."""

from __future__ import annotations

from muimine.mui.geometry import Axis, Extent, Rect
from muimine.mui.theme.border import Border, BorderLook, Part
from muimine.mui.theme.painter import Painter, Pattern
from muimine.mui.theme.pens import RGB, readable
from muimine.mui.theme.roles import Ground

LINE = 2
"""The thickness of every line. The original's were two pixels wide or one tall, which was alike."""

_CLOSE, _TO_BACK, _TO_FRONT = Extent(28, 18), Extent(24, 18), Extent(29, 18)
_SIZER = Extent(16, 16)
_TITLE_MARGIN = 3
_LEAST_STRIPES = 16


def _paint(painter: Painter, border: Border, active: bool, pressed: Part | None) -> None:
    pens = painter.pens
    # The size gadget stands alone in its corner, and the window's own ground runs on beside it.
    painter.within(border.foot).ground(Ground.WINDOW, border.rect)
    painter.outline(border.rect, pens.bar, LINE)
    for part, rect in border.parts().items():
        if not rect & painter.clip:
            continue
        if part is Part.TITLE:
            _drag_bar(painter, rect, border, active)
        elif part is pressed:
            _gadget(painter, part, rect, pens.menu_lit, pens.menu_lit_text, pens.bar)
        else:
            solid = readable(pens.bar, pens.shadow, pens.bar_text)
            _gadget(painter, part, rect, pens.bar, pens.bar_text, solid)


def _drag_bar(painter: Painter, rect: Rect, border: Border, active: bool) -> None:
    pens, inner = painter.pens, rect.inset(_TITLE_MARGIN, 0)
    painter.fill(rect, pens.bar)
    border.paint_title(painter, inner, pens.bar_text)
    after_title = inner.trimmed(left=painter.font.text_width(border.title) + _TITLE_MARGIN)
    stripes = painter.theme.direction.place(after_title, inner)
    thickness = rect.height // 5
    edge = (rect.height - 3 * thickness) // 2
    for y in edge, rect.height - edge - thickness:
        painter.fill(stripes.band(Axis.DOWN, y, thickness), pens.bar_text)
    if not active:
        painter.pattern(rect, Pattern.DISABLED, pens.bar)


def _gadget(painter: Painter, part: Part, rect: Rect, paper: RGB, ink: RGB, solid: RGB) -> None:
    def box(shape: Rect) -> None:
        painter.box(shape, paper, ink, LINE)

    def divider(x: int) -> None:
        painter.fill(Rect(x, rect.y, LINE, rect.height - 1), ink)

    painter.fill(rect, paper)
    if part is Part.SIZE:
        box(Rect(2, 2, 6, 6).moved(*rect.origin))
        box(Rect(6, 6, 8, 8).moved(*rect.origin))
    elif part is Part.CLOSE:
        box(outer := Rect(8, 2, 14, 14).stretched(_CLOSE, rect))
        inset = (outer.width * 3 // 8, outer.height * 3 // 8)
        painter.fill(outer.inset(*inset), solid)
        divider(outer.x - 2 * LINE)
        divider(outer.right + LINE)
    else:
        drawn = _TO_BACK if part is Part.TO_BACK else _TO_FRONT
        behind, before = (Rect(*at, 14, 11).stretched(drawn, rect) for at in ((4, 2), (8, 5)))
        divider(rect.x)
        if part is Part.TO_BACK:
            box(behind)
            painter.fill(before, solid)
        else:
            painter.fill(behind, solid)
            box(before)
            divider(before.right + LINE)


STRIPED_BORDER = BorderLook(
    bar_padding=5,
    side=LINE,
    bottom=LINE,
    sizer=_SIZER,
    close_width=_CLOSE.width,
    right_gadgets={Part.TO_FRONT: _TO_FRONT.width, Part.TO_BACK: _TO_BACK.width},
    title_room=3 * _TITLE_MARGIN + _LEAST_STRIPES,
    paint=_paint,
)
