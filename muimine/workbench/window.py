"""The base of the windows on the Workbench."""

from __future__ import annotations

from typing import Self

from muimine.mui.core.bubbles import NoteSteps
from muimine.mui.core.events import Event
from muimine.mui.core.screen import Screen
from muimine.mui.core.window import Window
from muimine.mui.geometry import Point, Rect
from muimine.signals import Signal
from muimine.timers import Job
from muimine.workbench.application import Application
from muimine.workbench.places import SavedPlace, read_places, write_places
from muimine.workbench.workbench import Workbench


class WorkbenchWindow(Window):
    """A window that follows the language and the skin, and reopens where it was left.

    It keeps its state apart from its gadgets, so that `build` can be called again at any time.
    """

    name = ""
    """What its place is stored under. With none, it always opens in the middle."""
    remembers_size = True
    wants_every_key = False
    """Whether it gets even the keys that act all over the screen."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(workbench.screen)
        self.workbench = workbench
        self.notices = workbench.notices
        self._listeners: list[tuple[Signal[()], Job]] = []

    @classmethod
    def find(cls, screen: Screen) -> Self | None:
        """The open window of this class, if there is one."""
        return next((window for window in screen.windows if isinstance(window, cls)), None)

    def build(self) -> None:
        """Call `set_content`. Runs before opening, and when the language, skin or levels change."""
        raise NotImplementedError

    def update(self) -> None:
        """Bring the gadgets up to date. Runs after `build`, and after a watched signal."""

    def remark(self) -> str:
        """What it has to say at the edge of the screen."""
        return ""

    def remark_steps(self) -> NoteSteps | None:
        """If its remark is one of several steps, which gives the note its arrows."""
        return None

    def observe(self, event: Event) -> None:
        """See every event while it is the active window, wherever the event is bound."""

    def listen(self, signal: Signal[()], listener: Job) -> None:
        """Have `listener` called at this signal, until the window closes."""
        signal.connect(listener)
        self._listeners.append((signal, listener))

    def watch(self, *signals: Signal[()]) -> None:
        """Have `update` called after any of these, until the window closes."""
        for signal in signals:
            self.listen(signal, self.update_soon)

    def update_soon(self) -> None:
        """However often this is called for one event, `update` runs once."""
        self.screen.timers.soon(self._update_if_open)

    def rebuild(self) -> None:
        self.build()
        self.update_soon()

    def open(self, over: Window | None = None) -> None:
        if not self.is_open:
            self.rebuild()
            self.listen(self.workbench.looks.changed, self.rebuild)
        super().open(over)

    def close(self) -> None:
        if self.is_open and self._saved_place():
            self.dragged()  # Zooming may have moved it since.
        while self._listeners:
            signal, listener = self._listeners.pop()
            signal.disconnect(listener)
        super().close()

    def home(self, otherwise: Rect) -> Rect:
        """A rectangle centred where the user last put the window, or else `otherwise`."""
        saved = self._saved_place()
        return self.room.moved(*saved.at) if saved else otherwise

    def take_first_place(self, around: Rect) -> None:
        saved, home = self._saved_place(), self.home(around)
        self.centre_on(home)
        if saved and saved.extent:
            self.size_dragged(home.resized(*saved.extent))

    def screen_resized(self, before: Rect) -> None:
        if self._saved_place():  # A smaller screen may have pushed it from there.
            home, now = self.home(self.rect).centre, self.rect.centre
            self.refit(home.x - now.x, home.y - now.y)
        else:
            super().screen_resized(before)

    def dragged(self) -> None:
        """Its place is measured from the middle, since the screen's size may change."""
        if self.name and self.border.gadgets:
            own, middle = self.rect.centre, self.room.centre
            extent = self.rect.extent if self.sized_by_user and self.remembers_size else None
            places = read_places(self.workbench.settings.window_places)
            places[self.name] = SavedPlace(Point(own.x - middle.x, own.y - middle.y), extent)
            self.workbench.preferences.remember(window_places=write_places(places))

    def _saved_place(self) -> SavedPlace | None:
        return read_places(self.workbench.settings.window_places).get(self.name)

    def _update_if_open(self) -> None:
        if self.is_open:
            self.update()
            self.workbench.status_changed.emit()


class AppWindow(WorkbenchWindow):
    """A window that belongs to an application, and brings it to the front."""

    def __init__(self, app: Application) -> None:
        super().__init__(app.workbench)
        self.app = app


def front_application(screen: Screen) -> Application | None:
    """The owner of the active window or, under a requester, of the nearest window behind it."""
    windows = screen.active, *reversed(screen.windows)
    return next((window.app for window in windows if isinstance(window, AppWindow)), None)
