"""The keys that move through anything in a line."""

import re

from muimine.mui.core.events import Key, Mod
from muimine.mui.geometry import clamp
from muimine.text import cluster_bounds


def step_in_list(event: Key, index: int, count: int, page: int) -> int | None:
    """Where a key leads from `index`; None if it is not one for moving.

    As in MUI, Shift makes an arrow go a page and Ctrl makes it go to the end.
    """
    arrow = count if Mod.AMIGA in event.mods else page if Mod.SHIFT in event.mods else 1
    steps = {
        "up": -arrow,
        "down": arrow,
        "pageup": -page,
        "pagedown": page,
        "home": -count,
        "end": count,
    }
    if event.name not in steps or not count:
        return None
    return clamp(index + steps[event.name], 0, count - 1)


def step_in_text(text: str, cursor: int, forwards: bool, by_word: bool) -> int:
    """Where a cursor would be after passing one character with its accents, or one word."""
    if not by_word:
        stops = [start for start, _ in cluster_bounds(text)]
        if forwards:
            return min((stop for stop in stops if stop > cursor), default=len(text))
        return max((stop for stop in stops if stop < cursor), default=0)
    passed = text[cursor:] if forwards else text[:cursor][::-1]
    found = re.match(r"\s*\S*", passed)
    length = found.end() if found else 0
    return cursor + (length if forwards else -length)
