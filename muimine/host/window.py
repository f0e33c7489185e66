"""The one real window: it shows a Screen and sends it events. It sleeps unless there is work."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import pyglet
from PIL import Image

from muimine.host import system
from muimine.host.fitting import Fitter
from muimine.host.input import InputTranslator
from muimine.host.stopping import on_stop_signal
from muimine.host.surface import surface_for
from muimine.host.system_window import SystemWindow
from muimine.mui.core.client import Clipboard
from muimine.mui.core.events import Event
from muimine.mui.core.screen import USUAL_EXTENT, Screen
from muimine.mui.geometry import Rect
from muimine.timers import Job

if TYPE_CHECKING:
    from muimine.host.scanlines import Scanlines

_CLASS_NAME = "MUIMine"
_POLL_SECONDS = 1 / 120
_SETTLE_MS = 100  # A window manager may yet have the first picture drawn again.


class Host:
    """Shows a screen in the system's window, and runs the main loop."""

    def __init__(self, screen: Screen, config: Any) -> None:
        """The window stays hidden until `run`. With no `config`, pyglet chooses one."""
        self._screen = screen
        options = {"resizable": True, "visible": False, "vsync": False, "file_drops": True}
        self._window = window = _window_class()(
            *USUAL_EXTENT, _CLASS_NAME, config=config, **options
        )
        window.draw = self._turn  # pyglet calls this when it polls, and during a drag of the frame.
        window.set_minimum_size(*USUAL_EXTENT)
        window.set_mouse_visible(False)
        self._surface = surface_for(window)
        self._scanlines: Scanlines | None = None
        self._fitter = Fitter(window, screen)
        self._input = InputTranslator(window, self._send, partial(self._turn_in, 0))
        self._turning = self._exposed = False
        self._moved = self._resized = True
        window.push_handlers(self._input)
        window.push_handlers(self)

    def run(self, icon: Image.Image, shown: Job = lambda: None) -> None:
        """Show the screen until it has finished. `shown` is called after the first picture."""
        screen, window = self._screen, self._window
        post = partial(pyglet.app.platform_event_loop.post_event, window)
        screen.clipboard = _HostClipboard(window)
        screen.timers.wake = partial(post, "on_wake")
        on_stop_signal(partial(post, "on_close"))
        window.set_caption(screen.title)
        window.set_visible(True)
        window.activate()
        self._turn()
        screen.timers.after(_SETTLE_MS, shown)
        self._turn_in(0)
        # Only now, since it needs a part of pyglet that is slow to import. The top row is first.
        window.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width))
        # On some Macs pyglet's loop cannot sleep, and with no interval it would spin.
        polls = type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop"
        try:
            self._loop(_POLL_SECONDS if polls else None)
        finally:
            screen.timers.wake = lambda: None
            screen.finished = True  # Closing the window sends events of its own.
            window.close()

    def on_wake(self) -> None:
        self._turn_in(0)
        # On Windows and macOS, pyglet 2.1.19 hands over a posted event after it has decided how
        # long to sleep, and would sleep through this turn.
        pyglet.app.platform_event_loop.notify()

    def on_close(self) -> bool:
        if not self._screen.finished:
            self._screen.client.quit()
        self.on_wake()
        return True  # Or pyglet would close the window before the loop has ended.

    def on_expose(self) -> None:
        self._exposed = True
        self._turn_in(0)

    def on_move(self, x: int, y: int) -> None:
        self._moved = True
        self._turn_in(0)

    def on_resize(self, width: int, height: int) -> None:
        self._moved = self._resized = True
        self.on_expose()

    def _loop(self, interval: float | None) -> None:
        """The screen catches its own failures. Ours and pyglet's are shown in the same way."""
        screen = self._screen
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
        if self._turning:  # pyglet runs its clock from within some calls that resize the window.
            return
        self._turning = True
        try:
            self._catch_up()
        finally:
            self._turning = False
        wait_ms = 0 if self._moved else self._screen.timers.wait_ms()
        if self._screen.finished:
            pyglet.app.exit()
        else:
            self._turn_in(None if wait_ms is None else wait_ms / 1000)

    def _catch_up(self) -> None:
        screen, window = self._screen, self._window
        self._input.flush()
        moved, resized, self._moved, self._resized = self._moved, self._resized, False, False
        if moved and not screen.finished:
            self._fitter.window_changed()
        screen.tick()
        if screen.finished:
            return
        self._fitter.fit()
        if resized:
            window.report_pointer()
        if moved or self._moved:
            screen.tick()  # The client has yet to hear what the fitter did.
        changed, self._exposed, exposed = screen.render(), False, self._exposed
        if changed or exposed:
            self._surface.show(self._picture(changed), changed, exposed)
        if screen.title != window.caption:
            window.set_caption(screen.title)

    def _picture(self, changed: Sequence[Rect]) -> Image.Image:
        """What the monitor should show. At scale 1 there is no room between the lines."""
        screen = self._screen
        if not screen.scanlines or screen.scale == 1:
            self._scanlines = None
            return screen.canvas
        if not (self._scanlines and self._scanlines.suits(screen.canvas, screen.scale)):
            from muimine.host.scanlines import Scanlines

            self._scanlines = Scanlines(screen.canvas.size, screen.scale)
        return self._scanlines.update(screen.canvas, changed)

    def _turn_in(self, seconds: float | None) -> None:
        pyglet.clock.unschedule(self._turn)
        if seconds is not None:
            pyglet.clock.schedule_once(self._turn, seconds)

    def _send(self, event: Event) -> None:
        if not self._screen.finished:
            self._screen.handle(event)


def _window_class() -> type[SystemWindow]:
    if system.NAME == "win32":
        from muimine.host.win32_window import Win32Window

        return Win32Window
    if system.NAME == "darwin":
        from muimine.host.cocoa_window import CocoaWindow

        return CocoaWindow
    from muimine.host.x11_window import X11Window

    return X11Window


class _HostClipboard(Clipboard):
    def __init__(self, window: SystemWindow) -> None:
        self._window = window

    def read(self) -> str:
        return str(self._window.get_clipboard_text() or "")

    def write(self, text: str) -> None:
        self._window.set_clipboard_text(text)
