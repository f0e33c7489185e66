"""Strips that are a folder, with a picture for each tile."""

from __future__ import annotations

from muimine.content.skins.names import bare
from muimine.content.skins.pack import Pack
from muimine.content.skins.strips import TILE_NAMES, Role, Strip
from muimine.errors import Problem
from muimine.i18n import tr


def folder_strip(pack: Pack, folder: str, role: Role) -> Strip:
    """The pictures are named after their tiles, or else are just enough, and numbered in order."""
    pictures, names = pack.pictures_in(folder), TILE_NAMES[role]
    named = {bare(file).casefold(): file for file in pictures}
    missing = [name for name in names if name not in named]
    if not missing:
        pictures = [named[name] for name in names]
    elif len(pictures) != len(names) or _is_named(pack, folder, role):
        # i18n: {names} is a list of files' names, which are not translated.
        cause = tr("The folder lacks a picture for these tiles: {names}.", names=", ".join(missing))
        raise Problem(cause, file=pack.place(folder))
    return Strip(pack.place(folder), [pack.skin_file(file) for file in pictures])


def holds_tiles(pack: Pack, folder: str, role: Role) -> bool:
    """Whether a folder that no script mentions is meant as a strip."""
    return _is_named(pack, folder, role) or len(pack.pictures_in(folder)) == len(TILE_NAMES[role])


def _is_named(pack: Pack, folder: str, role: Role) -> bool:
    """Whether the folder has a picture named after the first tile, which no number could be."""
    return any(bare(file).casefold() == TILE_NAMES[role][0] for file in pack.folder(folder))
