"""pyglet's Win32 window, with its faults mended. Each was found in pyglet 2.1.19."""

from __future__ import annotations

from ctypes import byref, c_short, wintypes
from typing import Any

from pyglet.libs import win32
from pyglet.window.win32 import ViewEventHandler, Win32EventHandler

from muimine.host.keyboard import KeyOrder
from muimine.host.scaling import Monitor
from muimine.host.system_window import SystemWindow, TextOfLength
from muimine.mui.geometry import Point

_user32: Any = win32._user32
_WM_MOUSEHWHEEL, _WHEEL_NOTCH = 0x020E, 120


class Win32Window(SystemWindow):
    """The host's window on Windows."""

    key_order = KeyOrder.PRESS_FIRST
    _buttons_down = 0
    _half_character = ""

    @property
    def is_full_screen(self) -> bool:
        return bool(self.fullscreen)

    def fill_monitor(self, monitor: Monitor | None) -> None:
        # Left to itself, pyglet fills the main monitor, wherever the window is.
        screens = (each for each in self.display.get_screens() if self.monitor_of(each) == monitor)
        self.set_fullscreen(monitor is not None, next(screens, None))

    def pixel_at(self, x: float, y: float) -> Point:
        """Here alone, pyglet counts the bottom row as 1."""
        return super().pixel_at(x, y - 1)

    def report_pointer(self) -> None:
        _user32.GetCursorPos(byref(at := wintypes.POINT()))
        _user32.ScreenToClient(self._view_hwnd, byref(at))
        if self._mouse_in_window:
            self.dispatch_event("on_mouse_motion", at.x, self._height - at.y, 0, 0)

    def wheel_modifiers(self) -> int:
        return int(self._get_modifiers())

    def set_mouse_platform_visible(self, platform_visible: bool | None = None) -> None:
        """pyglet shows the system's pointer beside ours, once the focus has gone or come back."""
        super().set_mouse_platform_visible(not self._mouse_in_window)

    def set_clipboard_text(self, text: str) -> None:
        """pyglet counts one UTF-16 unit for each character, which cuts short a text with emoji."""
        units = len(text.encode("utf-16-le", "surrogatepass")) // 2
        super().set_clipboard_text(TextOfLength(text, units))

    def dispatch_event(self, name: str, *arguments: Any) -> None:
        if name == "on_text":  # pyglet passes on each half of a surrogate pair as a character.
            units, self._half_character = self._half_character + arguments[0], ""
            if "\ud800" <= units[-1] < "\udc00":
                self._half_character = units[-1]
                return
            arguments = (units.encode("utf-16", "surrogatepass").decode("utf-16", "ignore"),)
        super().dispatch_event(name, *arguments)

    def _event_mousebutton(self, name: str, button: int, place: int) -> Any:
        """pyglet lets the pointer go at a chord's first release, and so can miss the second."""
        pressed = name == "on_mouse_press"
        self._buttons_down = (
            self._buttons_down | button if pressed else self._buttons_down & ~button
        )
        result = super()._event_mousebutton(name, button, place)
        if self._buttons_down:
            _user32.SetCapture(self._view_hwnd)
        return result

    def on_deactivate(self) -> None:
        self._buttons_down = 0  # Their releases will go to another program.

    @ViewEventHandler
    @Win32EventHandler(_WM_MOUSEHWHEEL)
    def _event_sideways_wheel(self, message: int, turn: int, place: int) -> int:
        """pyglet ignores this, which is also a touchpad's sideways swipe."""
        across = c_short(turn >> 16).value / _WHEEL_NOTCH
        self.dispatch_event("on_mouse_scroll", self._mouse_x, self._mouse_y, across, 0)
        return 0
