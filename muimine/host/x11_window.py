"""pyglet's X11 window, with its faults in typing, pointing, dropping and copying mended."""

from __future__ import annotations

import ctypes
import unicodedata
from functools import wraps
from types import SimpleNamespace
from typing import Any

import pyglet
from pyglet.libs.x11 import xlib
from pyglet.window import xlib as x11_backend

from muimine.host.x11_keys import latin_symbol

_Window: Any = pyglet.window.Window
_MORE_THAN_THREE_TYPES = 1
_ANY_TYPE = 0

# pyglet takes a key's text for one character, and crashes on a key that types two.
vars(x11_backend)["unicodedata"] = SimpleNamespace(
    category=lambda text: unicodedata.category(text[0])
)


class X11Window(_Window):  # type: ignore[misc]
    def set_fullscreen(self, fullscreen: bool) -> None:
        self._x_ic = None  # This makes a new window, and dead keys would compose in the old one.
        super().set_fullscreen(fullscreen)

    def set_clipboard_text(self, text: str) -> None:
        super().set_clipboard_text(text)
        self._clipboard_str = _MeasuredInBytes(text)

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

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int | None]:
        # pyglet drops the press of a key whose release it missed. We tell repeats ourselves.
        self.pressed_keys.clear()
        # Dead keys compose only in the outer window, but pyglet draws in an inner one.
        event.xany.window = self._window
        text, symbol = super()._event_text_symbol(event)
        return text, latin_symbol(event, symbol)

    @wraps(_Window._event_leavenotify)  # Which has the marks that make it a handler.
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
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.format = xlib.ClientMessage, 32
        message.window, message.message_type = self._xdnd_source, self._xdnd_atoms["XdndFinished"]
        message.data.l[:3] = self._window, taken, self._xdnd_atoms["XdndActionCopy"] * taken
        xlib.XSendEvent(self._x_display, self._xdnd_source, False, 0, ctypes.byref(event))
        xlib.XFlush(self._x_display)


class _MeasuredInBytes(str):
    """pyglet sends `len(text)` bytes of UTF-8, which would cut short any text with an accent."""

    __slots__ = ()

    def __len__(self) -> int:
        return len(self.encode())
