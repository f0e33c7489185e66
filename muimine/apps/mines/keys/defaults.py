"""The keys of the game's window, before the player changes any."""

from __future__ import annotations

from functools import lru_cache

from muimine.store.keymap import Keymap
from muimine.workbench.keys import SCREEN_KEYS

_GAME_KEYS = {
    "open": "space return",
    "flag": "f",
    "flag_mode": "",
    "left": "left",
    "right": "right",
    "up": "up",
    "down": "down",
    "jump_left": "home",
    "jump_right": "end",
    "jump_up": "pageup",
    "jump_down": "pagedown",
    "new": "n f2",
    "new_when_over": "space",
    "beginner": "b",
    "intermediate": "a",
    "expert": "e",
    "retry": "",
    "undo": "",
    "redo": "",
    "pause": "p",
    "hint": "h",
    "explain": "w",
    "step_back": "< ,",
    "step_on": "> .",
    "odds": "o",
    "review": "r",
    "zoom_in": "+ =",
    "zoom_out": "-",
    "help": "f1",
    "quit": "q delete",
}


@lru_cache(maxsize=2)
def window_keymap(changes: str) -> Keymap:
    """`changes` is the setting `keys`. The screen's keys are here too, so that none clash."""
    return Keymap(_GAME_KEYS | SCREEN_KEYS, changes, sharing={"new_when_over"})
