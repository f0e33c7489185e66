"""A Workbench with no display, whose clock and input are given by a scene."""

from __future__ import annotations

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, chdir, contextmanager

from PIL import Image

from muimine import i18n
from muimine.apps.installed import Applications
from muimine.content.levels import load_levels
from muimine.i18n import Translation
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER
from muimine.mui.core.events import Event, Key, KeyUp, Mod, Motion, Press, Release
from muimine.mui.core.screen import Screen
from muimine.mui.core.window import Window
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.text import caption
from muimine.mui.geometry import Point
from muimine.mui.menus.item import all_items
from muimine.mui.theme.own_font import OWN_FONT
from muimine.play.request import Request
from muimine.store.settings import CellSize
from muimine.store.store import Store
from muimine.timers import Timers
from muimine.workbench.legibility import is_legible, missing_font
from muimine.workbench.window import WorkbenchWindow
from muimine.workbench.workbench import Workbench

NOON = time.mktime((1998, 6, 1, 12, 0, 0, 0, 0, -1))


class PreviewSession:
    """Begins with a Beginner game in front. Buttons and menu items are named in English."""

    def __init__(self, store: Store) -> None:
        self._ms = 0
        self.screen = Screen(Timers(lambda: self._ms, lambda: NOON + self._ms / 1000))
        request = Request(size=BEGINNER, seed=1)
        request = request.overriding(animation=False, cell=CellSize(16, exact=True))
        self.workbench = Workbench(self.screen, store, request.overrides, _ignore, inline=True)
        self.apps = Applications(self.workbench, load_levels()[0], request)
        self.apps.manager.fail = _raise  # type: ignore[method-assign]
        self.table = self.apps.mines.table
        self.apps.mines.open()
        self.wait(0)

    @property
    def window(self) -> Window:
        assert self.screen.active
        return self.screen.active

    def wait(self, ms: int) -> None:
        """Run each timer as it falls due. Nothing is painted until a picture is asked for."""
        end = self._ms + ms
        self.screen.tick()
        while (due := self.screen.timers.wait_ms()) == 0 or self._ms < end:
            self._ms = end if due is None else min(end, self._ms + due)
            self.screen.tick()
        if (wish := self.screen.wish()) != self.screen.rect.extent:  # As the host would.
            self.screen.resize(wish, 1)
            self.screen.tick()

    def send(self, *events: Event) -> None:
        for event in events:
            self.screen.handle(event)
            self.wait(0)

    def key(self, *names: str, mods: Mod = Mod.NONE) -> None:
        for name in names:
            self.send(Key(name, name if len(name) == 1 else "", mods), KeyUp(name))

    def type(self, text: str) -> None:
        """A line break is Return."""
        self.send(*(Key("return") if c == "\n" else Key(c.lower(), c) for c in text))

    def click(self, at: Point) -> None:
        self.send(Motion(at), Press(at), Release(at))

    def open_cell(self, cell: Cell) -> None:
        self.click(self.apps.mines.game.field.cell_rect(cell).centre)

    def press(self, english: str) -> None:
        """A button of the window in front, which must not be a requester."""
        with self._in_english():
            place = [one.text for one in self._buttons()].index(caption(english).text)
        self.click(self._buttons()[place].rect.centre)

    def pick(self, english: str) -> None:
        """An item in any menu."""
        with self._in_english():
            items = list(all_items(self.apps.manager.menus()))
        next(item.action for item in items if item.label == english and item.action)()
        self.wait(0)

    def picture(self) -> Image.Image:
        self.wait(0)
        self.screen.move_pointer(None)
        self.screen.render()
        return self.screen.canvas.copy()

    def _buttons(self) -> list[Button]:
        return [one for one in self.window.root.family() if isinstance(one, Button)]

    @contextmanager
    def _in_english(self) -> Iterator[None]:
        """A catalog may give two buttons or two items the same words."""
        translation = self._speak(None)
        yield
        self._speak(translation)

    def _speak(self, translation: Translation | None) -> Translation | None:
        before = i18n.use(translation)
        if before is not translation and isinstance(window := self.screen.active, WorkbenchWindow):
            window.rebuild()
        return before


@contextmanager
def preview_session(translation: Translation | None) -> Iterator[PreviewSession]:
    """It has a program directory and a working directory of its own, so the user's are safe."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        stack.enter_context(chdir(folder))
        stack.callback(_set_home, os.environ.get("MUIMINE_HOME"))
        _set_home(folder)
        stack.callback(i18n.use, i18n.use(translation))
        stack.callback(i18n.mark_values, None)
        if not is_legible(OWN_FONT):
            raise missing_font(i18n.language())
        session = PreviewSession(stack.enter_context(Store.in_memory()))
        stack.callback(session.workbench.quit)
        yield session


def _set_home(folder: str | None) -> None:
    if folder is None:
        del os.environ["MUIMINE_HOME"]
    else:
        os.environ["MUIMINE_HOME"] = folder


def _ignore(_: object) -> None:
    pass


def _raise(error: Exception) -> None:
    raise error
