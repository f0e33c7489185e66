"""What can happen at a terminal, and reading it from the bytes that terminals send."""

from __future__ import annotations

import codecs
import re
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from muimine.textui.events import FUNCTION_KEYS, Click, ClickKind, Input, SpecialKey
from muimine.textui.layouts import keystrokes


class TerminalChange(Enum):
    """Something that has happened to the terminal itself."""

    RESIZED = auto()
    SUSPEND = auto()


class Stop(NamedTuple):
    """An order to leave, as the number of the signal that gave it."""

    signal: int


Event: TypeAlias = Input | TerminalChange | Stop

_CONTROLS = {
    "\r": SpecialKey.ENTER, "\n": SpecialKey.ENTER, "\x1b": SpecialKey.ESCAPE,
    "\b": SpecialKey.BACKSPACE, "\x7f": SpecialKey.BACKSPACE, "\f": SpecialKey.REDRAW,
}  # fmt: skip
_SEQUENCES = {
    b"A": SpecialKey.UP, b"B": SpecialKey.DOWN, b"C": SpecialKey.RIGHT,
    b"D": SpecialKey.LEFT, b"M": SpecialKey.ENTER,
    b"H": SpecialKey.HOME, b"1~": SpecialKey.HOME, b"7~": SpecialKey.HOME,
    b"F": SpecialKey.END, b"4~": SpecialKey.END, b"8~": SpecialKey.END,
    b"5~": SpecialKey.PAGE_UP, b"6~": SpecialKey.PAGE_DOWN,
    b"P": SpecialKey.F1, b"Q": SpecialKey.F2, b"R": SpecialKey.F3, b"S": SpecialKey.F4,
    **{
        b"%d~" % code: FUNCTION_KEYS[number]
        for number, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)
    },
}  # fmt: skip
_BUTTONS = {button.value: button for button in ClickKind}
_MOUSE_MODIFIERS = 4 | 8 | 16
# Left for `re` to compile at the first key, when it no longer delays the first screen.
_TOKEN = rb"""(?xs)
      \x1b\[< (?P<mouse> \d{1,5};\d{1,5};\d{1,5} ) M
    | \x1b\[M (?P<old_mouse> ... )
    | (?P<unfinished> \x1b (?: \[M.{0,2} | \[\[ | \[[0-?]* | O )? \Z )
    | \x1b\[\[ (?P<linux_function> [A-E] )
    | \x1b[\[O] (?P<arguments> [0-?]* ) (?P<final> [@-~] )
    | (?P<text> \x1b | [^\x1b]+ )
"""


def typed(char: str) -> list[Input]:
    """What the text of one key means: nothing, if it is a stray control code."""
    if char in _CONTROLS:
        return [_CONTROLS[char]]
    return [char] if char.isprintable() else []


class Decoder:
    """Turns bytes into input. It knows each common form of a key, as terminfo is often wrong."""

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
                strokes = keystrokes(self._text.decode(token["text"]))
                inputs += (key for stroke in strokes for key in typed(stroke))
            elif token["linux_function"]:
                inputs.append(FUNCTION_KEYS[b" ABCDE".index(token["linux_function"])])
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
        return [SpecialKey.ESCAPE] if held == b"\x1b" else []


def _click(code: int, column: int, row: int) -> list[Input]:
    button = _BUTTONS.get(code & ~_MOUSE_MODIFIERS)
    return [Click(button, column - 1, row - 1)] if button else []
