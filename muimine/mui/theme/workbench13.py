"""The look of Workbench 1.3: four colours, fat outlines, and nothing bevelled."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from muimine.mui.geometry import Axis, Extent, Point, Rect
from muimine.mui.theme.painter import Painter, Pattern
from muimine.mui.theme.pens import RGB, Pens, is_lighter, make_pens, readable, stands_out
from muimine.mui.theme.pointer import Pointer, drawn_pointer
from muimine.mui.theme.roles import Frame, Ground, Symbol
from muimine.mui.theme.theme import FrameLook, ScrollerLook, Theme
from muimine.mui.theme.workbench3 import WORKBENCH_3
from muimine.mui.theme.workbench13_border import LINE, STRIPED_BORDER

_BLUE, _WHITE, _BLACK, _ORANGE = (0, 0x55, 0xAA), (0xFF, 0xFF, 0xFF), (0, 0, 0x22), (0xFF, 0x88, 0)
_OWN_PENS = {
    "background": _BLUE,
    "shine": _WHITE,
    "shadow": _BLACK,
    "text": _WHITE,
    "fill": _ORANGE,
    "backdrop": _BLUE,
}
_POINTER = """
    ##########......
    #cccccccc#......
    #rrrrrrrc#......
    #rrrrrrc#.......
    #rrrrrc#........
    #rrrrrrc#.......
    #rrrrrrrc#......
    #rrr#rrrrc#.....
    #rr#.#rrrrc#....
    ###...#rrrrc#...
    .......#rrrrc#..
    ........#rrrrc#.
    .........#rrrrc#
    ..........#rrr#.
    ...........#r#..
    ............#...
"""
_POINTER_INKS = {"#": (0, 0, 0), "r": (0xDD, 0x22, 0x22), "c": (0xFF, 0xCC, 0xAA)}
_UP = """
    ....####....
    ..########..
    ####.##.####
    ##...##...##
    .....##.....
    .....##.....
    .....##.....
    .....##.....
    .....##.....
    .....##.....
"""


def workbench13_theme(given: Mapping[str, RGB]) -> Theme:
    pens = make_pens(given, _OWN_PENS)
    light_text = is_lighter(pens.text, pens.background)
    bar = pens.text if light_text else readable(pens.background, pens.shine, pens.text, enough=70)
    bar_text = readable(bar, pens.background, pens.fill, pens.text, enough=120)
    # The original highlights by inverting each colour's number: blue on white to orange on black.
    lit = readable(bar, pens.shadow, bar_text)
    pens = pens._replace(
        paper=pens.shadow if light_text and stands_out(pens.text, pens.shadow) else pens.paper,
        bar=bar,
        bar_text=bar_text,
        menu=bar,
        menu_text=bar_text,
        menu_lit=lit,
        menu_lit_text=readable(lit, pens.mark, bar),
        ring=readable(pens.background, pens.mark, pens.text, enough=70),
    )
    return _THEME._replace(pens=pens)


def _requester_pens(pens: Pens) -> Pens:
    """Blue on white."""
    ring = readable(pens.bar, pens.mark, pens.bar_text, enough=70)
    return pens._replace(background=pens.bar, text=pens.bar_text, bar=pens.bar_text, ring=ring)


def _box(painter: Painter, rect: Rect, pressed: bool, pen: int = 1) -> None:
    pens = painter.pens
    painter.box(rect, pens.fill if pressed else pens.background, pens.bar, pen)


def _outline(painter: Painter, rect: Rect, _: bool, pen: int = 1) -> None:
    painter.outline(rect, painter.pens.bar, pen)


def _tab(painter: Painter, rect: Rect, chosen: bool) -> None:
    if not chosen:
        _box(painter, rect.trimmed(2, 2, 2), False)
        return
    painter.within(rect).outline(rect.trimmed(bottom=-LINE), painter.pens.bar, LINE)


def _sheet(painter: Painter, rect: Rect, _: bool) -> None:
    painter.fill(rect, painter.pens.bar_text)
    painter.fill(rect.inset(LINE, 1), painter.pens.bar)


def _rule(painter: Painter, rect: Rect) -> None:
    painter.fill(rect.trimmed(top=1) if rect.width > rect.height else rect, painter.pens.bar)


def _track(painter: Painter, rect: Rect, knob: Rect, axis: Axis) -> None:
    painter.fill(rect, painter.pens.bar)
    channel = rect.inset(LINE, 0) if axis is Axis.DOWN else rect.inset(0, LINE)
    painter.fill(channel, painter.pens.bar_text)
    painter.fill(knob, painter.pens.bar)


def _arrow(painter: Painter, rect: Rect, symbol: Symbol, pressed: bool) -> None:
    pens = painter.pens
    painter.fill(rect, pens.menu_lit if pressed else pens.bar)
    painter.symbol(symbol, rect, pens.menu_lit_text if pressed else pens.bar_text)


def _arrows(up: str) -> dict[Symbol, str]:
    rows = up.split()
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    return {
        Symbol.UP: up,
        Symbol.DOWN: " ".join(reversed(rows)),
        Symbol.LEFT: " ".join(columns),
        Symbol.RIGHT: " ".join(column[::-1] for column in columns),
    }


_THEME = WORKBENCH_3._replace(
    frames={
        **WORKBENCH_3.frames,
        Frame.BUTTON: FrameLook(Extent(3, 3), partial(_box, pen=LINE)),
        Frame.TEXT: FrameLook(Extent(3, 2), _box),
        Frame.MESSAGE: FrameLook(Extent(3, 2), partial(_box, pen=LINE)),
        Frame.STRING: FrameLook(Extent(4, 3), _box),
        Frame.LIST: FrameLook(Extent(LINE, 3), partial(_box, pen=LINE)),
        Frame.DRAG_LIST: FrameLook(Extent(LINE, 3), partial(_box, pen=LINE)),
        Frame.GROUP: FrameLook(Extent(6, 6), _outline),
        Frame.PANEL: FrameLook(Extent(6, 3), lambda *_: None),
        Frame.PAGE: FrameLook(Extent(8, 8), _outline),
        Frame.TAB: FrameLook(Extent(10, 3), _tab),
        Frame.WELL: FrameLook(Extent(1, 1), _box),
        Frame.MENU: FrameLook(Extent(4, 3), _sheet),
        Frame.POPUP: FrameLook(Extent(4, 3), _sheet),
    },
    backgrounds={
        **WORKBENCH_3.backgrounds,
        Ground.BAR: lambda p, rect: p.fill(rect.trimmed(bottom=1), p.pens.bar),
        Ground.REQUESTER: lambda p, rect: p.fill(rect, p.pens.background),
        Ground.SLIDER: lambda p, rect: p.pattern(rect, Pattern.DISABLED, p.pens.bar),
        Ground.GROOVE: _rule,
        Ground.RIDGE: _rule,
        Ground.DISABLED: lambda p, rect: p.pattern(rect, Pattern.CHEQUER, p.pens.background),
    },
    symbols={**WORKBENCH_3.symbols, **_arrows(_UP)},
    border=STRIPED_BORDER,
    scroller=ScrollerLook(16, 14, Extent(4, LINE), _track, _arrow, arrows_apart=True),
    paint_well=lambda p, rect, pen: p.outline(rect, p.pens.bar, pen),
    requester_pens=_requester_pens,
    pointer=Pointer(drawn_pointer(_POINTER, _POINTER_INKS), Point(1, 1)),
    textured=False,
)
