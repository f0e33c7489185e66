"""An Amiga screen: a stack of windows on a display, and which of them has the user's input.

The host calls `handle` for each event, `tick` when `timers.wait_ms()` has passed or it was woken,
and `render` after either. It shows the parts of `canvas` that `render` names.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from muimine.mui.core.bubbles import BubbleHelp
from muimine.mui.core.client import Client, Clipboard, MenuBar, Place
from muimine.mui.core.display import Display
from muimine.mui.core.events import Event
from muimine.mui.core.popup import Popup
from muimine.mui.core.router import Router
from muimine.mui.core.window import Window
from muimine.mui.geometry import Extent, Point, Rect
from muimine.mui.theme.theme import Theme
from muimine.signals import Announced, Signal
from muimine.timers import Timers

USUAL_EXTENT = Extent(640, 400)


class Screen(Display):
    """The windows, the one that is active, and what the host and the client say to each other."""

    active: Announced[Window | None] = Announced(None)
    popup: Announced[Popup | None] = Announced(None)
    focused = Announced(True)
    """Whether the host's window has the keyboard."""
    full_screen = Announced(False)
    """The host follows this, and sets it when the system's own button is used."""
    place: Announced[Place | None] = Announced(None)
    """Where the host's window should open, and from then on where it is."""
    scale_refused = Announced(False)
    """The host sets this while its window is too small for the chosen scale."""

    def __init__(self, timers: Timers, extent: Extent = USUAL_EXTENT) -> None:
        super().__init__(extent)
        self.changed: Signal[()] = Signal()
        """Emitted for the attributes above, when a drag begins or ends, and when a window moves."""
        self.timers = timers
        self.clock = timers.clock
        self.client = Client()
        self.menu_bar = MenuBar()
        self.help = BubbleHelp(self)
        self.windows: list[Window] = []
        """From the back to the front."""

        # What the host should act on, and what it provides.
        self.title = ""
        self.chosen_scale = 0
        """The user's wish for `scale`; 0 leaves it to the host."""
        self.largest_scale = 6
        """The most at which the usual screen fits the monitor."""
        self.scanlines = False
        """Whether the host should show the canvas as an old monitor would."""
        self.finished = False
        self.clipboard = Clipboard()

        self._router = Router(self)
        self._wish: Extent | None = None

    @property
    def dragging(self) -> bool:
        return self._router.holder is not None

    @property
    def double_click(self) -> bool:
        """Whether the latest press was the second of two."""
        return self._router.double_click

    @property
    def blocked(self) -> bool:
        """Whether a requester is waiting for its answer."""
        return any(window.modal for window in self.windows)

    def handle(self, event: Event) -> None:
        with self._guarded():
            self._router.route(event)
            self.timers.run_soon()

    def tick(self) -> None:
        with self._guarded():
            self.timers.run_due()

    def render(self) -> list[Rect]:
        """Repaint what has changed, and say which pixels of the canvas those were."""
        self._place_note(self.windows, self.popup)
        parts, self._damaged = self._damaged, []
        with self._guarded():
            for part in parts:
                self._paint(part, self.windows, self.help.bubble, self.popup)
        changed = [part.in_pixels(self.scale) for part in parts]
        return changed + self.render() if self._damaged else changed

    def wish(self) -> Extent:
        """The size at which every window would have the room that it wants."""
        if self._wish is None:
            wishes = [window.wish() for window in self.windows]
            self._wish = Extent(
                max([USUAL_EXTENT.width, *(wish.width for wish in wishes)]),
                max(
                    [USUAL_EXTENT.height, *(wish.height + self.theme.bar_height for wish in wishes)]
                ),
            )
        return self._wish

    def windows_changed(self) -> None:
        """One has been opened, closed, moved, resized or raised."""
        self._wish = None
        self.changed.emit()

    def set_theme(self, theme: Theme) -> None:
        before, self.theme = self.theme, theme
        self.damage(self.rect)
        if theme._replace(pens=before.pens) != before:  # Colours alone change no size.
            self.cancel_input()
            self.backdrop.place(self.room)
            for window in self.windows:
                window.refit()

    def set_scanlines(self, scanlines: bool) -> None:
        if scanlines != self.scanlines:
            self.scanlines = scanlines
            self.damage(self.rect)

    def resize(self, extent: Extent, scale: int) -> None:
        if (extent, scale) == (self.rect.extent, self.scale):
            return
        before = self.room
        super().resize(extent, scale)
        with self._guarded():
            self.cancel_input()
            self.backdrop.place(self.room)
            for window in self.windows:
                window.screen_resized(before)

    def set_focused(self, focused: bool) -> None:
        if focused != self.focused:
            self.focused = focused
            if not focused:
                self.cancel_input()
            if self.active:
                self.active.activated(focused)

    def show_popup(self, popup: Popup | None) -> None:
        self._router.let_go()
        for changed in filter(None, (self.popup, popup)):
            self.damage(self.rect if changed.exclusive else changed.rect)
        self.popup = popup

    def cancel_input(self, window: Window | None = None) -> None:
        """End any drag or pop-up; given a window, only if that is the active one."""
        if window in (None, self.active):
            self.help.dismiss()
            if not (self.popup and self.popup.exclusive):
                self.show_popup(None)

    def window_at(self, point: Point) -> Window | None:
        return next((window for window in reversed(self.windows) if window.rect.holds(point)), None)

    def accepts_input(self, window: Window) -> bool:
        return window is self.windows[-1] or not self.blocked

    def bring_forward(self, window: Window, raising: bool = True) -> None:
        if window not in self.windows or (raising and window is not self.windows[-1]):
            self._restack([*(other for other in self.windows if other is not window), window])
            self.damage(window.rect)
        self._activate(self.windows[-1] if self.blocked else window)

    def swap_depth(self, window: Window) -> None:
        """To the front if anything covers it, else to the back."""
        above = self.windows[self.windows.index(window) + 1 :]
        self.set_depth(window, front=any(other.rect & window.rect for other in above))

    def set_depth(self, window: Window, front: bool) -> None:
        """Before all the others, or behind them. Requesters keep the order that they came in."""
        if window.modal:
            return
        others = [other for other in self.windows if other is not window]
        self._restack([*others, window] if front else [window, *others])
        self.damage(window.rect)

    def remove(self, window: Window) -> None:
        self._restack([other for other in self.windows if other is not window])
        self.damage(window.rect)
        if window is self.active:
            self._activate(self.windows[-1] if self.windows else None)

    def _restack(self, windows: list[Window]) -> None:
        self.windows = sorted(windows, key=lambda window: window.modal)  # Requesters stay in front.
        self.windows_changed()

    def _activate(self, window: Window | None) -> None:
        if window is not self.active:
            self.cancel_input()
            before, self.active = self.active, window
            for changed in filter(None, (before, window)):
                self.damage(changed.rect)
                changed.activated(changed is window and self.focused)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.client.fail(error)
