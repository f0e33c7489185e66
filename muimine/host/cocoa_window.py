"""pyglet's Cocoa window, with its faults mended. Each was found in pyglet 2.1.19."""

from __future__ import annotations

from importlib import import_module
from typing import Any

import pyglet

from muimine.host.keyboard import KeyOrder
from muimine.host.scaling import Monitor
from muimine.host.system_window import SystemWindow
from muimine.mui.geometry import Rect

_cocoa: Any = import_module("pyglet.libs.darwin.cocoapy")
_view: Any = import_module("pyglet.window.cocoa.pyglet_view")

_FULL_SCREEN_PRIMARY, _FULL_SCREEN_STYLE = 1 << 7, 1 << 14
# What the keys type in the US layout, by key code. The spaces are other keys.
_US_KEYS = "asdfhgzxcv bqweryt123465 97 80 ou ip lj k    nm"
_FIRST_NON_LATIN = "\u0370"


class _Quitting:
    """Cmd+Q, the Dock and logging out all end the process with no `on_close`."""

    _class = _cocoa.ObjCSubclass("NSObject", "MUIMineQuitting")

    @_class.method("v@")  # type: ignore[untyped-decorator]
    def willTerminate_(self, notification: object) -> None:
        for window in list(pyglet.app.windows):
            window.dispatch_event("on_close")


class CocoaWindow(SystemWindow):
    """The host's window on macOS."""

    key_order = KeyOrder.TEXT_FIRST

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._app = _cocoa.ObjCClass("NSApplication").sharedApplication()
        self._nswindow.setCollectionBehavior_(_FULL_SCREEN_PRIMARY)
        # pyglet's menu takes Cmd+H for Hide, its first item, and the hint would never get it.
        hide = self._app.mainMenu().itemAtIndex_(0).submenu().itemAtIndex_(0)
        hide.setKeyEquivalent_(_cocoa.get_NSString(""))
        self._quitting = _cocoa.ObjCClass("MUIMineQuitting").alloc().init()
        notifications = _cocoa.ObjCClass("NSNotificationCenter").defaultCenter()
        notifications.addObserver_selector_name_object_(
            self._quitting,
            _cocoa.get_selector("willTerminate:"),
            _cocoa.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )

    @property
    def place(self) -> Rect:
        """pyglet gives the size in pixels, and measures from the top of the wrong monitor."""
        content = self._nswindow.contentRectForFrameRect_(self._nswindow.frame())
        x, y, width, height = (
            content.origin.x,
            content.origin.y,
            content.size.width,
            content.size.height,
        )
        return Rect(*map(round, (x, self.screen.height - y - height, width, height)))

    def get_location(self) -> tuple[int, int]:
        return self.place.origin

    def set_place(self, rect: Rect) -> None:
        """In one step: pyglet's `set_size` grows a window down and to the right of its corner."""
        content = _cocoa.NSMakeRect(rect.x, self.screen.height - rect.bottom, *rect.extent)
        self._nswindow.setFrame_display_(self._nswindow.frameRectForContentRect_(content), True)

    def monitor_of(self, screen: Any) -> Monitor:
        return super().monitor_of(screen)._replace(pixels_per_point=screen.get_scale())

    @property
    def is_full_screen(self) -> bool:
        return bool(self._nswindow.styleMask() & _FULL_SCREEN_STYLE)

    def fill_monitor(self, monitor: Monitor | None) -> None:
        """As the green button does.

        pyglet's own way shuts out every other program, and on Retina doubles the window afterwards.
        """

        def toggle(_elapsed: float) -> None:
            if self.is_full_screen != (monitor is not None):
                self._nswindow.toggleFullScreen_(None)

        pyglet.clock.schedule_once(toggle, 0)  # By then the application has finished launching.

    def report_pointer(self) -> None:
        if self._mouse_in_content_rect():
            at = self._nswindow.mouseLocationOutsideOfEventStream()
            self.dispatch_event("on_mouse_motion", at.x * self.scale, at.y * self.scale, 0, 0)

    def wheel_modifiers(self) -> int:
        return int(_view.getModifiers(self._app.currentEvent()))

    def dispatch_event(self, name: str, *arguments: Any) -> None:
        if name == "on_mouse_scroll":  # pyglet has both directions the other way round.
            x, y, left, down = arguments
            arguments = x, y, -left, -down
        elif name in ("on_key_press", "on_key_release"):
            symbol, modifiers = arguments
            arguments = self._latin_symbol(symbol), modifiers
        super().dispatch_event(name, *arguments)
        if name == "on_deactivate":  # The system's pointer shows now, and ours would stand still.
            super().dispatch_event("on_mouse_leave", 0, 0)

    def _latin_symbol(self, symbol: int | None) -> int:
        """pyglet gives None for a key that types more than ASCII, and French has no digits."""
        event = self._app.currentEvent()
        code = event.keyCode()
        usual = _US_KEYS[code : code + 1].strip()
        if usual.isdigit():
            return ord(usual)
        if usual and symbol is None:
            typed = _cocoa.cfstring_to_string(event.charactersIgnoringModifiers())
            if typed >= _FIRST_NON_LATIN:
                return ord(usual)
        return symbol or 0
