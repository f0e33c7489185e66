"""The fonts and backdrops that the player has added, to use with any skin."""

from __future__ import annotations

from pathlib import Path

from muimine.content import paths
from muimine.content.files import read_limited, unused_name, write_atomically
from muimine.formats.archives.archive import MAX_UNPACKED, safe_path
from muimine.formats.text import decode_name

FONTS, BACKDROPS = "fonts", "backdrops"


def names_in(folder: str) -> list[str]:
    return [path.name for path in paths.entries(place_of(folder)) if paths.is_file(path)]


def place_of(folder: str, name: str = "") -> Path:
    """A name from the settings cannot lead out of its folder."""
    return paths.program_directory() / folder / Path(name).name


def keep(folder: str, name: str, data: bytes) -> str:
    """Returns the name that it is kept under. It never replaces another file."""
    path = place_of(folder, safe_path(decode_name(name).lstrip(". ")) or folder)
    if paths.exists(path) and read_limited(path, MAX_UNPACKED) != data:
        path = unused_name(path, "new")
    write_atomically(path, data)
    return path.name
