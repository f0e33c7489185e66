"""The database as a file: opening it, copying it into memory, and setting a damaged one aside."""

from __future__ import annotations

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from muimine.content.files import unused_name
from muimine.content.paths import program_directory
from muimine.store import journal, schema
from muimine.store.turns import PATIENCE_SECONDS

_FROZEN = "mode=ro&immutable=1"  # Needs no side files, so any disk will do.
_PRECIOUS = {
    "settings": "key, value",
    "best_times": "id, width, height, mines, no_guess, ms, name",
    "maze_results": "game, course, variant, ms, steps",
}


class TooNew(sqlite3.DatabaseError):
    """A later version of the program wrote this file."""


class _Foreign(sqlite3.DatabaseError):
    """The file is a database, but not with our tables, or not with our kind of values."""


def database_path() -> Path:
    return program_directory() / "muimine.db"


def is_damage(error: Exception) -> bool:
    """Whether the file's content is at fault, rather than the disk that it is on."""
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, _Foreign) or _code(error) in damage


def checked_rows(cursor: sqlite3.Cursor) -> list[Any]:
    rows = cursor.fetchall()
    if not schema.fits([column[0] for column in cursor.description], rows):
        raise _Foreign
    return rows


def open_for_writing(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        # SQLite would open it all the same, and leave side files that are read-only too.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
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
    with _closed_on_failure(connect_as_found(path)) as connection:
        _check(connection)
        if schema.version(connection) == len(schema.MIGRATIONS):
            return connection
    with closing(connection):
        return in_memory(connection)


def connect_as_found(path: Path) -> sqlite3.Connection:
    # Only a connection that may write clears SQLite's side files away when it closes.
    if os.access(path, os.W_OK) or Path(f"{path}-wal").exists():
        with suppress(sqlite3.OperationalError):
            with _closed_on_failure(_connect(path, "mode=rw")) as connection:
                schema.version(connection)
            return connection
    return _connect(path, _FROZEN)


def in_memory(original: sqlite3.Connection | None = None) -> sqlite3.Connection:
    with _closed_on_failure(_connect(Path("muimine").absolute(), "mode=memory")) as connection:
        if original is not None:
            with original:
                # Reading first fails on a locked file, where `backup` would wait for ever.
                original.execute("BEGIN")
                schema.version(original)
                original.backup(connection)
        schema.migrate(connection)
    return connection


def set_aside(path: Path) -> Path:
    aside = unused_name(path, "damaged")
    path.rename(aside)
    for suffix in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def salvage(damaged: Path, connection: sqlite3.Connection) -> None:
    """Copy the best times and settings that can still be read."""
    with suppress(sqlite3.Error), closing(_connect(damaged, _FROZEN)) as source:
        source.execute("PRAGMA writable_schema = ON")  # So that a file cut short still opens.
        for table, columns in _PRECIOUS.items():
            with suppress(sqlite3.Error):
                for row in source.execute(f"SELECT {columns} FROM {table}"):
                    if schema.fits(columns.split(", "), [row]):
                        marks = ", ".join("?" * len(row))
                        connection.execute(f"INSERT INTO {table} ({columns}) VALUES ({marks})", row)


def _open_with_log(path: Path) -> sqlite3.Connection:
    with _closed_on_failure(_connect(path, "mode=rwc")) as connection:
        _check(connection)
        journal.use_log(connection)
        schema.migrate(connection)
    return connection


def _open_with_rollback_journal(path: Path) -> sqlite3.Connection:
    with _closed_on_failure(_connect(path, "mode=rwc")) as connection:
        # The file may have a log from before. One that is not shared needs no shared memory.
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        _check(connection)
        journal.use_rollback_journal(connection)
        connection.execute("PRAGMA locking_mode = NORMAL")
        schema.migrate(connection)  # Its first read lets go of the lock.
    return connection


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
    return connection


def _check(connection: sqlite3.Connection) -> None:
    if schema.version(connection) > len(schema.MIGRATIONS):
        raise TooNew
    if not schema.is_whole(connection):
        raise _Foreign


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def _closed_on_failure(connection: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise
