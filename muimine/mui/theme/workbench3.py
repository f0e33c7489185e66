"""The look of MUI on Workbench 3, which is the theme that every other begins from."""

from __future__ import annotations

from functools import partial

from muimine.mui.geometry import Extent, Rect
from muimine.mui.theme.border import Border
from muimine.mui.theme.own_font import OWN_FONT
from muimine.mui.theme.painter import Painter, Pattern
from muimine.mui.theme.pens import make_pens
from muimine.mui.theme.pointer import arrow
from muimine.mui.theme.roles import Frame, Ground, Symbol
from muimine.mui.theme.theme import FrameLook, Theme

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


def _bevel(painter: Painter, rect: Rect, pressed: bool, raised: bool = False) -> None:
    pens = painter.pens
    painter.fill(rect, pens.fill if pressed else pens.background)
    if raised and not pressed:
        painter.bevel(rect, pens.shine, pens.shadow)
    else:
        painter.bevel(rect, pens.shadow, pens.shine)


def _ridge(painter: Painter, rect: Rect, pressed: bool, raised: bool = False) -> None:
    pens = painter.pens
    lit, unlit = (pens.shine, pens.shadow) if raised and not pressed else (pens.shadow, pens.shine)
    painter.fill(rect, pens.fill if pressed else pens.background)
    painter.outline(rect.trimmed(right=1, bottom=1), lit)
    painter.outline(rect.trimmed(left=1, top=1), unlit)
    painter.fill(rect._replace(height=1), lit)
    painter.fill(rect._replace(width=1), lit)


def _tab(painter: Painter, rect: Rect, chosen: bool) -> None:
    """Its last row lies on the page's edge, which the chosen tab wipes out to join the page."""
    pens = painter.pens
    rect = rect if chosen else rect.trimmed(top=2, bottom=1)
    for row in range(_TAB_CORNER + 1):
        inset = _TAB_CORNER - row
        line = rect.trimmed(left=inset, top=row, right=inset)
        line = line._replace(height=1) if inset else line
        painter.fill(line, pens.shadow)
        painter.fill(line.trimmed(right=1), pens.shine)
        if row:
            painter.fill(line.inset(1, 0), pens.background if chosen else pens.halfshadow)


def _requester(painter: Painter, rect: Rect) -> None:
    painter.fill(rect, painter.pens.background)
    painter.pattern(rect, Pattern.CHEQUER, painter.pens.paper)


def _paper(painter: Painter, rect: Rect, edges: tuple[int, int, int, int]) -> None:
    painter.fill(rect, painter.pens.text)
    painter.fill(rect.trimmed(*edges), painter.pens.paper)


def _knob(painter: Painter, rect: Rect) -> None:
    painter.fill(rect, painter.pens.shadow)
    painter.fill(rect.trimmed(right=1, bottom=1), painter.pens.shine)


WORKBENCH_3 = Theme(
    pens=make_pens({}),
    font=OWN_FONT,
    fixed_font=OWN_FONT,
    frames={
        Frame.NONE: FrameLook(Extent(0, 0), lambda *_: None),
        Frame.BUTTON: FrameLook(Extent(3, 2), partial(_bevel, raised=True)),
        Frame.TEXT: FrameLook(Extent(3, 2), _bevel),
        Frame.STRING: FrameLook(Extent(4, 3), partial(_ridge, raised=True)),
        Frame.GROUP: FrameLook(Extent(6, 6), _ridge),
        Frame.PANEL: FrameLook(Extent(6, 3), _ridge),
        Frame.PAGE: FrameLook(Extent(8, 8), partial(_bevel, raised=True)),
        Frame.TAB: FrameLook(Extent(10, 3), _tab),
        Frame.WELL: FrameLook(Extent(1, 1), _bevel),
    },
    backgrounds={
        Ground.BACKDROP: lambda p, rect: p.fill(rect, p.pens.backdrop),
        Ground.BAR: partial(_paper, edges=(0, 0, 0, 1)),
        Ground.WINDOW: lambda p, rect: p.fill(rect, p.pens.background),
        Ground.REQUESTER: _requester,
        Ground.MENU: partial(_paper, edges=(2, 1, 2, 1)),
        Ground.POPUP: partial(_paper, edges=(1, 1, 1, 1)),
        Ground.STRING: lambda p, rect: p.fill(rect, p.pens.halfshine),
        Ground.SLIDER: lambda p, rect: p.pattern(rect, Pattern.CHEQUER, p.pens.halfshadow),
        Ground.SCROLLER: lambda p, rect: p.pattern(rect, Pattern.CHEQUER, p.pens.shadow),
        Ground.SCROLLER_KNOB: _knob,
        Ground.SEPARATOR: lambda p, rect: p.pattern(rect, Pattern.CHEQUER, p.pens.text),
        Ground.DISABLED: lambda p, rect: p.pattern(rect, Pattern.DISABLED, p.pens.shadow),
        Ground.DISABLED_ITEM: lambda p, rect: p.pattern(rect, Pattern.CHEQUER, p.pens.paper),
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
    border=Border,
    pointer=arrow,
    scroller_width=16,
)
