"""pyglet's X11 window, with its faults mended. Each was found in pyglet 2.1.19."""

from __future__ import annotations

import ctypes
import unicodedata
from functools import wraps
from types import SimpleNamespace
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import xlib as x11_backend

from muimine.host.keyboard import KeyOrder
from muimine.host.scaling import Monitor
from muimine.host.system_window import PygletWindow, SystemWindow, TextOfLength
from muimine.host.x11_keys import latin_symbol
from muimine.mui.geometry import Rect

_MORE_THAN_THREE_TYPES = 1
_ANY_TYPE = 0

# pyglet takes a key's text for one character, and crashes on a key that types two.
vars(x11_backend)["unicodedata"] = SimpleNamespace(
    category=lambda text: unicodedata.category(text[0])
)


class X11Window(SystemWindow):
    """The host's window on X11."""

    key_order = KeyOrder.PRESS_EVERY_TIME
    _button_modifiers = 0
    _before_full_screen: Rect | None = None

    def set_place(self, rect: Rect) -> None:
        xlib.XMoveWindow(self._x_display, self._window, *rect.origin)
        self.set_size(*rect.extent)

    @property
    def is_full_screen(self) -> bool:
        return self._before_full_screen is not None

    def fill_monitor(self, monitor: Monitor | None) -> None:
        """pyglet's own way makes a new window, and throws the pointer into a corner."""
        before, self._before_full_screen = self._before_full_screen, monitor and self.place
        if self._manager_fills_monitors():
            wish = monitor is not None, self._atom("_NET_WM_STATE_FULLSCREEN")
            mask = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
            self._send_message(self._get_root(), mask, self._window, "_NET_WM_STATE", *wish)
        elif rect := monitor.rect if monitor else before:
            self.set_place(rect)

    def report_pointer(self) -> None:
        windows, numbers = [xlib.Window() for _ in range(2)], [ctypes.c_int() for _ in range(4)]
        answers = map(ctypes.byref, (*windows, *numbers, ctypes.c_uint()))
        xlib.XQueryPointer(self._x_display, self._window, *answers)
        x, y = (number.value for number in numbers[2:])
        if self._mouse_in_window and 0 <= x < self._width and 0 <= y < self._height:
            self.dispatch_event("on_mouse_motion", x, self._height - 1 - y, 0, 0)

    def wheel_modifiers(self) -> int:
        return self._button_modifiers

    def set_clipboard_text(self, text: str) -> None:
        """pyglet sends `len(text)` bytes of UTF-8, which cuts short any text with an accent."""
        super().set_clipboard_text(text)
        self._clipboard_str = TextOfLength(text, len(text.encode()))

    def get_clipboard_text(self) -> str:
        return "".join(super().get_clipboard_text())

    def get_single_property(self, window: int, name: int, kind: int) -> Any:
        # Some programs label a list of dropped files as plain text.
        dropped = name == self._xdnd_atoms["XdndSelection"]
        return super().get_single_property(window, name, _ANY_TYPE if dropped else kind)

    def dispatch_event(self, name: str, *arguments: object) -> None:
        if name == "on_file_drop":
            self._finish_drop(taken=True)  # pyglet tells the wrong window, so the source waits.
        super().dispatch_event(name, *arguments)

    @wraps(PygletWindow._event_button)  # Which has the marks that make it a handler.
    def _event_button(self, event: Any) -> None:
        self._button_modifiers = self._translate_modifiers(event.xbutton.state)
        super()._event_button(event)

    def _set_wm_normal_hints(self) -> None:
        """pyglet's hints let a window manager ignore the place that was asked for, or shift it."""
        hints = xlib.XSizeHints(flags=xlib.PMinSize | xlib.USPosition | xlib.PWinGravity)
        hints.min_width, hints.min_height = self._minimum_size
        hints.win_gravity = xlib.StaticGravity  # Places are those of the contents, not the frame.
        xlib.XSetWMNormalHints(self._x_display, self._window, ctypes.byref(hints))

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int | None]:
        # pyglet drops the press of a key whose release it missed. We tell repeats ourselves.
        self.pressed_keys.clear()
        # Dead keys compose only in the outer window, but pyglet draws in an inner one.
        event.xany.window = self._window
        text, symbol = super()._event_text_symbol(event)
        return text, latin_symbol(event, symbol)

    @wraps(PygletWindow._event_leavenotify)
    def _event_leavenotify(self, event: Any) -> None:
        """A window manager that takes a look at each click has not moved the pointer."""
        if event.xcrossing.mode != xlib.NotifyGrab:
            super()._event_leavenotify(event)

    def _event_drag_enter(self, event: Any) -> None:
        """pyglet crashes on a source that offers three types or fewer."""
        source, flags, *types = event.xclient.data.l
        if flags & _MORE_THAN_THREE_TYPES:
            super()._event_drag_enter(event)
            return
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, event: Any) -> None:
        """pyglet crashes on a drop that holds no files."""
        if self._xdnd_format:
            super()._event_drag_drop(event)
        else:
            self._finish_drop(taken=False)

    def _finish_drop(self, taken: bool) -> None:
        source, action = self._xdnd_source, self._xdnd_atoms["XdndActionCopy"] * taken
        self._send_message(source, 0, source, "XdndFinished", self._window, taken, action)

    def _send_message(self, to: int, mask: int, about: int, kind: str, *data: int) -> None:
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.format = xlib.ClientMessage, 32
        message.window, message.message_type = about, self._atom(kind)
        message.data.l[: len(data)] = data
        xlib.XSendEvent(self._x_display, to, False, mask, ctypes.byref(event))
        xlib.XFlush(self._x_display)

    def _atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self._x_display, name.encode(), False))

    def _manager_fills_monitors(self) -> bool:
        data, count, _ = self.get_single_property(
            self._get_root(), self._atom("_NET_SUPPORTED"), _ANY_TYPE
        )
        supported = ctypes.cast(data, ctypes.POINTER(xlib.Atom))[:count] if count else []
        xlib.XFree(data)
        return self._atom("_NET_WM_STATE_FULLSCREEN") in supported
