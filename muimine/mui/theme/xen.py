"""MUI's XEN look, made for MagicWB's eight colours: black outlines around soft bevels."""

from __future__ import annotations

from collections.abc import Mapping

from muimine.mui.geometry import Axis, Extent, Rect
from muimine.mui.theme.painter import Painter, Pattern
from muimine.mui.theme.pens import PEN_SETS, RGB, make_pens
from muimine.mui.theme.roles import Frame, Ground, Symbol
from muimine.mui.theme.theme import FrameLook, ScrollerLook, Theme
from muimine.mui.theme.workbench3 import WORKBENCH_3

_TICK = """
    ........###
    .......###W
    ......###W.
    ###..###W..
    .######W...
    ..####W....
    ...##W.....
"""
_CYCLE = """
    .#########.
    ..#######WW
    ...#####WW.
    ....###WW..
    .....#WW...
    ......W....
    .#########.
    ..WWWWWWWWW
"""
_SMALL_CYCLE = "#######. .#####WW ..###WW. ...#WW.. #######. .WWWWWWW"
_GRIP = "###. #..W #..W .WWW"


def xen_theme(given: Mapping[str, RGB]) -> Theme:
    pens = make_pens(given, PEN_SETS["magicwb"])
    pens = pens._replace(menu=pens.halfshine, menu_lit=pens.fill, menu_lit_text=pens.fill_text)
    return _THEME._replace(pens=pens)


def _raised(painter: Painter, rect: Rect, face: RGB) -> None:
    painter.box(rect, face, painter.pens.shadow)
    painter.bevel(rect.inset(1, 1), painter.pens.shine, painter.pens.halfshadow)


def _sunken(painter: Painter, rect: Rect, face: RGB) -> None:
    painter.box(rect, face, painter.pens.shadow)
    painter.bevel(rect.inset(1, 1), painter.pens.halfshadow, face)


def _button(painter: Painter, rect: Rect, pressed: bool) -> None:
    if pressed:
        _sunken(painter, rect, painter.pens.fill)
    else:
        _raised(painter, rect, painter.pens.halfshine)


def _text(painter: Painter, rect: Rect, _: bool) -> None:
    pens = painter.pens
    painter.fill(rect, pens.background)
    painter.bevel(rect, pens.shadow, pens.shine)
    painter.bevel(rect.inset(1, 1), pens.halfshadow, pens.halfshine)


def _string(painter: Painter, rect: Rect, _: bool) -> None:
    painter.bevel(rect, painter.pens.halfshadow, painter.pens.shine)
    painter.box(rect.inset(1, 1), painter.pens.halfshine, painter.pens.shadow)


def _group(painter: Painter, rect: Rect, _: bool) -> None:
    painter.outline(rect.trimmed(left=1, top=1), painter.pens.shine)
    painter.outline(rect.trimmed(right=1, bottom=1), painter.pens.halfshadow)


def _page(painter: Painter, rect: Rect, _: bool) -> None:
    painter.outline(rect, painter.pens.shadow)
    painter.bevel(rect.inset(1, 1), painter.pens.shine, painter.pens.halfshadow)


def _tab(painter: Painter, rect: Rect, chosen: bool) -> None:
    """An outline with its top corners cut off, and open below."""
    pens = painter.pens
    rect = rect if chosen else rect.trimmed(1, 2, 1, 1)
    painter, body = painter.within(rect), rect.trimmed(bottom=-2)
    if not chosen:
        painter.fill(body.inset(1, 1), pens.halfshadow)
    painter.bevel(body.inset(1, 1), pens.shine if chosen else pens.halfshine, pens.halfshadow)
    painter.fill(rect.inset(2, 0).band(Axis.DOWN, 0, 1), pens.shadow)
    for side, corner in (0, 1), (rect.width - 1, rect.width - 2):
        painter.fill(rect.band(Axis.ACROSS, side, 1).trimmed(top=2), pens.shadow)
        painter.fill(Rect(rect.x + corner, rect.y + 1, 1, 1), pens.shadow)


def _menu(painter: Painter, rect: Rect, _: bool) -> None:
    _raised(painter, rect, painter.pens.menu)


def _lit_item(painter: Painter, rect: Rect) -> None:
    painter.fill(rect, painter.pens.menu_lit)
    painter.bevel(rect, painter.pens.shadow, painter.pens.shine)


def _separator(painter: Painter, rect: Rect) -> None:
    painter.fill(rect, painter.pens.shine)
    painter.fill(rect.trimmed(bottom=1), painter.pens.halfshadow)


def _track(painter: Painter, rect: Rect, knob: Rect, _: Axis) -> None:
    pens = painter.pens
    painter.box(rect, pens.halfshadow, pens.shadow)
    _raised(painter, knob, pens.halfshine)
    if min(knob.extent) >= 12:
        painter.glyph(_GRIP, knob, pens.shadow)


def _arrow(painter: Painter, rect: Rect, symbol: Symbol, pressed: bool) -> None:
    # It reaches back over its neighbour's outline, so that the two share one.
    rect = rect.trimmed(top=-1) if symbol in (Symbol.UP, Symbol.DOWN) else rect.trimmed(left=-1)
    _button(painter, rect, pressed)
    painter.symbol(symbol, rect, painter.pens.fill_text if pressed else None)


_THEME = WORKBENCH_3._replace(
    frames={
        **WORKBENCH_3.frames,
        Frame.BUTTON: FrameLook(Extent(3, 3), _button),
        Frame.TEXT: FrameLook(Extent(3, 3), _text),
        Frame.MESSAGE: FrameLook(Extent(3, 3), _text),
        Frame.STRING: FrameLook(Extent(4, 3), _string),
        Frame.LIST: FrameLook(Extent(2, 3), lambda p, r, _: _sunken(p, r, p.pens.background)),
        Frame.DRAG_LIST: FrameLook(Extent(2, 3), lambda p, r, _: _raised(p, r, p.pens.background)),
        Frame.GROUP: FrameLook(Extent(6, 6), _group),
        Frame.PANEL: FrameLook(Extent(6, 4), _group),
        Frame.PAGE: FrameLook(Extent(8, 8), _page),
        Frame.TAB: FrameLook(Extent(10, 3), _tab),
        Frame.MENU: FrameLook(Extent(4, 3), _menu),
        Frame.POPUP: FrameLook(Extent(3, 3), _menu),
    },
    backgrounds={
        **WORKBENCH_3.backgrounds,
        Ground.REQUESTER: lambda p, rect: p.fill(rect, p.pens.halfshine),
        Ground.MENU_LIT: _lit_item,
        Ground.SEPARATOR: _separator,
        Ground.SLIDER: lambda p, rect: p.fill(rect, p.pens.halfshadow),
        Ground.DISABLED: lambda p, rect: p.pattern(rect, Pattern.CHEQUER, p.pens.background),
    },
    symbols={
        **WORKBENCH_3.symbols,
        Symbol.TICK: _TICK,
        Symbol.CYCLE: _CYCLE,
        Symbol.UP: "...##... ..####.. .######. ########",
        Symbol.DOWN: "######## .######. ..####.. ...##...",
        Symbol.LEFT: "...# ..## .### #### #### .### ..## ...#",
        Symbol.RIGHT: "#... ##.. ###. #### #### ###. ##.. #...",
    },
    small_symbols={**WORKBENCH_3.small_symbols, Symbol.CYCLE: _SMALL_CYCLE},
    scroller=ScrollerLook(16, 13, Extent(0, 0), _track, _arrow),
)
