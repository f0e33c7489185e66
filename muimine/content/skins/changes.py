"""Telling whether a skin's files have changed, without reading them."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from muimine.content.skins.library import is_ours
from muimine.content.skins.overrides import find_overrides
from muimine.formats.archives.archive import is_hidden

_MOST_FILES = 4000  # More than any pack that can be read has.


def stamp(packs: Iterable[Path]) -> set[tuple[Path, int, int]]:
    """The time and size of every file in these packs, and of each strip that overrides them."""
    files = [strip.file for strips in find_overrides().values() for strip in strips]
    for pack in packs:
        with suppress(OSError):
            folder = pack.parent if pack.name.casefold() == "skin.lua" else pack
            if not is_ours(folder):
                files += islice(folder.rglob("*"), _MOST_FILES) if folder.is_dir() else [folder]
    found = set()
    for file in files:
        with suppress(OSError):
            if file.is_file() and not is_hidden(file.name):
                status = file.stat()
                found.add((file, status.st_mtime_ns, status.st_size))
    return found
