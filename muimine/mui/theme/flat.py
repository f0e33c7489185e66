"""The look of Plan 9's rio and acme: pastel, flat, and ruled with thin lines."""

from __future__ import annotations

from collections.abc import Mapping

from muimine.mui.geometry import Axis, Extent, Point, Rect
from muimine.mui.theme.flat_border import PLAIN_BORDER
from muimine.mui.theme.painter import Painter, Pattern
from muimine.mui.theme.pens import RGB, make_pens, mix, readable
from muimine.mui.theme.pointer import Pointer, drawn_pointer
from muimine.mui.theme.roles import Frame, Ground, Symbol
from muimine.mui.theme.theme import FrameLook, ScrollerLook, Theme
from muimine.mui.theme.workbench3 import WORKBENCH_3

_BLACK, _WHITE = (0, 0, 0), (0xFF, 0xFF, 0xFF)
_PALE_GREEN, _GREEN, _DARK_GREEN = (0xEA, 0xFF, 0xEA), (0x88, 0xCC, 0x88), (0x44, 0x88, 0x44)
_OWN_PENS = {
    "background": (0xFF, 0xFF, 0xEA),
    "shadow": (0x88, 0x88, 0xCC),
    "text": _BLACK,
    "fill": (0x9E, 0xEE, 0xEE),
    "halfshadow": (0xEE, 0xEE, 0x9E),
    "mark": (0x55, 0xAA, 0xAA),
    "backdrop": (0x77, 0x77, 0x77),
}
_POINTER = """
    WWWWWWWWWWWW...
    W##########W...
    W#########W....
    W########W.....
    W#######W......
    W########W.....
    W#########W....
    W##########W...
    W###W#######W..
    W##W.W#######W.
    W#W...W#######W
    WW.....W#####W.
    ........W###W..
    .........W#W...
    ..........W....
"""


def flat_theme(given: Mapping[str, RGB]) -> Theme:
    """Lines are in the shadow pen, and tags and buttons in the bar's."""
    pens = make_pens(given, _OWN_PENS)
    line = readable(pens.background, pens.shadow, mix(pens.text, pens.background, 1 / 2), enough=70)
    pens = pens._replace(
        shadow=line,
        bar=mix(pens.paper, pens.fill, 2 / 9),
        menu=_PALE_GREEN,
        menu_text=_BLACK,
        menu_lit=_DARK_GREEN,
        menu_lit_text=_PALE_GREEN,
        ring=mix(pens.fill, pens.text, 1 / 2),
    )
    return _THEME._replace(pens=pens)


def _button(painter: Painter, rect: Rect, pressed: bool) -> None:
    pens = painter.pens
    painter.box(rect, pens.fill if pressed else pens.bar, pens.shadow)


def _box(painter: Painter, rect: Rect, _: bool) -> None:
    painter.box(rect, painter.pens.background, painter.pens.shadow)


def _string(painter: Painter, rect: Rect, _: bool) -> None:
    painter.box(rect, painter.pens.paper, painter.pens.shadow)


def _outline(painter: Painter, rect: Rect, _: bool) -> None:
    painter.outline(rect, painter.pens.shadow)


def _tab(painter: Painter, rect: Rect, chosen: bool) -> None:
    if chosen:
        painter.within(rect).outline(rect.trimmed(bottom=-1), painter.pens.shadow)
    else:
        _button(painter, rect.trimmed(2, 2, 2), False)


def _bar(painter: Painter, rect: Rect) -> None:
    painter.fill(rect, painter.pens.shadow)
    painter.fill(rect.trimmed(bottom=1), painter.pens.bar)


def _rule(painter: Painter, rect: Rect) -> None:
    thin = rect._replace(height=1) if rect.width > rect.height else rect._replace(width=1)
    painter.fill(thin, painter.pens.shadow)


def _track(painter: Painter, rect: Rect, knob: Rect, _: Axis) -> None:
    pens = painter.pens
    painter.box(rect, mix(pens.halfshadow, pens.text, 1 / 3), pens.shadow)
    painter.fill(knob, pens.background)


_THEME = WORKBENCH_3._replace(
    frames={
        **WORKBENCH_3.frames,
        Frame.BUTTON: FrameLook(Extent(3, 2), _button),
        Frame.TEXT: FrameLook(Extent(3, 2), _box),
        Frame.MESSAGE: FrameLook(Extent(0, 0), lambda *_: None),
        Frame.STRING: FrameLook(Extent(4, 3), _string),
        Frame.LIST: FrameLook(Extent(1, 2), _box),
        Frame.DRAG_LIST: FrameLook(Extent(1, 2), _box),
        Frame.GROUP: FrameLook(Extent(6, 6), _outline),
        Frame.PANEL: FrameLook(Extent(6, 3), lambda *_: None),
        Frame.PAGE: FrameLook(Extent(8, 8), _outline),
        Frame.TAB: FrameLook(Extent(10, 3), _tab),
        Frame.WELL: FrameLook(Extent(1, 1), _box),
        Frame.MENU: FrameLook(Extent(4, 4), lambda p, r, _: p.box(r, p.pens.menu, _GREEN, 2)),
        Frame.POPUP: FrameLook(Extent(2, 2), _button),
    },
    backgrounds={
        **WORKBENCH_3.backgrounds,
        Ground.BAR: _bar,
        Ground.REQUESTER: lambda p, rect: p.fill(rect, p.pens.background),
        Ground.SLIDER: lambda p, rect: p.fill(rect, p.pens.halfshadow),
        Ground.SEPARATOR: lambda p, rect: p.fill(rect.trimmed(top=1), _GREEN),
        Ground.GROOVE: _rule,
        Ground.RIDGE: _rule,
        Ground.DISABLED: lambda p, rect: p.pattern(rect, Pattern.CHEQUER, p.pens.background),
    },
    symbols={
        **WORKBENCH_3.symbols,
        Symbol.CYCLE: "......... ######### .#######. ..#####.. ...###... ....#....",
    },
    small_symbols={**WORKBENCH_3.small_symbols, Symbol.CYCLE: "####### .#####. ..###.. ...#..."},
    border=PLAIN_BORDER,
    scroller=ScrollerLook(13, 0, Extent(2, 2), _track, lambda *_: None),
    paint_well=lambda p, rect, pen: p.outline(rect, p.pens.shadow, pen),
    requester_pens=lambda pens: pens,
    pointer=Pointer(drawn_pointer(_POINTER, {"#": _BLACK, "W": _WHITE}), Point(1, 1)),
    textured=False,
)
