"""What a screen needs from the program above it and the host below it."""

from __future__ import annotations

import re
from typing import NamedTuple

from muimine.mui.core.events import Event, Key
from muimine.mui.geometry import Point, Rect


class Place(NamedTuple):
    """Where the host's window lies among the monitors, in the system's own measure."""

    rect: Rect
    sized_by_user: bool

    def __str__(self) -> str:
        x, y, width, height = self.rect
        return f"{width}x{height} at {x},{y}{' by user' * self.sized_by_user}"

    @classmethod
    def from_text(cls, text: str) -> Place | None:
        """The reverse of `str`; None for any other text."""
        found = re.fullmatch(r"(\d{1,5})x(\d{1,5}) at (-?\d{1,6}),(-?\d{1,6})( by user)?", text)
        if not found:
            return None
        width, height, x, y = map(int, found.groups()[:4])
        return cls(Rect(x, y, width, height), bool(found[5]))


class Client:
    """The program on the screen. By itself, one that does nothing."""

    def traps_right_button(self) -> bool:
        """Whether the right button goes to gadgets, rather than showing the menus."""
        return False

    def observe(self, event: Event) -> bool:
        """See an event before anything else does; True keeps it from going further."""
        return False

    def unused_key(self, key: Key) -> None:
        """No window had a use for this key. With Ctrl, the menus have been offered it too."""

    def fail(self, error: Exception) -> None:
        raise error

    def quit(self) -> None:
        """The host's window is being closed."""


class MenuBar:
    """The menus of a screen. By itself, none at all."""

    def show(self, at: Point | None, held: bool) -> None:
        """Open them, for a button that went down at a point or else for the keyboard."""

    def shortcut(self, key: Key) -> None:
        """Pick the item that has this key, if any has."""

    def shortcut_label(self, key: Key) -> str:
        """The label of the item that has this key, if any has."""
        return ""


class Clipboard:
    """Holds copied text. By itself only this program sees it; the host provides the system's."""

    _text = ""

    def read(self) -> str:
        return self._text

    def write(self, text: str) -> None:
        self._text = text
