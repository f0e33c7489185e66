"""What can happen at a terminal, and reading it from the bytes that terminals send."""

from __future__ import annotations

import codecs
import re
from enum import Enum, auto
from typing import NamedTuple, TypeAlias


class Key(Enum):
    """The keys that type nothing. The others arrive as the character that they type."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HOME = auto()
    END = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    ENTER = auto()
    ESCAPE = auto()
    BACKSPACE = auto()
    REDRAW = auto()


class Button(Enum):
    """The values are xterm's."""

    LEFT = 0
    MIDDLE = 1
    RIGHT = 2
    WHEEL_UP = 64
    WHEEL_DOWN = 65


class Click(NamedTuple):
    button: Button
    x: int
    y: int


class Notice(Enum):
    RESIZED = auto()
    SUSPEND = auto()


class Stop(NamedTuple):
    """An order to leave, as the number of the signal that gave it."""

    signal: int


Input: TypeAlias = str | Key | Click
Event: TypeAlias = Input | Notice | Stop

DIRECTIONS: dict[Input, tuple[int, int]] = {
    Key.LEFT: (-1, 0), "h": (-1, 0),
    Key.DOWN: (0, 1), "j": (0, 1),
    Key.UP: (0, -1), "k": (0, -1),
    Key.RIGHT: (1, 0), "l": (1, 0),
}  # fmt: skip

_CONTROLS = {
    "\r": Key.ENTER, "\n": Key.ENTER, "\x1b": Key.ESCAPE,
    "\b": Key.BACKSPACE, "\x7f": Key.BACKSPACE, "\f": Key.REDRAW,
}  # fmt: skip
_SEQUENCES = {
    b"A": Key.UP, b"B": Key.DOWN, b"C": Key.RIGHT, b"D": Key.LEFT, b"M": Key.ENTER,
    b"H": Key.HOME, b"1~": Key.HOME, b"7~": Key.HOME,
    b"F": Key.END, b"4~": Key.END, b"8~": Key.END,
    b"5~": Key.PAGE_UP, b"6~": Key.PAGE_DOWN,
}  # fmt: skip
_BUTTONS = {button.value: button for button in Button}
_MOUSE_MODIFIERS = 4 | 8 | 16
# Left for `re` to compile at the first key, when it no longer delays the first screen.
_TOKEN = rb"""(?xs)
      \x1b\[< (?P<mouse> \d{1,5};\d{1,5};\d{1,5} ) M
    | \x1b\[M (?P<old_mouse> ... )
    | (?P<unfinished> \x1b (?: \[M.{0,2} | \[[0-?]* | O )? \Z )
    | \x1b\[\[.  # The Linux console's function keys.
    | \x1b[\[O] (?P<arguments> [0-?]* ) (?P<final> [@-~] )
    | (?P<text> \x1b | [^\x1b]+ )
"""


def typed(char: str) -> list[Input]:
    """What one character from the keyboard means: nothing, if it is a stray control code."""
    if char in _CONTROLS:
        return [_CONTROLS[char]]
    return [char] if char.isprintable() else []


class Decoder:
    """Knows every common form of each key, because terminals often belie their terminfo entry."""

    def __init__(self, encoding: str) -> None:
        self._text = codecs.getincrementaldecoder(encoding)(errors="ignore")
        self._held = b""

    @property
    def undecided(self) -> bool:
        """Whether the last bytes were the Escape key or the start of a sequence, time will tell."""
        return bool(self._held)

    def feed(self, data: bytes) -> list[Input]:
        data, self._held = self._held + data, b""
        inputs: list[Input] = []
        for token in re.finditer(_TOKEN, data.replace(b"\r\n", b"\r")):
            if token["unfinished"]:
                self._held = token["unfinished"]
            elif token["text"]:
                inputs += (key for char in self._text.decode(token["text"]) for key in typed(char))
            elif token["mouse"]:
                inputs += _click(*map(int, token["mouse"].split(b";")))
            elif token["old_mouse"]:
                inputs += _click(*(byte - 32 for byte in token["old_mouse"]))
            elif final := token["final"]:
                name = token["arguments"].partition(b";")[0] + final if final == b"~" else final
                inputs += [_SEQUENCES[name]] if name in _SEQUENCES else []
        return inputs

    def give_up(self) -> list[Input]:
        """No more bytes are coming."""
        held, self._held = self._held, b""
        return [Key.ESCAPE] if held == b"\x1b" else []


def _click(code: int, column: int, row: int) -> list[Input]:
    button = _BUTTONS.get(code & ~_MOUSE_MODIFIERS)
    return [Click(button, column - 1, row - 1)] if button else []
