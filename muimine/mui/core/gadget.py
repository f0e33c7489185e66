"""The base of everything inside a window.

A gadget adds to this only its size (`measure`), its looks (`draw`) and its input. Once it takes a
press it gets every motion, press and release until all the buttons are up, or `let_go` is called.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Self

from muimine.mui.core.events import Key, Press, Release, Wheel
from muimine.mui.core.layout import Limits, stretchy
from muimine.mui.geometry import NOWHERE, Extent, Point, Rect
from muimine.mui.theme.direction import Direction
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.roles import Frame, Ground
from muimine.mui.theme.theme import Theme
from muimine.mui.theme.workbench3 import WORKBENCH_3

if TYPE_CHECKING:
    from muimine.mui.core.screen import Screen
    from muimine.mui.core.window import Window


class Gadget:
    """Anything inside a window. By itself, an empty space that pushes its neighbours apart."""

    frame = Frame.NONE
    weight = 100
    help = ""
    hot_key = ""
    focusable = False
    enabled = True
    pressed = False
    mirrors = True
    """Whether it follows a language that is read from right to left."""
    children: Sequence[Gadget] = ()
    rect = NOWHERE
    window: Window | None = None

    def weighing(self, weight: int) -> Self:
        self.weight = weight
        return self

    def framed(self, frame: Frame) -> Self:
        self.frame = frame
        return self

    def helping(self, text: str) -> Self:
        self.help = text
        return self

    def unmirrored(self) -> Self:
        """Keep it, and all inside it, running from left to right in every language."""
        for gadget in self.family():
            gadget.mirrors = False
        return self

    def enable(self, enabled: bool) -> None:
        if enabled != self.enabled:
            self.enabled = enabled
            self.redraw()

    @property
    def screen(self) -> Screen:
        assert self.window is not None
        return self.window.screen

    @property
    def theme(self) -> Theme:
        """Its screen's. Until it is put in a window, the usual one."""
        return self.window.screen.theme if self.window else WORKBENCH_3

    @property
    def font(self) -> Font:
        return self.theme.font

    @property
    def direction(self) -> Direction:
        return self.theme.direction if self.mirrors else Direction.LEFT_TO_RIGHT

    @property
    def margin(self) -> Extent:
        """The room that its frame takes on each side."""
        return self.theme.frames[self.frame].margin

    @property
    def focused(self) -> bool:
        return self.window is not None and self.window.focus is self

    @property
    def hot_target(self) -> Gadget:
        """The gadget that its hot key works."""
        return self

    @property
    def inner(self) -> Rect:
        return self.rect.inset(*self.margin)

    @property
    def focus_rect(self) -> Rect:
        """What is ringed while it has the focus."""
        return self.rect

    def mirrored(self, part: Rect) -> Rect:
        """Where a part of it really lies, that was worked out from left to right."""
        return self.direction.place(part, self.rect)

    def attach(self, window: Window) -> None:
        self.window = window
        for child in self.children:
            child.attach(window)

    def family(self) -> Iterator[Gadget]:
        """This gadget and all inside it, parents first."""
        yield self
        for child in self.children:
            yield from child.family()

    def under(self, point: Point) -> list[Gadget]:
        """The gadgets that hold a point, innermost first."""
        if not self.rect.holds(point):
            return []
        return [*(found for child in self.children for found in child.under(point)), self]

    def inherit(self, old: Self) -> None:
        """It replaces `old` in a window that is built afresh, and is about to be placed."""

    def measure(self) -> Limits:
        """The size of the contents, without the frame."""
        return Limits(stretchy(0), stretchy(0))

    def limits(self) -> Limits:
        across, down = self.margin
        return self.measure().plus(2 * across, 2 * down)

    def place(self, rect: Rect) -> None:
        self.rect = rect

    def draw(self, painter: Painter) -> None:
        """Paint the contents. Nothing outside `rect` would be repainted when it is disturbed."""

    def paint(self, painter: Painter) -> None:
        if self.rect & painter.clip:
            painter.frame(self.frame, self.rect, self.pressed)
            self.draw(painter)
            for child in self.children:
                child.paint(painter)
            if not self.enabled:
                painter.ground(Ground.DISABLED, self.rect)

    def redraw(self, part: Rect | None = None) -> None:
        if self.window is not None:
            # One pixel more takes in the focus ring.
            self.window.damage(self.rect.inset(-1, -1) if part is None else part)

    def press(self, event: Press) -> None:
        """A button went down on it, or during a drag that it holds."""

    def point(self, at: Point) -> None:
        """The pointer moved over it, or anywhere during a drag that it holds."""

    def release(self, event: Release) -> None:
        """A button came up during a drag that it holds."""

    def let_go(self) -> None:
        """Its drag was cut short, and must end with no effect."""

    def wheel(self, event: Wheel) -> bool:
        return False

    def key(self, event: Key) -> bool:
        """Called while it has the focus. Returns whether it used the key."""
        return False

    def take_focus(self) -> None:
        """The focus came to it by keyboard."""

    def activate(self) -> None:
        """Its hot key was typed."""
        if self.window is not None and self.focusable:
            self.window.set_focus(self)
            self.take_focus()


class Spacer(Gadget):
    """Takes up spare room in the direction of its group, and asks for none across it."""
