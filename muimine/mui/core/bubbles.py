"""Speech bubbles: help beside the pointer, and a note at the edge of the screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from muimine.mui.core.gadget import Gadget
from muimine.mui.geometry import Axis, Extent, Point, Rect, clamp
from muimine.mui.theme.direction import Direction
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Align, Painter, text_art
from muimine.mui.theme.pens import mix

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
_STEPPED_COLUMNS = 96
_STEPPED_LINES = 4  # Few steps need more.
_ARROWS = {-1: "<", 1: ">"}


class NoteSteps(NamedTuple):
    """Where a note stands among its steps, which count from 1 after an introduction."""

    step: int
    last: int
    turn: Callable[[int], object]
    """Called with -1 or 1 when an arrow is clicked."""
    subject: Rect
    """What the steps are about, which the note should not hide."""

    def width(self, font: Font) -> int:
        return font.text_width(f"{self.last}/{self.last}") + 2 * (font.line + 2 * font.width)

    def arrows(self, row: Rect, font: Font) -> dict[int, Rect]:
        """The two buttons at the ends of a row, by the way that each turns."""
        side = font.line + font.width
        back = row.band(Axis.ACROSS, 0, side)
        return {-1: back, 1: back.moved(row.width - side, 0)}

    def paint(self, painter: Painter, row: Rect) -> None:
        ink, paper = painter.pens.bar_text, painter.pens.bar
        painter.text(f"{self.step}/{self.last}", row, Align.CENTRE, ink)
        for way, rect in self.arrows(row, painter.font).items():
            live = 0 <= self.step + way <= self.last
            faint = mix(ink, paper, 0.6)
            painter.box(rect, ink if live else paper, ink if live else faint)
            painter.text(_ARROWS[way], rect, Align.CENTRE, paper if live else faint, bold=True)


class Bubble(NamedTuple):
    """Lines of text in a rounded box, perhaps with a tail that points at something."""

    lines: list[str]
    body: Rect
    tail: Rect | None = None
    steps: NoteSteps | None = None
    direction: Direction = Direction.LEFT_TO_RIGHT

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
        inside = self.body.inset(*_MARGIN)
        spare = (inside.height - len(self.lines) * height) // 2
        align = self.direction.align() if self.steps else Align.CENTRE
        for n, line in enumerate(self.lines):
            row = inside.band(Axis.DOWN, spare + n * height, height)
            painter.text(line, row, align, pens.bar_text)
        if self.steps:
            self.steps.paint(painter, self.steps_row(self.steps, painter.font))

    def click(self, at: Point, font: Font) -> bool:
        """Returns whether it was on an arrow."""
        if self.steps:
            for way, rect in self.steps.arrows(self.steps_row(self.steps, font), font).items():
                if rect.inset(-3, -3).holds(at):
                    self.steps.turn(way)
                    return True
        return False

    def steps_row(self, steps: NoteSteps, font: Font) -> Rect:
        """By the screen's edge, so that it stays under the pointer as the note grows."""
        inside, width, height = self.body.inset(*_MARGIN), steps.width(font), font.line + 4
        rise = (2 * font.line - height) // 2
        y = inside.y + rise if self.body.y == 0 else inside.bottom - height - rise
        return self.direction.place(Rect(inside.right - width, y, width, height), inside)


def _extent(lines: list[str], font: Font) -> Extent:
    widest = max(map(font.text_width, lines))
    return Extent(widest + 2 * _MARGIN.width, _height(len(lines), font))


def _height(lines: int, font: Font) -> int:
    return lines * font.line + 2 * _MARGIN.height


def note_room(font: Font) -> int:
    """The height at the foot of the screen that a note of two lines needs."""
    return _height(2, font) + 2


@lru_cache(maxsize=1)
def note(
    text: str, screen: Rect, windows: tuple[Rect, ...], font: Font, steps: NoteSteps | None = None
) -> Bubble:
    """At the foot, unless a window is there. At the head it hides only bars and titles.

    One with steps keeps its width and its edge through all of them.
    """
    room = screen.width - 2 * _MARGIN.width - 4
    if steps:
        room = min(room, _STEPPED_COLUMNS * font.width)
        lines = font.wrap(text, room - steps.width(font) - font.width)
        extent = Extent(room + 2 * _MARGIN.width, _height(max(2, len(lines)), font))
    else:
        lines = font.wrap_evenly(text, room)
        extent = _extent(lines, font)
    body = screen.middle(*extent)
    foot = body._replace(y=screen.bottom - body.height - 2)
    kept_free = foot & screen.trimmed(top=screen.height - note_room(font))
    at_head = any(kept_free & rect for rect in windows)
    if steps:
        depth = _height(_STEPPED_LINES, font)
        high, low = steps.subject.y < depth, steps.subject.bottom > screen.bottom - depth
        at_head = at_head if high == low else low
    return Bubble(lines, body._replace(y=0) if at_head else foot, steps=steps)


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
