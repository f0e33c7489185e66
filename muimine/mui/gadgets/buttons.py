"""Gadgets that are clicked."""

from __future__ import annotations

from collections.abc import Callable

from muimine.mui.core.events import Key, Mouse, Press, Release
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits, fixed, stretchy
from muimine.mui.gadgets.text import caption
from muimine.mui.geometry import Point
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Frame, Symbol


class Clickable(Gadget):
    """The base of gadgets that act on a click.

    Looks pressed while the left button is held on it, and acts only if released there.
    """

    def __init__(self, action: Callable[[], object]) -> None:
        self._action = action
        self._held = False

    def press(self, event: Press) -> None:
        # As on the Amiga, the right button calls off a press.
        self._held = event.button is Mouse.LEFT
        self.point(event.at)

    def point(self, at: Point) -> None:
        self._show_pressed(self._held and self.rect.holds(at))

    def release(self, event: Release) -> None:
        clicked = self._held and event.button is Mouse.LEFT and self.rect.holds(event.at)
        self.let_go()
        if clicked:
            self.activate()

    def let_go(self) -> None:
        self._held = False
        self._show_pressed(False)

    def key(self, event: Key) -> bool:
        wanted = event.name in ("return", "space")
        if wanted and not event.repeat:
            self.activate()
        return wanted

    def activate(self) -> None:
        self._action()

    def _show_pressed(self, pressed: bool) -> None:
        if pressed != self.pressed:
            self.pressed = pressed
            self.redraw()


class Button(Clickable):
    """A push button with a label, in which `_` marks the hot key."""

    frame = Frame.BUTTON
    focusable = True

    def __init__(self, label: str, action: Callable[[], object]) -> None:
        super().__init__(action)
        self._caption = caption(label)
        self.hot_key = self._caption.hot_key

    @property
    def text(self) -> str:
        return self._caption.text

    def measure(self) -> Limits:
        return Limits(
            stretchy(self.font.text_width(self.text) + self.font.width), fixed(self.font.height)
        )

    def draw(self, painter: Painter) -> None:
        colour = painter.pens.fill_text if self.pressed else None
        painter.text(self.text, self.inner, Align.CENTRE, colour, underline=self._caption.underline)


class CheckMark(Clickable):
    """A box that is ticked or not."""

    frame = Frame.BUTTON
    focusable = True

    def __init__(self, checked: bool, changed: Callable[[bool], object]) -> None:
        super().__init__(self._toggle)
        self.checked = checked
        self._changed = changed

    def measure(self) -> Limits:
        width = max(self.font.height + 2, self.theme.symbol_size(Symbol.TICK).width)
        return Limits(fixed(width), fixed(self.font.height))

    def draw(self, painter: Painter) -> None:
        if self.checked:
            painter.symbol(
                Symbol.TICK, self.inner, painter.pens.fill_text if self.pressed else None
            )

    def _toggle(self) -> None:
        self.checked = not self.checked
        self.redraw()
        self._changed(self.checked)
