"""Input, as values. The host gives places in pixels, and the router passes them on in units."""

from __future__ import annotations

from enum import Enum, Flag, auto
from pathlib import Path
from typing import NamedTuple, TypeAlias

from muimine import i18n
from muimine.mui.geometry import Point
from muimine.text import fold_key, lower

# With Ctrl held, keys type nothing. Plus shares its key with the equals sign on many keyboards.
_SIGNS = {"plus": "+", "equal": "+", "add": "+", "minus": "-", "subtract": "-"}


class Mouse(Enum):
    """A button of the mouse."""

    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


class Mod(Flag):
    """The keys that are held with a click or another key."""

    NONE = 0
    SHIFT = auto()
    AMIGA = auto()
    """Ctrl, or Cmd on macOS."""
    ALT = auto()


class Press(NamedTuple):
    """A mouse button has gone down."""

    at: Point
    button: Mouse = Mouse.LEFT
    mods: Mod = Mod.NONE


class Release(NamedTuple):
    """A mouse button has come up."""

    at: Point
    button: Mouse = Mouse.LEFT


class Motion(NamedTuple):
    """The pointer has moved."""

    at: Point


class Wheel(NamedTuple):
    """The wheel has turned by so many notches, positive towards the right and the bottom."""

    at: Point
    across: int
    down: int
    mods: Mod = Mod.NONE


class Key(NamedTuple):
    """A key has gone down, or is repeating."""

    name: str
    """`a`, `1`, `up`, `return`, `f1`... A letter is the Latin one, whatever the layout types."""
    text: str = ""
    mods: Mod = Mod.NONE
    repeat: bool = False

    def means(self, letter: str) -> bool:
        """Whether this is the key for a hot key or a shortcut, in either alphabet."""
        small = lower(letter, "en")  # As the keys are named.
        if letter and (self.types(letter) or small in (self.name, _SIGNS.get(self.name))):
            return True
        if small.isascii() or not self.text.isascii():
            return False
        from muimine.mui.core.keyboards import key_of

        return key_of(small) == self.name

    def types(self, letter: str) -> bool:
        """Whether it has typed `letter`, in either case, as the language in use pairs them."""
        return fold_key(self.text, i18n.language()) == fold_key(letter, i18n.language())


class KeyUp(NamedTuple):
    """A key has come up."""

    name: str


class Shift(NamedTuple):
    """Shift has gone down or come up, for what cannot wait for the next key to learn of it."""

    down: bool


class Leave(NamedTuple):
    """The pointer has left the host's window."""


class Focus(NamedTuple):
    """The host's window has gained or lost the keyboard."""

    gained: bool


class Drop(NamedTuple):
    """Files have been dropped on the host's window."""

    paths: tuple[Path, ...]


Event: TypeAlias = Press | Release | Motion | Wheel | Key | KeyUp | Shift | Leave | Focus | Drop
