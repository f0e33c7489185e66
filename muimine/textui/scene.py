"""The base of text games."""

from __future__ import annotations

from muimine.i18n import tr
from muimine.signals import Signal
from muimine.textui.events import Input
from muimine.textui.page import Page, Room, paragraph


class Scene:
    """A text game. It takes keys and clicks and draws on a page, in a terminal or in the Shell."""

    least_room: Room
    uses_mouse = False

    def __init__(self) -> None:
        self.finished = False
        self.changed: Signal[()] = Signal()
        """It should be drawn again. After `handle`, that goes without saying."""
        self.output = ""
        """A line to print once it has finished."""

    def handle(self, given: Input) -> None:
        raise NotImplementedError

    def draw(self, page: Page) -> None:
        raise NotImplementedError

    def hide(self) -> None:
        """The player is not looking at the game until `show`, so time should stand still."""

    def show(self) -> None:
        """The player is back."""

    def close(self) -> None:
        """It will get no more input, and must stop its timers."""

    def fits(self, page: Page) -> bool:
        return page.width >= self.least_room[0] and page.height >= self.least_room[1]

    def ask_for_room(self, page: Page) -> None:
        size = "{}x{}".format(*self.least_room)
        # i18n: {size} is columns by rows, such as 80x24.
        text = tr("The terminal is too small. Enlarge it to {size}.", size=size)
        page.put_lines(0, 0, paragraph(text, page.width))
