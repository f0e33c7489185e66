"""The one real window: it shows a Screen and sends it events. It sleeps unless there is work."""

from __future__ import annotations

import signal
import sys
from pathlib import Path
from typing import Any

import pyglet
from PIL import Image
from pyglet.window import key, mouse

from muimine.host.keyboard import Keyboard, key_name
from muimine.host.scaling import Monitor, scale_within, window_for
from muimine.host.start import X11
from muimine.host.surface import surface_for
from muimine.mui.client import Clipboard
from muimine.mui.events import (
    Drop,
    Event,
    Focus,
    Key,
    Leave,
    Mod,
    Motion,
    Mouse,
    Press,
    Release,
    Wheel,
)
from muimine.mui.geometry import Extent, Point, Rect
from muimine.mui.screen import USUAL_EXTENT, Screen

_BUTTONS = {mouse.LEFT: Mouse.LEFT, mouse.MIDDLE: Mouse.MIDDLE, mouse.RIGHT: Mouse.RIGHT}
_MODS = {
    Mod.SHIFT: key.MOD_SHIFT,
    Mod.AMIGA: key.MOD_CTRL | key.MOD_COMMAND,
    Mod.ALT: key.MOD_ALT | key.MOD_OPTION,
}
_CLASS_NAME = "MUIMine"
# pyglet counts a pointer's row from the bottom: from 1 on Windows, from 0 elsewhere.
_BOTTOM_ROW = 1 if sys.platform == "win32" else 0
_Window: Any = pyglet.window.Window  # A different class on each system.


class HostWindow(_Window):  # type: ignore[misc]
    def __init__(self, config: Any) -> None:
        """It stays hidden until `run`. With no `config`, pyglet chooses one."""
        super().__init__(
            *USUAL_EXTENT,
            _CLASS_NAME,
            resizable=True,
            visible=False,
            vsync=False,
            file_drops=True,
            config=config,
        )
        self._surface = surface_for(self)
        self._keys = Keyboard(self._send_key)
        self._amiga = Screen(lambda: 0)
        self._zoom = 1
        self._pixels = Extent(0, 0)
        self._asked = Extent(0, 0)
        self._asked_zoom = 1
        self._fitted: tuple[Extent, int] | None = None
        self._notches = 0.0
        self._icon: Image.Image | None = None

    def run(self, screen: Screen, icon: Image.Image) -> None:
        """Show `screen` until it has finished."""
        self._amiga = screen
        screen.clipboard = _HostClipboard(self)
        screen.wake = lambda: pyglet.app.platform_event_loop.post_event(self, "on_wake")
        for name in ("SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._on_signal)
        self._furnish()
        self._fit()
        self.set_visible(True)
        self.activate()
        self._turn()
        self._icon = icon  # Only now, since it needs a part of pyglet that is slow to import.
        self._furnish()
        try:
            pyglet.app.run(None)
        finally:
            screen.wake = lambda: None
            self.close()

    def _turn(self, _elapsed: float = 0) -> None:
        """Runs once the waiting events are handled, so that a burst of them costs one frame."""
        screen = self._amiga
        self._keys.flush()
        screen.tick()
        if screen.finished:
            pyglet.app.exit()
            return
        self._fit()
        if changed := screen.render():
            self._surface.show(screen.canvas, changed, self._zoom)
        if screen.title != self.caption:
            self.set_caption(screen.title)
        wait_ms = screen.timers.wait_ms()
        self._turn_in(None if wait_ms is None else wait_ms / 1000)

    def _turn_in(self, seconds: float | None) -> None:
        pyglet.clock.unschedule(self._turn)
        if seconds is not None:
            pyglet.clock.schedule_once(self._turn, seconds)

    def _fit(self) -> None:
        """Follow the screen's wishes, except that a size which the user has chosen is kept."""
        screen = self._amiga
        wanted = screen.wish(), screen.scale
        if wanted != self._fitted and not self.fullscreen:
            if (
                self._fitted is None
                or self._fitted[1] != screen.scale
                or self._pixels == self._asked
            ):
                self._ask_for(*window_for(self._monitor(), *wanted))
        elif wanted == self._fitted and self._pixels == self.get_framebuffer_size():
            return
        self._fitted, self._pixels = wanted, Extent(*self.get_framebuffer_size())
        own = self._pixels == self._asked
        self._zoom = self._asked_zoom if own else scale_within(self._pixels, *wanted, self.scale)
        screen.resize(Extent(*(max(1, -(-side // self._zoom)) for side in self._pixels)))
        screen.damage(screen.rect)

    def _ask_for(self, pixels: Extent, zoom: int) -> None:
        self._asked, self._asked_zoom = pixels, zoom
        if pixels != self.get_framebuffer_size():
            size = [round(side / self._pixels_per_point) for side in pixels]
            if self.visible:
                monitor = Rect(self.screen.x, self.screen.y, self.screen.width, self.screen.height)
                before = Rect(*self.get_location(), *self.get_size())
                if monitor & before:
                    self.set_location(*before.middle(*size).kept_in(monitor).origin)
            self.set_size(*size)

    def _monitor(self) -> Monitor:
        sides = self.screen.width, self.screen.height
        return Monitor(
            Extent(*(round(side * self._pixels_per_point) for side in sides)), self.scale
        )

    @property
    def _pixels_per_point(self) -> float:
        """macOS sizes windows and monitors in points, though it reports the pointer in pixels."""
        return float(self.scale) if sys.platform == "darwin" else 1.0

    def _send(self, event: Event) -> None:
        self._keys.flush()
        self._amiga.handle(event)
        self._turn_in(0)

    def _send_key(self, event: Event) -> None:
        if isinstance(event, Key) and event.name == "f11" and not event.repeat:
            self._toggle_full_screen()
        else:
            self._amiga.handle(event)

    def _toggle_full_screen(self) -> None:
        # On X11 this makes a new window, which is named after its caption and knows nothing else.
        self.set_caption(_CLASS_NAME)
        if X11:
            self._x_ic = None  # Else dead keys would go on composing in the old window.
        self.set_fullscreen(not self.fullscreen)
        self._keys.forget()
        self._furnish()
        self.activate()

    def _furnish(self) -> None:
        self.set_minimum_size(*USUAL_EXTENT)
        self.set_mouse_visible(False)
        self.set_caption(self._amiga.title)
        if icon := self._icon:
            self.set_icon(
                pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width)
            )

    def _at(self, x: float, y: float) -> Point:
        row = self._pixels.height - 1 - (int(y) - _BOTTOM_ROW)
        return Point(int(x) // self._zoom, row // self._zoom)

    def _on_signal(self, *_: object) -> None:
        pyglet.app.platform_event_loop.post_event(self, "on_close")

    # pyglet's events

    def on_wake(self) -> None:
        self._turn_in(0)

    def on_close(self) -> None:
        self._amiga.client.quit()
        self._turn_in(0)

    def on_expose(self) -> None:
        self._amiga.damage(self._amiga.rect)
        self._turn_in(0)

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_draw(self) -> None:
        """pyglet calls this while the system blocks its loop, as when the window is dragged."""
        self.on_expose()
        self._turn()

    def draw(self, elapsed: float) -> None:
        self.on_draw()  # Without pyglet's own flip, which would show a stale buffer.

    def on_activate(self) -> None:
        self._send(Focus(gained=True))

    def on_deactivate(self) -> None:
        self._keys.forget()
        self._send(Focus(gained=False))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self._send(Press(self._at(x, y), _BUTTONS[button], _mods(modifiers)))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self._send(Release(self._at(x, y), _BUTTONS[button]))

    def on_mouse_motion(self, x: float, y: float, *_: object) -> None:
        self._send(Motion(self._at(x, y)))

    on_mouse_drag = on_mouse_enter = on_mouse_motion

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._send(Leave())

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self._notches += up  # A trackpad scrolls by fractions of a notch.
        notches = int(self._notches)
        self._notches -= notches
        self._send(Wheel(self._at(x, y), round(across), -notches))

    def on_file_drop(self, x: float, y: float, paths: list[str]) -> None:
        self._send(Drop(tuple(map(Path, paths))))

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._keys.press(key_name(key.symbol_string(symbol)), _mods(modifiers))
        self._turn_in(0)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._keys.release(key_name(key.symbol_string(symbol)))
        self._turn_in(0)

    def on_text(self, text: str) -> None:
        self._keys.type(text)
        self._turn_in(0)

    def on_text_motion(self, motion: int) -> None:
        self._keys.repeat()
        self._turn_in(0)

    on_text_motion_select = on_text_motion

    if X11:

        def _event_text_symbol(self, event: Any) -> tuple[str | None, int | None]:
            from muimine.host.x11_keys import latin_symbol

            # pyglet drops the press of a key whose release it missed. We tell repeats ourselves.
            self.pressed_keys.clear()
            # Dead keys compose only in the outer window, but pyglet draws in an inner one.
            event.xany.window = self._window
            text, symbol = super()._event_text_symbol(event)
            return text, latin_symbol(event, symbol)


HostWindow.register_event_type("on_wake")


class _HostClipboard(Clipboard):
    def __init__(self, window: HostWindow) -> None:
        self._window = window

    def read(self) -> str:
        return str(self._window.get_clipboard_text() or "")

    def write(self, text: str) -> None:
        self._window.set_clipboard_text(text)


def _mods(modifiers: int) -> Mod:
    return Mod(sum(mod.value for mod, bits in _MODS.items() if modifiers & bits))
