"""The files in the program directory that are the user's own, and taking in those of another."""

from __future__ import annotations

import filecmp
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from muimine import progress
from muimine.content import paths
from muimine.content.files import making_folders
from muimine.errors import Problem, blaming
from muimine.formats.archives.archive import is_hidden
from muimine.formats.text import decode_name
from muimine.i18n import tr

_NAMES = (
    "levels.lua", "skins", "images", "fonts", "backdrops", "locale", "catalogs", "scripts",
    "replays", "lessons",
)  # fmt: skip
_OVERRIDE = "def_"


def is_user_file(name: str) -> bool:
    """Whether an entry of the program directory is one, or a folder of them."""
    return name.casefold() in _NAMES or name.casefold().startswith(_OVERRIDE)


def user_files(home: Path) -> dict[str, Path]:
    """By their paths below `home`, with `/`."""
    return {
        decode_name(file.relative_to(home).as_posix()): file
        for entry in paths.entries(home)
        if is_user_file(entry.name)
        for file in _files_in(entry)
    }


def folded(name: str) -> str:
    """The same for two names that Windows or macOS would take for one."""
    return unicodedata.normalize("NFC", name).casefold()


def check_inside(folder: Path) -> None:
    """Refuse a folder that a link has taken out of the program directory."""
    if not folder.resolve().is_relative_to(paths.program_directory().resolve()):
        cause = tr("This folder lies outside the program directory, so nothing is put in it.")
        raise Problem(cause, file=folder)


def move_in(incoming: Path, aside: Path, undo: ExitStack) -> int:
    """Move what `incoming` has and the program directory lacks into it, and count the files.

    What they replace goes to the same place below `aside`. Unwinding `undo` puts it all back.
    """
    home = paths.program_directory()
    moves = list(_moves(incoming, home))
    for _, target in moves:
        check_inside(target.parent)
    count = sum(1 for source, _ in moves for _ in _files_in(source))
    for source, target in moves:
        with blaming(target):
            if target.exists() or target.is_symlink():
                _move(target, aside / target.relative_to(home), undo)
            _move(source, target, undo)
    return count


def _moves(theirs: Path, ours: Path) -> Iterator[tuple[Path, Path]]:
    """Folders are joined, but a skin is replaced whole: half of each would be neither."""
    own = paths.entries(ours)
    twins = {folded(path.name): path for path in own} | {path.name: path for path in own}
    for entry in paths.entries(theirs):
        twin = twins.get(entry.name) or twins.get(folded(entry.name)) or ours / entry.name
        if entry.is_dir() and twin.is_dir() and theirs.name.casefold() != "skins":
            yield from _moves(entry, twin)
        elif not _is_same(entry, twin):
            yield entry, twin


def _is_same(one: Path, other: Path) -> bool:
    ones, others = ({f.relative_to(top): f for f in _files_in(top)} for top in (one, other))
    return ones.keys() == others.keys() and all(
        filecmp.cmp(file, others[name], shallow=False) for name, file in ones.items()
    )


def _files_in(place: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Links are followed, except back to a folder above."""
    progress.check()
    with blaming(place):
        if place.is_file():
            yield place
        elif place.is_dir() and (real := place.resolve()) not in above:
            for entry in sorted(place.iterdir()):
                if not is_hidden(entry.name):
                    yield from _files_in(entry, (*above, real))


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    undo.enter_context(making_folders(target.parent))
    source.rename(target)
    undo.callback(target.rename, source)
