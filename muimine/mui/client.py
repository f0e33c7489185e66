"""What a screen needs from the program above it and the host below it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from muimine.mui.events import Event
from muimine.mui.menu import Item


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
