"""An Amiga screen: a bar, a backdrop, a stack of windows and a pointer, painted on one canvas.

The host calls `handle` for each event, `tick` when `timers.wait_ms()` has passed or it was woken,
and `render` after either. It shows the parts of `canvas` that `render` names.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PIL import Image

from muimine.mui import bubbles
from muimine.mui.backdrop import Backdrop
from muimine.mui.border import BAR_HEIGHT
from muimine.mui.client import Client, Clipboard, Speaker
from muimine.mui.events import Event
from muimine.mui.geometry import Axis, Extent, Point, Rect
from muimine.mui.painter import Painter
from muimine.mui.pens import Pens, make_pens
from muimine.mui.pointer import arrow
from muimine.mui.popup import Popup
from muimine.mui.router import Router
from muimine.mui.timers import Timers
from muimine.mui.window import Window

USUAL_EXTENT = Extent(640, 400)
_MOST_DAMAGED_PARTS = 16


class Screen:
    def __init__(self, clock: Callable[[], int], extent: Extent = USUAL_EXTENT) -> None:
        self.clock = clock
        self.timers = Timers(clock)
        self.canvas = Image.new("RGB", extent)
        self.rect = Rect(0, 0, *extent)
        self.pens = make_pens({})
        self.client = Client()
        self.backdrop = Backdrop()
        self.help = bubbles.BubbleHelp(self)
        self.windows: list[Window] = []
        """From the back to the front."""
        self.active: Window | None = None
        self.popup: Popup | None = None
        self.pointer: Point | None = None
        self.focused = True
        self.bar_text = ""
        self.note_text = ""

        # What the host should act on, and what it provides.
        self.title = ""
        self.scale = 0
        """Host pixels to one of ours; 0 leaves it to the host."""
        self.finished = False
        self.clipboard = Clipboard()
        self.speaker = Speaker()
        self.wake: Callable[[], None] = lambda: None
        """Has `tick` called soon. The only thing here that another thread may use."""

        self._router = Router(self)
        self._note: bubbles.Bubble | None = None
        self._damaged = [self.rect]
        self._wish: Extent | None = None

    @property
    def bar(self) -> Rect:
        return self.rect.band(Axis.DOWN, 0, BAR_HEIGHT)

    @property
    def room(self) -> Rect:
        """Where windows may lie."""
        return self.rect.trimmed(top=BAR_HEIGHT)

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
        """Repaint what has changed, and say where that was."""
        parts, self._damaged = self._damaged, []
        with self._guarded():
            for part in parts:
                self._paint(Painter(self.canvas, part, self.pens))
        return parts + self.render() if self._damaged else parts

    def damage(self, rect: Rect) -> None:
        if rect := rect & self.rect:
            crowded = len(self._damaged) >= _MOST_DAMAGED_PARTS
            for other in [other for other in self._damaged if crowded or other & rect]:
                self._damaged.remove(other)
                rect |= other
            self._damaged.append(rect)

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

    def resize(self, extent: Extent) -> None:
        if extent == self.rect.extent:
            return
        before, self.rect = self.room, Rect(0, 0, *extent)
        self.canvas = Image.new("RGB", extent)
        self._damaged = [self.rect]
        self._note = bubbles.note(self.note_text, self.room) if self.note_text else None
        with self._guarded():
            self.cancel_input()
            for window in self.windows:
                window.screen_resized(before)

    def set_pens(self, pens: Pens) -> None:
        self.pens = pens
        self.damage(self.rect)

    def set_bar_text(self, text: str) -> None:
        if text != self.bar_text:
            self.bar_text = text
            self.damage(self.bar)

    def set_note(self, text: str) -> None:
        """Show a message at the foot of the screen, or none if it is empty."""
        if text != self.note_text:
            note = bubbles.note(text, self.room) if text else None
            for changed in filter(None, (self._note, note)):
                self.damage(changed.rect)
            self.note_text, self._note = text, note

    def set_focused(self, focused: bool) -> None:
        if focused != self.focused:
            self.focused = focused
            if not focused:
                self.cancel_input()
            if self.active:
                self.active.activated(focused)

    def move_pointer(self, at: Point | None) -> None:
        if at != self.pointer:
            for place in filter(None, (self.pointer, at)):
                self.damage(Rect(*place, *arrow().size))
            self.pointer = at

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

    def _paint(self, painter: Painter) -> None:
        if not (self.popup and self.popup.exclusive):
            self._paint_windows(painter)
        for layer in self.help.bubble, self.popup:
            if layer:
                layer.paint(painter)
        if self.pointer:
            painter.picture(arrow(), self.pointer)

    def _paint_windows(self, painter: Painter) -> None:
        shown = [window for window in self.windows if window.rect & painter.clip]
        hiding = [n for n, window in enumerate(shown) if window.rect.covers(painter.clip)]
        if not hiding:
            self.backdrop.paint(painter, self.room)
            painter.fill(self.bar, self.pens.text)
            painter.fill(self.bar.trimmed(bottom=1), self.pens.paper)
            painter.text(self.bar_text, self.bar.trimmed(left=5, bottom=1))
        for window in shown[max(hiding, default=0) :]:
            window.paint(painter.within(window.rect))
        if self._note and self._note.rect & painter.clip:
            self._note.paint(painter)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.client.fail(error)
