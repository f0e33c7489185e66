"""What the Workbench asks of an application."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from muimine.mui.core.events import Event
from muimine.mui.menus.item import Item
from muimine.timers import Job
from muimine.workbench.options import PreferencePage
from muimine.workbench.workbench import Workbench

if TYPE_CHECKING:
    from muimine.textui.commands import Command


class Application:
    """A game or a tool on the screen. It is in front while one of its windows is.

    A subclass gives `name`, `title` and `open`; the rest is optional. It is made at every start, so
    it imports its windows only in the methods that open them.
    """

    name: str
    """Never shown. Its icon's place is stored under it."""
    icon: Path | None = None
    """With a picture, it has an icon on the backdrop and an item in the Workbench menu."""

    def __init__(self, workbench: Workbench) -> None:
        self.workbench = workbench
        self.screen = workbench.screen

    @property
    def title(self) -> str:
        raise NotImplementedError

    def open(self) -> object:
        """Open its main window, or bring that forward."""
        raise NotImplementedError

    def menus(self) -> Sequence[Item]:
        """Those that come first in the bar while it is in front."""
        return ()

    def traps_right_button(self) -> bool:
        """Whether, while it is in front, the right button goes to its gadgets and not the menus."""
        return False

    def observe(self, event: Event) -> bool:
        """See each event first while it is in front. True keeps the event from going further."""
        return False

    def read_file(self, path: Path) -> Job | None:
        """If a dropped or opened file is for it, read it and return what is to be done with it.

        Called on another thread, and may raise a Problem.
        """
        return None

    def commands(self) -> Sequence[Command]:
        """Those that it adds to the Shell."""
        return ()

    def preference_pages(self) -> Sequence[PreferencePage]:
        """Its pages in the Preferences window."""
        return ()

    def suspend(self) -> None:
        """A failure is about to hide the screen, so time should stand still."""
