"""What the host asks of a window, in the same terms on every system.

The subclass for each system supplies what pyglet lacks there, and works around what it gets wrong.
"""

from __future__ import annotations

from typing import Any

import pyglet

from muimine.host.keyboard import KeyOrder
from muimine.host.scaling import Monitor
from muimine.mui.geometry import Point, Rect

PygletWindow: Any = pyglet.window.Window  # A different class on each system.


class SystemWindow(PygletWindow):  # type: ignore[misc]
    """A pyglet window, with the same few extra abilities on every system."""

    key_order: KeyOrder

    @property
    def place(self) -> Rect:
        """Where its contents lie among the monitors, in points."""
        return Rect(*self.get_location(), *self.get_size())

    def set_place(self, rect: Rect) -> None:
        # In this order, since arriving on a monitor of another density can change its size.
        self.set_location(*rect.origin)
        self.set_size(*rect.extent)

    def monitors(self) -> list[Monitor]:
        """The main one is first."""
        monitors = [self.monitor_of(screen) for screen in self.display.get_screens()]
        main = self.monitor_of(self.screen)
        return sorted(monitors, key=lambda monitor: monitor != main) or [main]

    def monitor_of(self, screen: Any) -> Monitor:
        return Monitor(Rect(screen.x, screen.y, screen.width, screen.height))

    @property
    def is_full_screen(self) -> bool:
        raise NotImplementedError

    def fill_monitor(self, monitor: Monitor | None) -> None:
        """Go full screen; with None, go back to the size and place from before."""
        raise NotImplementedError

    def pixel_at(self, x: float, y: float) -> Point:
        """From pyglet's position of the pointer, whose rows count from 0 at the bottom."""
        return Point(int(x), self.get_framebuffer_size()[1] - 1 - int(y))

    def report_pointer(self) -> None:
        """The window has changed under the pointer: send the motion that no system is sure to."""
        raise NotImplementedError

    def wheel_modifiers(self) -> int:
        """Those held during the wheel event that is being handled. pyglet does not pass them."""
        raise NotImplementedError

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        """In place of pyglet's own, which would close the window at Esc."""

    def _create_projection(self) -> None:
        """Nothing is drawn with a shader, and pyglet 2.1 would compile one at the start."""

    def _on_internal_resize(self, width: int, height: int) -> None:
        self.dispatch_event("on_resize", width, height)

    def _on_internal_scale(self, scale: float, dpi: int) -> None:
        self.dispatch_event("on_resize", *self.get_size())


SystemWindow.register_event_type("on_wake")


class TextOfLength(str):
    """Text that claims a length, for where pyglet takes characters for bytes or for UTF-16."""

    length: int

    def __new__(cls, text: str, length: int) -> TextOfLength:
        self = super().__new__(cls, text)
        self.length = length
        return self

    def __len__(self) -> int:
        return self.length
