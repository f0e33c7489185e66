"""The text game's keys, before the player changes any."""

from __future__ import annotations

from functools import lru_cache

from muimine.store.keymap import Keymap
from muimine.textui.events import Click, Input, SpecialKey

BOARD_COMMANDS = "small", "medium", "large", "extra"
"""In the order of `key_boards`."""

_DEFAULTS = {
    "left": "h a 4 left",
    "down": "j s 2 down",
    "up": "k w 8 up",
    "right": "l d 6 right",
    "jump_left": "home",
    "jump_down": "pagedown",
    "jump_up": "pageup",
    "jump_right": "end",
    "open": "g space return",
    "flag": "f 0",
    **dict(zip(BOARD_COMMANDS, "nNmM", strict=True)),
    "new": "b f2",
    "new_when_over": "space",
    "retry": "R",
    "levels": "L",
    "undo": "u",
    "redo": "U",
    "pause": "p",
    "hint": "H",
    "explain": "W",
    "step_back": ", <",
    "step_on": ". >",
    "odds": "o",
    "ghost": "G",
    "review": "v",
    "times": "t",
    "code": "c",
    "position": "C",
    "options": "O",
    "redraw": "r",
    "help": "? f1",
    "quit": "q",
}
_WORDS: dict[Input, str] = {" ": "space", SpecialKey.ENTER: "return"}


@lru_cache(maxsize=2)
def terminal_keymap(changes: str) -> Keymap:
    """`changes` is the setting `terminal_keys`.

    The options are the only way to change keys back, so Esc stands in if they are left with none.
    """
    keymap = Keymap(_DEFAULTS, changes, sharing={"new_when_over"})
    return keymap if keymap.keys["options"] else keymap.binding("options", "escape")


def word_for(given: Input) -> str:
    """What a keymap calls a key. Empty for a click."""
    if isinstance(given, Click):
        return ""
    word = given if isinstance(given, str) else given.name.lower().replace("_", "")
    return _WORDS.get(given, word)
