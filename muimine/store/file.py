"""The database as a file: opening it, copying it, and putting a new one in its place."""

from __future__ import annotations

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from muimine import progress
from muimine.content.files import draft_for, unused_name
from muimine.content.paths import program_directory
from muimine.store import journal, schema
from muimine.store.failures import blaming_database
from muimine.store.turns import PATIENCE_SECONDS

SIGNATURE = b"SQLite format 3\0"
SIDE_FILES = ("-wal", "-shm", "-journal")

_FROZEN = "mode=ro&immutable=1"  # Needs no side files, so any disk will do.
_PAGES_IN_A_STEP = 1024


def database_path() -> Path:
    return program_directory() / "muimine.db"


def beside(path: Path, suffix: str) -> Path:
    """One of the files that SQLite keeps next to a database."""
    return Path(f"{path}{suffix}")


def identity(path: Path) -> int | None:
    """What tells a file from another that later has its name."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def open_for_writing(path: Path) -> sqlite3.Connection:
    if not path.exists():
        for suffix in SIDE_FILES:  # Of a deleted file, which another copy may still have open.
            with suppress(OSError):
                beside(path, suffix).unlink()
    _check_writable(path)
    if not journal.is_on_network(path):
        try:
            return _open_with_log(path)
        except sqlite3.OperationalError as error:
            if not journal.lacks_shared_memory(error):
                raise
    return _open_with_rollback_journal(path)


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Leaves no file behind. What is missing reads as empty, and what is old as up to date."""
    if not path.exists():
        return in_memory()
    with closed_on_failure(connect_as_found(path)) as connection:
        schema.check(connection)
        if schema.version(connection) == len(schema.MIGRATIONS):
            return connection
    with closing(connection):
        return in_memory(connection)


def connect_as_found(path: Path) -> sqlite3.Connection:
    # Only a connection that may write clears SQLite's side files away when it closes.
    if os.access(path, os.W_OK) or beside(path, "-wal").exists():
        with suppress(sqlite3.OperationalError):
            with closed_on_failure(_connect(path, "mode=rw")) as connection:
                schema.version(connection)
            return connection
    return _connect(path, _FROZEN)


def in_memory(original: sqlite3.Connection | None = None) -> sqlite3.Connection:
    with closed_on_failure(_connect(Path("muimine").absolute(), "mode=memory")) as connection:
        if original is not None:
            _copy_pages(original, connection)
        schema.migrate(connection)
    return connection


def copy(original: sqlite3.Connection, target: Path) -> None:
    """Write one moment of a database, whoever is changing it, as a file that needs no other."""
    with closing(_connect(target, "mode=rwc")) as duplicate:
        duplicate.execute("PRAGMA locking_mode = EXCLUSIVE")  # So that any disk will do.
        _copy_pages(original, duplicate)
        journal.use_rollback_journal(duplicate)


def write_copy(original: sqlite3.Connection, target: Path) -> None:
    """As `copy`, for a file that the user is to have: a failure is a Problem that names it."""
    with blaming_database(target):
        copy(original, target)


def replace(path: Path, contents: sqlite3.Connection) -> Path:
    """Set a damaged file aside once its successor is whole, and return its new name."""
    _check_writable(path)
    target = path.resolve()  # So that a link stays a link.
    aside = unused_name(target, "damaged")
    with draft_for(target) as draft:
        copy(contents, draft)
        target.rename(aside)
        for suffix in SIDE_FILES:
            with suppress(FileNotFoundError):
                beside(target, suffix).rename(beside(aside, suffix))
    return aside


@contextmanager
def closed_on_failure(connection: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise


def _check_writable(path: Path) -> None:
    # SQLite would open it all the same, and leave side files that are read-only too.
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def _open_with_log(path: Path) -> sqlite3.Connection:
    with closed_on_failure(_connect(path, "mode=rwc")) as connection:
        schema.check(connection)
        journal.use_log(connection)
        schema.migrate(connection)
    return connection


def _open_with_rollback_journal(path: Path) -> sqlite3.Connection:
    with closed_on_failure(_connect(path, "mode=rwc")) as connection:
        # The file may have a log from before. One that is not shared needs no shared memory.
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        schema.check(connection)
        journal.use_rollback_journal(connection)
        connection.execute("PRAGMA locking_mode = NORMAL")
        schema.migrate(connection)  # Its first read lets go of the lock.
    return connection


def _copy_pages(original: sqlite3.Connection, duplicate: sqlite3.Connection) -> None:
    with original:
        # Reading first holds the moment, and fails on a locked file where `backup` would wait.
        original.execute("BEGIN")
        schema.version(original)
        original.backup(
            duplicate,
            pages=_PAGES_IN_A_STEP,
            progress=lambda _, left, pages: progress.report(pages - left, pages),
        )


def _connect(path: Path, option: str) -> sqlite3.Connection:
    # An empty authority: SQLite would refuse the server's name in a Windows network path.
    address = path.as_uri().replace("file://", "file:////", 1 if path.drive[:2] == "\\\\" else 0)
    connection = sqlite3.connect(
        f"{address}?{option}",
        uri=True,
        timeout=PATIENCE_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    connection.text_factory = lambda text: text.decode(errors="replace")
    connection.execute("PRAGMA cell_size_check = ON")  # Finds a bad page before writing to it.
    connection.execute("PRAGMA temp_store = MEMORY")
    return connection
