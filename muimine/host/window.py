"""The one real window: it shows a Screen and sends it events. It sleeps unless there is work."""

from __future__ import annotations

import signal
import threading
from functools import partial
from typing import Any

import pyglet
from PIL import Image

from muimine.host.fitting import Fitter
from muimine.host.input import Input
from muimine.host.start import X11
from muimine.host.surface import surface_for
from muimine.mui.client import Clipboard
from muimine.mui.events import Event, Key
from muimine.mui.screen import USUAL_EXTENT, Screen

_CLASS_NAME = "MUIMine"
_POLL_SECONDS = 1 / 120
_Window: Any = pyglet.window.Window  # A different class on each system.
if X11:
    from muimine.host import x11_window

    _Window = x11_window.X11Window


class HostWindow(_Window):  # type: ignore[misc]
    def __init__(self, screen: Screen, config: Any) -> None:
        """It stays hidden until `run`. With no `config`, pyglet chooses one."""
        self._amiga = screen
        self._icon: Image.Image | None = None
        options = {"resizable": True, "visible": False, "vsync": False, "file_drops": True}
        super().__init__(*USUAL_EXTENT, _CLASS_NAME, config=config, **options)
        self._surface = surface_for(self)
        self._fitter = Fitter(self, screen)
        self._input = Input(self._send, self._fitter.point, self.on_wake)
        self.push_handlers(self._input)

    def run(self, icon: Image.Image) -> None:
        """Show the screen until it has finished."""
        screen, post = self._amiga, partial(pyglet.app.platform_event_loop.post_event, self)
        screen.clipboard = _HostClipboard(self)
        screen.wake = partial(post, "on_wake")
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if number := getattr(signal, name, None):
                # From a thread, since the signal may have come while posting's lock was held.
                signal.signal(number, lambda *_: threading.Timer(0, post, ["on_close"]).start())
        self._furnish()
        self._fitter.fit()
        self.set_visible(True)
        self.activate()
        self._turn()
        self._icon = icon  # Only now, since it needs a part of pyglet that is slow to import.
        self._furnish()
        # On some Macs pyglet's loop cannot sleep, and with no interval it would spin.
        polls = type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop"
        try:
            self._loop(_POLL_SECONDS if polls else None)
        finally:
            screen.wake = lambda: None
            self.close()

    def draw(self, elapsed: float) -> None:
        """pyglet calls this when it polls, and while the system holds up its loop."""
        self._turn()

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

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        """In place of pyglet's own, which would close the window at Esc."""

    def _loop(self, interval: float | None) -> None:
        """The screen catches its own failures. Ours and pyglet's are shown in the same way."""
        screen = self._amiga
        while True:
            try:
                pyglet.app.run(interval)
                return
            except Exception as error:
                if screen.popup and screen.popup.exclusive:
                    raise  # Even the news of the last one cannot be shown.
                screen.client.fail(error)
                self._turn_in(0)

    def _turn(self, _elapsed: float = 0) -> None:
        """Runs once the waiting events are handled, so that a burst of them costs one frame."""
        screen = self._amiga
        self._input.keys.flush()
        screen.tick()
        if screen.finished:
            pyglet.app.exit()
            return
        self._fitter.fit()
        if changed := screen.render():
            self._surface.show(screen.canvas, changed, self._fitter.scale)
        if screen.title != self.caption:
            self.set_caption(screen.title)
        wait_ms = screen.timers.wait_ms()
        self._turn_in(None if wait_ms is None else wait_ms / 1000)

    def _turn_in(self, seconds: float | None) -> None:
        pyglet.clock.unschedule(self._turn)
        if seconds is not None:
            pyglet.clock.schedule_once(self._turn, seconds)

    def _send(self, event: Event) -> None:
        if isinstance(event, Key) and event.name == "f11" and not event.repeat:
            self._toggle_full_screen()
        elif not self._amiga.finished:
            self._amiga.handle(event)

    def _toggle_full_screen(self) -> None:
        # On X11 this makes a new window, which is named after its caption and knows nothing else.
        self.set_caption(_CLASS_NAME)
        self.set_fullscreen(not self.fullscreen)
        self._input.keys.forget()
        self._furnish()
        self.activate()

    def _furnish(self) -> None:
        self.set_minimum_size(*USUAL_EXTENT)
        self.set_mouse_visible(False)
        self.set_caption(self._amiga.title)
        if icon := self._icon:
            pitch = -4 * icon.width  # Negative: the top row comes first.
            self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), pitch))


HostWindow.register_event_type("on_wake")


class _HostClipboard(Clipboard):
    def __init__(self, window: HostWindow) -> None:
        self._window = window

    def read(self) -> str:
        return str(self._window.get_clipboard_text() or "")

    def write(self, text: str) -> None:
        self._window.set_clipboard_text(text)
