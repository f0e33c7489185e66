"""Input, as values. The host gives places in pixels, and the router passes them on in units."""

from __future__ import annotations

from enum import Enum, Flag, auto
from pathlib import Path
from typing import NamedTuple, TypeAlias

from muimine.mui.geometry import Point

# With Ctrl held, keys type nothing. Plus shares its key with the equals sign on many keyboards.
_SIGNS = {"plus": "+", "equal": "+", "add": "+", "minus": "-", "subtract": "-"}


class Mouse(Enum):
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


class Mod(Flag):
    NONE = 0
    SHIFT = auto()
    AMIGA = auto()
    """Ctrl, or Cmd on macOS."""
    ALT = auto()


class Press(NamedTuple):
    at: Point
    button: Mouse = Mouse.LEFT
    mods: Mod = Mod.NONE


class Release(NamedTuple):
    at: Point
    button: Mouse = Mouse.LEFT


class Motion(NamedTuple):
    at: Point


class Wheel(NamedTuple):
    """Notches; positive towards the right and the bottom."""

    at: Point
    across: int
    down: int
    mods: Mod = Mod.NONE


class Key(NamedTuple):
    name: str
    """`a`, `1`, `up`, `return`, `f1`... A letter is the Latin one, whatever the layout types."""
    text: str = ""
    mods: Mod = Mod.NONE
    repeat: bool = False

    def means(self, letter: str) -> bool:
        """Whether this is the key for a hot key or a shortcut, in either alphabet."""
        meanings = self.text.casefold(), self.name, _SIGNS.get(self.name)
        return bool(letter) and letter.casefold() in meanings


class KeyUp(NamedTuple):
    name: str


class Shift(NamedTuple):
    """For what cannot wait for the next key to learn that Shift is down, or up again."""

    down: bool


class Leave(NamedTuple):
    """The pointer has left the host's window."""


class Focus(NamedTuple):
    """The host's window has gained or lost the keyboard."""

    gained: bool


class Drop(NamedTuple):
    paths: tuple[Path, ...]


Event: TypeAlias = Press | Release | Motion | Wheel | Key | KeyUp | Shift | Leave | Focus | Drop
