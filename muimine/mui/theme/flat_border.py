"""The flat style's window border: a plain band of colour as in rio, around a tag as in acme."""

from __future__ import annotations

from muimine.mui.geometry import Axis, Extent, Rect
from muimine.mui.theme.border import Border, BorderLook, Part
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.pens import RGB, mix
from muimine.mui.theme.roles import Ground

_BAND = 4
_GADGET_WIDTH = 18
_TITLE_MARGIN = 4


def _paint(painter: Painter, border: Border, active: bool, pressed: Part | None) -> None:
    pens, rect = painter.pens, border.rect
    band = mix(pens.fill, pens.text, 1 / 3) if active else mix(pens.fill, pens.background, 1 / 4)
    if not border.gadgets:
        painter.outline(rect, band)
        return
    painter.within(border.foot).ground(Ground.WINDOW, rect)
    painter.fill(border.bar, pens.shadow)
    painter.fill(tag := border.bar.trimmed(_BAND, _BAND, _BAND, 1), pens.bar)
    painter.outline(rect, band, _BAND)
    for part, place in border.parts().items():
        if part is Part.TITLE:
            border.paint_title(
                painter, (place & tag).inset(_TITLE_MARGIN, 0), pens.bar_text, active
            )
        elif part is Part.SIZE:
            for row in range(place.height):
                painter.fill(place.band(Axis.DOWN, row, 1).trimmed(left=place.width - row), band)
        else:
            side = tag.height * 2 // 3 | 1
            inside = pens.fill if part is pressed else pens.bar
            _symbol(painter, part, (place & tag).middle(side, side), inside)


def _symbol(painter: Painter, part: Part, square: Rect, inside: RGB) -> None:
    line, third = painter.pens.shadow, square.width // 3
    if part is Part.CLOSE:
        painter.box(square, inside, line, 2)
    elif part is Part.ZOOM:
        painter.box(square, inside, line)
        painter.fill(square.trimmed(right=square.width // 2, bottom=square.height // 2), line)
    else:
        painter.fill(square.trimmed(right=third, bottom=third), line)
        painter.box(square.trimmed(left=third, top=third), inside, line)


PLAIN_BORDER = BorderLook(
    bar_padding=_BAND + 3,
    side=_BAND,
    bottom=_BAND,
    sizer=Extent(14, 14),
    close_width=_GADGET_WIDTH + _BAND,
    right_gadgets={Part.DEPTH: _GADGET_WIDTH + _BAND, Part.ZOOM: _GADGET_WIDTH},
    title_room=2 * (_TITLE_MARGIN + _BAND),
    paint=_paint,
)
