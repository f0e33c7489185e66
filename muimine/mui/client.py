"""What a screen needs from the program above it and the host below it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from muimine.mui.events import Event
from muimine.mui.geometry import Rect
from muimine.mui.menu import Item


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

    def menus(self) -> Sequence[Item]:
        return ()

    def traps_right_button(self) -> bool:
        """Whether the right button goes to gadgets, rather than showing the menus."""
        return False

    def observe(self, event: Event) -> bool:
        """See an event before anything else does; True keeps it from going further."""
        return False

    def settle(self) -> None:
        """Bring the windows up to date, after each event and each round of timers."""

    def fail(self, error: Exception) -> None:
        raise error

    def quit(self) -> None:
        """The host's window is being closed."""


class Speaker:
    """By itself, a silent one."""

    def loop(self, compose: Callable[[], bytes]) -> None:
        """Play a tune over and over, unless one is playing already.

        `compose` is a function at the top of a module, and returns a WAV file.
        """

    def stop(self) -> None:
        """End the tune, if there is one."""


class Clipboard:
    """By itself, one that only this program can see."""

    _text = ""

    def read(self) -> str:
        return self._text

    def write(self, text: str) -> None:
        self._text = text
