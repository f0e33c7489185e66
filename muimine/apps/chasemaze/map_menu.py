"""The list of maps that a key brings up during a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from muimine.apps.chasemaze.library import described_maps, read_map
from muimine.apps.chasemaze.maze import WIDTH, Maze
from muimine.errors import Problem, printable
from muimine.i18n import tr
from muimine.text import shorten
from muimine.textui.panels import Menu, MenuEntry

_LONGEST_LINE = WIDTH - len("| (*)  |")


def map_menu(current: Maze, play: Callable[[Path], None]) -> Menu:
    entries = [
        MenuEntry(
            shorten(printable(line), _LONGEST_LINE), _holds(path, current), partial(play, path)
        )
        for path, line in described_maps()
    ]
    # i18n: The mazes that chasemaze can play. Keep it short.
    return Menu(tr("Maps"), entries)


def _holds(path: Path, maze: Maze) -> bool:
    try:
        return read_map(path) == maze
    except Problem:
        return False  # The reason is given to whoever tries to play it.
