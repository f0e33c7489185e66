"""Something that lies over every window and takes all input while it is there."""

from __future__ import annotations

from muimine.mui.core.events import Event
from muimine.mui.geometry import NOWHERE
from muimine.mui.theme.painter import Painter


class Popup:
    """Something over every window, such as a menu, that takes all input while it is there."""

    rect = NOWHERE
    exclusive = False
    """Whether it hides the whole screen, and stays until it closes itself."""

    def paint(self, painter: Painter) -> None:
        raise NotImplementedError

    def handle(self, event: Event) -> None:
        raise NotImplementedError
