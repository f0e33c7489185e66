"""The keys and clicks that a text game gets."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple, TypeAlias


class SpecialKey(Enum):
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
    F1 = auto()
    F2 = auto()
    F3 = auto()
    F4 = auto()
    F5 = auto()
    F6 = auto()
    F7 = auto()
    F8 = auto()
    F9 = auto()
    F10 = auto()
    F11 = auto()
    F12 = auto()


class ClickKind(Enum):
    """A mouse button, or a turn of the wheel. The values are xterm's."""

    LEFT = 0
    MIDDLE = 1
    RIGHT = 2
    WHEEL_UP = 64
    WHEEL_DOWN = 65


class Click(NamedTuple):
    """A press of the mouse, at a column and a row."""

    button: ClickKind
    x: int
    y: int


Input: TypeAlias = str | SpecialKey | Click

DIRECTIONS: dict[Input, tuple[int, int]] = {
    SpecialKey.LEFT: (-1, 0), "h": (-1, 0),
    SpecialKey.DOWN: (0, 1), "j": (0, 1),
    SpecialKey.UP: (0, -1), "k": (0, -1),
    SpecialKey.RIGHT: (1, 0), "l": (1, 0),
}  # fmt: skip

FUNCTION_KEYS = {number: SpecialKey[f"F{number}"] for number in range(1, 13)}
