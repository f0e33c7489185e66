"""`muimine import`: take in a backup, or the levels and best times of the Amiga program."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from muimine import progress
from muimine.cli.progress import progress_bar
from muimine.cli.usage import Parser, warn
from muimine.content.files import MB, read_limited
from muimine.content.levels import check_count, join_levels, save_levels, user_script
from muimine.errors import Problem, blaming
from muimine.formats.boards.board import size_complaint
from muimine.formats.catalogs.amiga_encodings import decode
from muimine.formats.leveldata import SavedLevel, is_level_data, read_level_data
from muimine.i18n import tr
from muimine.mines.level import Level
from muimine.store.backup import import_backup, is_backup, levels_and_times_text
from muimine.store.file import database_path
from muimine.store.replaced import database_copy, kept_text
from muimine.store.store import Store
from muimine.store.times import Offer
from muimine.store.turns import one_at_a_time

_LIMIT = 1 * MB


def run(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    with progress_bar():
        if is_backup(options.file):
            _import_backup(options.file)
        else:
            _import_level_data(options.file, options.encoding)
    return 0


def _import_backup(file: Path) -> None:
    imported = import_backup(file, warn)
    for warning in imported.warnings:
        warn(warning)
    print(*imported.summary)


def _import_level_data(file: Path, encoding: str) -> None:
    with blaming(file):
        data = read_limited(file, _LIMIT)
        if not is_level_data(data):
            raise Problem(tr("This is neither a backup nor a MUIMineLevelData file."))
        found = read_level_data(data, encoding)
        check_count(len(found))
    usable = _playable(found, file)
    theirs = [saved.level for saved in usable]
    with blaming(file):
        join_levels(theirs)  # What would stop the import does so before anything is made.
    with Store.edit(warn) as store:
        times = _add_times(store, usable)
        print(levels_and_times_text(_add_levels(theirs), times))


def _add_times(store: Store, found: Sequence[SavedLevel]) -> int:
    """Returns how many earned a place. If one of ours makes way, the database is kept as it was."""

    def merge() -> int:
        return sum(
            store.times.merge(level.size, [Offer(*time) for time in times])
            for level, times in progress.each(found)
        )

    with one_at_a_time(database_path()), database_copy(store) as copy:
        ours = store.times.ids()
        try:
            return store.database.transact(merge)
        finally:
            if ours <= store.times.ids():
                copy.unlink()
            else:
                warn(kept_text(copy))


def _add_levels(theirs: Sequence[Level]) -> int:
    """Returns how many were new."""
    with one_at_a_time(user_script()):
        levels, added = join_levels(theirs)
        if added and (backup := save_levels(levels)):
            # i18n: {file} is the path of the copy.
            warn(tr("Your previous script is kept as {file}", file=backup))
    return added


def _parser() -> Parser:
    examples = (
        "muimine import backup.zip",
        "muimine import MUIMineLevelData",
        "muimine import MUIMineLevelData --encoding amiga-pl",
    )
    about = tr("Take in a backup, or the levels and best times of MUIMine for the Amiga.")
    parser = Parser("muimine import", about, examples)
    parser.add_argument(
        "file", metavar="FILE", type=Path, help=tr("a backup, or a MUIMineLevelData file")
    )
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        type=_encoding,
        default="latin-1",
        help=tr("the encoding of its names, if not Latin-1"),
    )
    return parser


def _encoding(name: str) -> str:
    try:
        decode(bytes(range(256)), name.lower())
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(tr("must be an encoding, such as iso-8859-2")) from None
    return name.lower()


def _playable(found: Sequence[SavedLevel], file: Path) -> list[SavedLevel]:
    playable = []
    for saved in found:
        if cause := size_complaint(saved.level.size):
            # i18n: {level} is a level's name; {cause} is a whole sentence.
            text = tr("{level} was left out. {cause}", level=saved.level.name, cause=cause)
            warn(Problem(text, file=file))
        else:
            playable.append(saved)
    return playable
