"""All of a user's data as one file, and merging such a file into the program directory."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from muimine import progress
from muimine.content import backup_zip, levels, paths
from muimine.content.backup_zip import DATABASE, MAX_FILE_BYTES
from muimine.content.files import making_folders, read_limited, starts_with
from muimine.content.user_files import is_user_file, move_in, user_files
from muimine.errors import Problem, blaming
from muimine.i18n import tr
from muimine.store import file
from muimine.store.failures import blaming_database
from muimine.store.merge import Merged, merge
from muimine.store.replaced import kept_text, unused_folder
from muimine.store.store import Store
from muimine.store.turns import one_at_a_time
from muimine.store.verify import verify

_DATABASE_FILES = [DATABASE + suffix for suffix in ("", *file.SIDE_FILES)]


class Imported(NamedTuple):
    """How many of each thing an import added."""

    levels: int
    times: int
    games: int
    files: int
    replaced: Path | None
    """The folder that keeps whatever had to make way."""

    @property
    def summary(self) -> tuple[str, str]:
        # i18n: After an import. {games} and {files} are numbers.
        more = tr("New games: {games}. New files: {files}.", games=self.games, files=self.files)
        return levels_and_times_text(self.levels, self.times), more

    @property
    def warnings(self) -> list[str]:
        return [kept_text(self.replaced)] if self.replaced else []


def levels_and_times_text(levels: int, times: int) -> str:
    # i18n: After an import. {levels} and {times} are numbers.
    return tr("New levels: {levels}. New best times: {times}.", levels=levels, times=times)


def write_backup(store: Store, target: Path) -> None:
    """The database is as at one moment, even while games are being played."""
    home = paths.program_directory()
    with blaming(target), TemporaryDirectory(prefix="muimine-") as scratch:
        _check_target(target, home)
        with progress.part(0, 0.3), closing(store.database.snapshot()) as snapshot:
            file.write_copy(snapshot, database := Path(scratch, DATABASE))
        with progress.part(0.3, 1):
            backup_zip.write_zip(target, {DATABASE: database} | user_files(home))


def is_backup(path: Path) -> bool:
    return starts_with(path, backup_zip.SIGNATURE, file.SIGNATURE)


def holds_database(path: Path) -> bool:
    """As `is_backup`, but it looks inside a zip, which might be a pack of skins instead."""
    return starts_with(path, file.SIGNATURE) or (is_backup(path) and backup_zip.has_database(path))


def import_backup(backup: Path, warn: Callable[[str], None]) -> Imported:
    """Takes a zip, or a database alone. If it fails or is stopped, the user's data is as it was."""
    with ExitStack() as stack:
        scratch = stack.enter_context(_scratch_folder())
        database, files = scratch / DATABASE, scratch / "files"
        with progress.part(0, 0.1), blaming(backup):
            _unpack(backup, database, files)
        with progress.part(0.1, 0.2), blaming_database(backup):
            theirs = stack.enter_context(closing(file.open_for_reading(database)))
            verify(theirs)
        store = stack.enter_context(Store.edit(warn))
        with progress.part(0.2, 0.3):
            before = stack.enter_context(closing(store.database.snapshot()))
        with progress.part(0.3, 1), one_at_a_time(file.database_path()):
            new_levels = _join_levels(files, backup, warn)
            aside = unused_folder()
            new_files, merged = _take_in(store, before, theirs, files, aside)
        store.database.sync()
    replaced = aside if aside.exists() else None
    return Imported(new_levels, merged.times, merged.games, new_files, replaced)


def _check_target(target: Path, home: Path) -> None:
    # Not `is_relative_to`, which minds letter case even on a Mac.
    for place in (target := target.resolve(), *target.parents):
        is_held = is_user_file(place.name) or place.name.casefold() in _DATABASE_FILES
        if is_held and home.exists() and place.parent.exists() and place.parent.samefile(home):
            raise Problem(tr("A backup cannot be put among the files that it holds."))


def _unpack(backup: Path, database: Path, files: Path) -> None:
    if starts_with(backup, file.SIGNATURE):
        # Opening it where it lies would write beside it.
        for suffix in "", "-wal", "-journal":
            if (source := file.beside(backup, suffix)).exists():
                file.beside(database, suffix).write_bytes(read_limited(source, MAX_FILE_BYTES))
    else:
        backup_zip.unpack_zip(backup, files)
        (files / DATABASE).rename(database)


def _join_levels(files: Path, backup: Path, warn: Callable[[str], None]) -> int:
    """Make their script the one that we are to have, and return how many levels it adds.

    If we have none it stays as it is, so that on a new machine the Level menu is as it was.
    """
    script = paths.find(files, "levels.lua")
    if script is None or not script.is_file():
        return 0
    have_one = paths.exists(levels.user_script())
    try:
        theirs = levels.read_levels(script)
    except Problem as problem:
        problem.file = backup / script.name
        warn(str(problem))
        if have_one:
            script.unlink()
        return 0
    if not have_one:
        return len({level.size for level in theirs} - {own.size for own in levels.load_levels()[0]})
    with blaming(backup):
        joined, added = levels.join_levels(theirs)
        if added:
            script.write_bytes(levels.checked_script(joined))
        else:
            script.unlink()
    return added


def _take_in(
    store: Store, before: sqlite3.Connection, theirs: sqlite3.Connection, files: Path, aside: Path
) -> tuple[int, Merged]:
    """The files go first, since they can be put back if the transaction fails."""
    with blaming(aside), making_folders(aside), ExitStack() as undo:
        undo.callback((aside / DATABASE).unlink, missing_ok=True)
        with progress.part(0, 0.1):
            file.write_copy(before, aside / DATABASE)
        new_files = move_in(files, aside, undo)
        with progress.part(0.1, 1):
            merged = merge(store, theirs)
        undo.pop_all()
        if not merged.displaced:
            (aside / DATABASE).unlink()
    return new_files, merged


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    """A hidden one in the program directory, from where files can be renamed into place."""
    home = paths.program_directory()
    with blaming(home), making_folders(home), TemporaryDirectory("", ".import-", home) as scratch:
        yield Path(scratch)
