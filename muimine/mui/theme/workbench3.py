"""The look of MUI on Workbench 3, which is the theme that every other begins from."""

from __future__ import annotations

from functools import partial

from muimine.mui.geometry import Axis, Extent, Rect
from muimine.mui.theme.direction import Direction
from muimine.mui.theme.own_font import OWN_FONT
from muimine.mui.theme.painter import Painter, Pattern
from muimine.mui.theme.pens import RGB, make_pens
from muimine.mui.theme.pointer import Pointer, arrow
from muimine.mui.theme.roles import Frame, Ground, Symbol
from muimine.mui.theme.theme import FrameLook, ScrollerLook, Theme
from muimine.mui.theme.workbench3_border import BEVELLED_BORDER

_TAB_CORNER = 3
_TICK = """
    ........###
    .......##..
    ......##...
    ###..##....
    .#####.....
    ..###......
"""
_CYCLE = """
    .#######...
    ##.....##..
    ##.....##..
    ##...######
    ##....####.
    ##.....##..
    ##.........
    ##.....##..
    .#######...
"""
_AMIGA_KEY = """
    .###############.
    ##########...####
    #########....####
    ########..#..####
    #######..##..####
    ######..###..####
    #####........####
    ####..#####..####
    ##....####....###
    .###############.
"""
_SMALL_CYCLE = """
    .######...
    ##....##..
    ##..######
    ##...####.
    ##....##..
    ##........
    .######...
"""
_SMALL_AMIGA_KEY = """
    .###########.
    #######...###
    ######....###
    #####..#..###
    ####......###
    ###..###..###
    ##...##....##
    .###########.
"""


def _bevel(painter: Painter, rect: Rect, pressed: bool, raised: bool = False) -> None:
    pens = painter.pens
    painter.fill(rect, pens.fill if pressed else pens.background)
    if raised and not pressed:
        painter.bevel(rect, pens.shine, pens.shadow)
    else:
        painter.bevel(rect, pens.shadow, pens.shine)


def _ridge(painter: Painter, rect: Rect, lit: RGB, unlit: RGB) -> None:
    painter.outline(rect.trimmed(right=1, bottom=1), lit)
    painter.outline(rect.trimmed(left=1, top=1), unlit)
    painter.fill(rect._replace(height=1), lit)
    painter.fill(rect._replace(width=1), lit)


def _string(painter: Painter, rect: Rect, _: bool) -> None:
    _ridge(painter, rect, painter.pens.shine, painter.pens.shadow)
    painter.fill(rect.inset(2, 2), painter.pens.halfshine)


def _group(painter: Painter, rect: Rect, _: bool) -> None:
    _ridge(painter, rect, painter.pens.shadow, painter.pens.shine)


def _page(painter: Painter, rect: Rect, _: bool) -> None:
    painter.bevel(rect, painter.pens.shine, painter.pens.shadow)


def _tab(painter: Painter, rect: Rect, chosen: bool) -> None:
    pens = painter.pens
    rect = rect if chosen else rect.trimmed(top=2, bottom=1)
    for row in range(_TAB_CORNER + 1):
        inset = _TAB_CORNER - row
        line = rect.trimmed(left=inset, top=row, right=inset)
        line = line._replace(height=1) if inset else line
        if row and not chosen:
            painter.fill(line, pens.halfshadow)
        painter.fill(line._replace(width=1) if row else line, pens.shine)
        painter.fill(line.trimmed(left=line.width - 1), pens.shadow)


def _requester(painter: Painter, rect: Rect) -> None:
    painter.fill(rect, painter.pens.background)
    painter.pattern(rect, Pattern.CHEQUER, painter.pens.paper)


def _bar(painter: Painter, rect: Rect) -> None:
    painter.fill(rect, painter.pens.bar_text)
    painter.fill(rect.trimmed(bottom=1), painter.pens.bar)


def _menu(painter: Painter, rect: Rect, _: bool) -> None:
    painter.fill(rect, painter.pens.menu_text)
    painter.fill(rect.inset(2, 1), painter.pens.menu)


def _two_lines(painter: Painter, rect: Rect, first: RGB, second: RGB) -> None:
    painter.fill(rect, second)
    painter.fill(rect.band(Axis.DOWN if rect.width > rect.height else Axis.ACROSS, 0, 1), first)


def _track(painter: Painter, rect: Rect, knob: Rect, axis: Axis) -> None:
    _bevel(painter, rect, False, raised=True)
    channel = rect.inset(3, 2) if axis is Axis.DOWN else rect.inset(2, 3)
    painter.pattern(channel, Pattern.CHEQUER, painter.pens.shadow)
    painter.fill(knob, painter.pens.shadow)
    painter.fill(knob.trimmed(right=1, bottom=1), painter.pens.shine)


def _arrow(painter: Painter, rect: Rect, symbol: Symbol, pressed: bool) -> None:
    _bevel(painter, rect, pressed, raised=True)
    painter.symbol(symbol, rect, painter.pens.fill_text if pressed else None)


WORKBENCH_3 = Theme(
    pens=make_pens({}),
    font=OWN_FONT,
    fixed_font=OWN_FONT,
    frames={
        Frame.NONE: FrameLook(Extent(0, 0), lambda *_: None),
        Frame.BUTTON: FrameLook(Extent(3, 2), partial(_bevel, raised=True)),
        Frame.TEXT: FrameLook(Extent(3, 2), _bevel),
        Frame.MESSAGE: FrameLook(Extent(3, 2), _bevel),
        Frame.STRING: FrameLook(Extent(4, 3), _string),
        Frame.LIST: FrameLook(Extent(1, 2), _bevel),
        Frame.DRAG_LIST: FrameLook(Extent(1, 2), partial(_bevel, raised=True)),
        Frame.GROUP: FrameLook(Extent(6, 6), _group),
        Frame.PANEL: FrameLook(Extent(6, 3), _group),
        Frame.PAGE: FrameLook(Extent(8, 8), _page),
        Frame.TAB: FrameLook(Extent(10, 3), _tab),
        Frame.WELL: FrameLook(Extent(1, 1), _bevel),
        Frame.MENU: FrameLook(Extent(4, 2), _menu),
        Frame.POPUP: FrameLook(Extent(2, 2), lambda p, r, _: p.box(r, p.pens.bar, p.pens.bar_text)),
    },
    backgrounds={
        Ground.BACKDROP: lambda p, rect: p.fill(rect, p.pens.backdrop),
        Ground.BAR: _bar,
        Ground.WINDOW: lambda p, rect: p.fill(rect, p.pens.background),
        Ground.REQUESTER: _requester,
        Ground.MENU_LIT: lambda p, rect: p.fill(rect, p.pens.menu_lit),
        Ground.SLIDER: lambda p, rect: p.pattern(rect, Pattern.CHEQUER, p.pens.halfshadow),
        Ground.SEPARATOR: lambda p, rect: p.pattern(rect, Pattern.CHEQUER, p.pens.menu_text),
        Ground.GROOVE: lambda p, rect: _two_lines(p, rect, p.pens.shadow, p.pens.shine),
        Ground.RIDGE: lambda p, rect: _two_lines(p, rect, p.pens.shine, p.pens.shadow),
        Ground.DISABLED: lambda p, rect: p.pattern(rect, Pattern.DISABLED, p.pens.shadow),
        Ground.DISABLED_ITEM: lambda p, rect: p.pattern(rect, Pattern.CHEQUER, p.pens.menu),
    },
    symbols={
        Symbol.TICK: _TICK,
        Symbol.CYCLE: _CYCLE,
        Symbol.AMIGA_KEY: _AMIGA_KEY,
        Symbol.UP: "....##.... ...####... ..##..##.. .##....##. ##......##",
        Symbol.DOWN: "##......## .##....##. ..##..##.. ...####... ....##....",
        Symbol.LEFT: "...## ..##. .##.. ##... .##.. ..##. ...##",
        Symbol.RIGHT: "##... .##.. ..##. ...## ..##. .##.. ##...",
    },
    small_symbols={Symbol.CYCLE: _SMALL_CYCLE, Symbol.AMIGA_KEY: _SMALL_AMIGA_KEY},
    border=BEVELLED_BORDER,
    scroller=ScrollerLook(16, 11, Extent(3, 2), _track, _arrow),
    paint_well=lambda p, rect, pen: p.bevel(rect, p.pens.shadow, p.pens.shine, pen),
    requester_pens=lambda pens: pens._replace(ring=pens.text),  # Shine is lost in the chequer.
    pointer=Pointer(arrow()),
    direction=Direction.LEFT_TO_RIGHT,
    textured=True,
)
