"""The keys of the game's window, before the player changes any."""

from __future__ import annotations

from functools import lru_cache

from muimine.mui.core.events import Key
from muimine.store.keymap import Keymap
from muimine.workbench.keys import SCREEN_KEYS, command_for

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
"""The commands that move the cursor, and their steps across and down."""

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
    "times": "",
    "copy_code": "",
    "paste": "",
    "level_editor": "",
    "imagery": "",
    "program_info": "",
    "zoom_in": "+ =",
    "zoom_out": "-",
    "help": "f1",
    "quit": "q delete",
}


@lru_cache(maxsize=2)
def window_keymap(changes: str) -> Keymap:
    """`changes` is the setting `keys`. The screen's keys are here too, so that none clash."""
    return Keymap(_GAME_KEYS | SCREEN_KEYS, changes, sharing={"new_when_over"})


def viewing_command(event: Key, changes: str) -> str | None:
    """For a replay, a review or a study: a key's command in the game, or else its usual one.

    The usual keys stay, so that the help on those windows' buttons stays true.
    """
    return command_for(event, window_keymap(changes)) or command_for(event, window_keymap(""))
