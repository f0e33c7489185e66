"""What a file requester lists: the contents of a folder, and the places to begin from."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

import platformdirs

from muimine import progress
from muimine.content import paths
from muimine.errors import Problem, blaming
from muimine.i18n import tr

MOST_ENTRIES = 50_000


class Listed(NamedTuple):
    """A row of a file requester."""

    name: str
    path: Path
    size: int | None
    """None for a drawer."""


def list_drawer(drawer: Path) -> list[Listed]:
    """Drawers, and then files, each by name. Names that begin with a dot are left out."""
    found = []
    with blaming(drawer), os.scandir(drawer) as entries:
        for count, entry in enumerate(entries):
            progress.check()
            if count == MOST_ENTRIES:
                # i18n: {most} is a number. Drawer is the Amiga's word for a folder.
                raise Problem(tr("A drawer of more than {most} files is not listed.", most=count))
            if not entry.name.startswith("."):
                with suppress(OSError):  # A broken link, or a file that has just gone.
                    size = None if entry.is_dir() else entry.stat().st_size
                    found.append(Listed(entry.name, drawer / entry.name, size))
    return sorted(found, key=lambda listed: (listed.size is not None, listed.name.casefold()))


def list_volumes() -> list[Listed]:
    """The user's own folders, ours, and the system's disks."""
    own = [
        paths.expanded("~"),
        platformdirs.user_desktop_path(),
        platformdirs.user_documents_path(),
        platformdirs.user_downloads_path(),
        paths.program_directory(),
    ]
    places = filter(paths.is_folder, dict.fromkeys([*own, *_disks()]))
    return [Listed(str(place), place, None) for place in places]


def usual_drawer() -> Path:
    """Where the user's own files are likely to be."""
    places = platformdirs.user_documents_path(), paths.expanded("~")
    return next(filter(paths.is_folder, places), paths.program_directory())


def _disks() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:\\") for letter in ascii_uppercase]
    user = os.environ.get("USER", "")
    mounts = Path("/Volumes"), Path("/media", user), Path("/run/media", user)
    return [Path("/"), *(disk for folder in mounts for disk in paths.entries(folder))]
