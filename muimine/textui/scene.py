"""The base of text games."""

from __future__ import annotations

from muimine.signals import Signal
from muimine.textui.events import Input
from muimine.textui.layouts import LayoutFollower
from muimine.textui.page import Page, Room


class Scene:
    """A text game. It takes keys and clicks and draws on a page, in a terminal or in the Shell."""

    least_room: Room
    uses_mouse = False

    def __init__(self) -> None:
        self.finished = False
        self.changed: Signal[()] = Signal()
        """It should be drawn again. After `handle`, that goes without saying."""
        self.closed: Signal[()] = Signal()
        self.output = ""
        """A line to print once it has finished."""
        self._layout = LayoutFollower()

    @property
    def wants_right_button(self) -> bool:
        """Whether that button would do something now, and so should not show the menus."""
        return False

    @property
    def takes_text(self) -> bool:
        """Whether letters are wanted as they are typed, rather than as keys."""
        return False

    def receive(self, given: Input, attended: bool = True) -> None:
        """Take input from the host. A game that is not `attended` can only be left."""
        for key in [given] if self.takes_text and attended else self._layout.keys(given):
            if attended and not self.finished:
                self.handle(key)
            elif self.is_quit_key(key):
                self.finished = True

    def is_quit_key(self, key: Input) -> bool:
        return key == "q"

    def handle(self, given: Input) -> None:
        """Act on a click or a key. Letters come as a US keyboard would type them."""
        raise NotImplementedError

    def draw(self, page: Page) -> None:
        raise NotImplementedError

    def hide(self) -> None:
        """The player is not looking at the game until `show`, so time should stand still."""

    def show(self) -> None:
        """The player is back."""

    def close(self) -> None:
        """It will get no more input, and must stop its timers."""
        self.closed.emit()

    def fits(self, page: Page) -> bool:
        return page.width >= self.least_room[0] and page.height >= self.least_room[1]

    @property
    def least_size(self) -> str:
        return "{}x{}".format(*self.least_room)
