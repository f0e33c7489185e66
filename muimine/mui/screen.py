"""An Amiga screen: a stack of windows on a display, and which of them has the user's input.

The host calls `handle` for each event, `tick` when `timers.wait_ms()` has passed or it was woken,
and `render` after either. It shows the parts of `canvas` that `render` names.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from muimine.mui.border import BAR_HEIGHT
from muimine.mui.bubbles import BubbleHelp
from muimine.mui.client import Client, Clipboard, Place, Speaker
from muimine.mui.display import Display
from muimine.mui.events import Event
from muimine.mui.geometry import Extent, Point, Rect
from muimine.mui.popup import Popup
from muimine.mui.router import Router
from muimine.mui.timers import Timers
from muimine.mui.window import Window

USUAL_EXTENT = Extent(640, 400)


class Screen(Display):
    def __init__(self, clock: Callable[[], int], extent: Extent = USUAL_EXTENT) -> None:
        super().__init__(extent)
        self.clock = clock
        self.timers = Timers(clock)
        self.client = Client()
        self.help = BubbleHelp(self)
        self.windows: list[Window] = []
        """From the back to the front."""
        self.active: Window | None = None
        self.popup: Popup | None = None
        self.focused = True

        # What the host should act on, and what it provides.
        self.title = ""
        self.chosen_scale = 0
        """The user's wish for `scale`; 0 leaves it to the host."""
        self.scale_refused = False
        """The host sets this while its window is too small for the chosen scale."""
        self.full_screen = False
        """The host follows this, and sets it when the system's own button is used."""
        self.place: Place | None = None
        """Where the host's window should open, and from then on where it is."""
        self.largest_scale = 6
        """The most at which the usual screen fits the monitor."""
        self.finished = False
        self.clipboard = Clipboard()
        self.speaker = Speaker()
        self.wake: Callable[[], None] = lambda: None
        """Has `tick` called soon. The only thing here that another thread may use."""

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
            self.client.settle()

    def tick(self) -> None:
        with self._guarded():
            self.timers.run_due()
            self.client.settle()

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
                max([USUAL_EXTENT.height, *(wish.height + BAR_HEIGHT for wish in wishes)]),
            )
        return self._wish

    def reconsider_size(self) -> None:
        self._wish = None

    def resize(self, extent: Extent, scale: int) -> None:
        if (extent, scale) == (self.rect.extent, self.scale):
            return
        before = self.room
        super().resize(extent, scale)
        with self._guarded():
            self.cancel_input()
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
        others = [other for other in self.windows if other is not window]
        covered = any(
            other.rect & window.rect for other in self.windows[self.windows.index(window) + 1 :]
        )
        self._restack([*others, window] if covered else [window, *others])
        self.damage(window.rect)

    def remove(self, window: Window) -> None:
        self._restack([other for other in self.windows if other is not window])
        self.damage(window.rect)
        if window is self.active:
            self._activate(self.windows[-1] if self.windows else None)

    def click_backdrop(self, at: Point) -> None:
        icon = self.backdrop.icon_at(at, self.room)
        opening = icon and self.double_click
        self.backdrop.selected = None if opening else icon
        for place in self.backdrop.places(self.room):
            self.damage(place)
        if icon and opening:
            icon.open()

    def _restack(self, windows: list[Window]) -> None:
        self.windows = sorted(windows, key=lambda window: window.modal)  # Requesters stay in front.
        self.reconsider_size()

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
