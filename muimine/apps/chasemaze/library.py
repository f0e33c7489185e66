"""Finding and listing map files."""

from __future__ import annotations

from itertools import chain
from pathlib import Path

from muimine.apps.chasemaze.maze import Maze, description, parse_maze
from muimine.content import paths
from muimine.content.files import KB, read_limited
from muimine.errors import Problem, blaming
from muimine.formats.text import decode_text
from muimine.i18n import tr, tr_name

_MAP_LIMIT = 256 * KB


def map_folders() -> list[Path]:
    """Where maps are kept. Of two with the same name, the one in the earlier folder wins."""
    return [Path.home() / ".config" / "chasemaze", *paths.search_path("scripts/maps")]


def find_map(name: str) -> Path:
    """A path, or the name of a map in the current directory or in one of the folders."""
    folders = Path(), *map_folders()
    exact, loose = (folder / name for folder in folders), (paths.find(f, name) for f in folders)
    for path in chain(exact, loose):
        if path and paths.exists(path) and not paths.is_folder(path):
            return path
    # i18n: {name} is what the user typed. Keep the command as it is.
    raise Problem(tr("There is no map called {name}. To list the maps: chasemaze -l", name=name))


def read_map(path: Path) -> Maze:
    with blaming(path):
        return parse_maze(_read(path))


def described_maps() -> list[tuple[Path, str]]:
    """Each map's file, and a line with its name and any description."""
    found = {
        path.name: path
        for folder in reversed(map_folders())
        for path in paths.entries(folder)
        if paths.is_file(path)
    }
    return [(found[name], _describe(found[name])) for name in sorted(found, key=str.casefold)]


def _describe(path: Path) -> str:
    try:
        about = description(_read(path))
    except Problem:
        about = ""  # The reason is given to whoever tries to play it.
    return f"{path.name}: {tr_name(about)}" if about else path.name


def _read(path: Path) -> str:
    return decode_text(read_limited(path, _MAP_LIMIT))
