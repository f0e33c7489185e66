"""The base of the game's windows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from muimine.mui.events import Event
from muimine.mui.window import Window

if TYPE_CHECKING:
    from muimine.desktop.desktop import Desktop


class AppWindow(Window):
    """Keeps its state apart from its gadgets, so that it can be built again at any time."""

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(desktop.screen)
        self.desktop = desktop

    def build(self) -> None:
        """Call `set_content`. Runs before opening, and when the language, skin or levels change."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Follow whatever may have changed. Runs after every event while it is open."""

    def remark(self) -> str:
        """What it has to say at the edge of the screen."""
        return ""

    def observe(self, event: Event) -> None:
        """See every event while it is the active window, wherever the event is bound."""

    def open(self, over: Window | None = None) -> None:
        if not self.is_open:
            self.build()
        super().open(over)
