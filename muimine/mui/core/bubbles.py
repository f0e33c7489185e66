"""Speech bubbles: help beside the pointer, and a note at the edge of the screen."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from muimine.mui.core.gadget import Gadget
from muimine.mui.geometry import Axis, Extent, Point, Rect, clamp
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Align, Painter, text_art

if TYPE_CHECKING:
    from muimine.mui.core.screen import Screen

_FIRST_MS, _NEXT_MS = 2000, 300
_HELP_COLUMNS = 36
_MARGIN = Extent(10, 3)
_CORNER = (5, 3, 2, 1, 1)  # How far in each of the first and last rows begins.
_TAIL = """
    #WWWWWWWW#
    #WWWWWWW#.
    #WWWWWW#..
    #WWWWW#...
    #WWWW#....
    #WWW#.....
    #WW#......
    #W#.......
    ##........
    #.........
"""
_TAIL_SIDE = 10


class Bubble(NamedTuple):
    """Lines of text in a rounded box, perhaps with a tail that points at something."""

    lines: list[str]
    body: Rect
    tail: Rect | None = None

    @property
    def rect(self) -> Rect:
        return self.body | self.tail if self.tail else self.body

    def paint(self, painter: Painter) -> None:
        pens, height = painter.pens, painter.font.line
        for shape, colour in (self.body, pens.bar_text), (self.body.inset(1, 1), pens.bar):
            for n, inset in enumerate((*_CORNER, 0)):
                painter.fill(shape.inset(inset, n), colour)
        if self.tail:
            for mark, colour in ("#", pens.bar_text), ("W", pens.bar):
                mask = text_art(_TAIL, mark)
                if self.tail.y < self.body.y:
                    mask = mask.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
                painter.stencil(mask, self.tail.origin, colour)
        for n, line in enumerate(self.lines):
            row = self.body.inset(*_MARGIN).band(Axis.DOWN, n * height, height)
            painter.text(line, row, Align.CENTRE, pens.bar_text)


def _extent(lines: list[str], font: Font) -> Extent:
    widest = max(map(font.text_width, lines))
    return Extent(widest + 2 * _MARGIN.width, len(lines) * font.line + 2 * _MARGIN.height)


def note_room(font: Font) -> int:
    """The height at the foot of the screen that a note of two lines needs."""
    return 2 * font.line + 2 * _MARGIN.height + 2


@lru_cache(maxsize=1)
def note(text: str, screen: Rect, windows: tuple[Rect, ...], font: Font) -> Bubble:
    """At the foot, unless a window is there. At the head it hides only bars and titles."""
    lines = font.wrap_evenly(text, screen.width - 2 * _MARGIN.width - 4)
    body = screen.middle(*_extent(lines, font))
    foot = body._replace(y=screen.bottom - body.height - 2)
    kept_free = foot & screen.trimmed(top=screen.height - note_room(font))
    crowded = any(kept_free & rect for rect in windows)
    return Bubble(lines, body._replace(y=0) if crowded else foot)


def balloon(text: str, at: Point, room: Rect, font: Font) -> Bubble:
    """Above the pointer where there is room, else below it."""
    lines = font.wrap_evenly(text, _HELP_COLUMNS * font.width)
    width, height = _extent(lines, font)
    above = at.y - height - _TAIL_SIDE >= room.y
    y = at.y - height - _TAIL_SIDE if above else at.y + 3 * _TAIL_SIDE
    body = Rect(at.x - 2 * _TAIL_SIDE, y, width, height).kept_in(room)
    x = clamp(at.x, body.x + _CORNER[0], body.right - _CORNER[0] - _TAIL_SIDE)
    tail_y = body.bottom - 1 if above else body.y - _TAIL_SIDE + 1
    return Bubble(lines, body, Rect(x, tail_y, _TAIL_SIDE, _TAIL_SIDE))


class BubbleHelp:
    """Shows a gadget's help once the pointer has rested on it, and sooner the next time."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._gadget: Gadget | None = None
        self._delay_ms = _FIRST_MS
        self.enabled = True
        self.bubble: Bubble | None = None

    def rest_on(self, gadget: Gadget | None) -> None:
        if self.bubble and gadget is self._gadget:
            return
        self._hide()
        self._gadget = gadget
        if gadget and self.enabled:
            self._screen.timers.after(self._delay_ms, self._show)

    def dismiss(self) -> None:
        """The user is busy, so the next bubble takes its full time."""
        self._hide()
        self._delay_ms = _FIRST_MS

    def _show(self) -> None:
        screen = self._screen
        if self._gadget and screen.pointer:
            self.bubble = balloon(self._gadget.help, screen.pointer, screen.room, screen.theme.font)
            screen.damage(self.bubble.rect)
            self._delay_ms = _NEXT_MS

    def _hide(self) -> None:
        self._screen.timers.cancel(self._show)
        if self.bubble:
            self._screen.damage(self.bubble.rect)
            self.bubble = None
