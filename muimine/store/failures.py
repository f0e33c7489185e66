"""Telling a file that is damaged from a disk that will not serve."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from muimine.errors import Problem
from muimine.i18n import tr

# Damage arrives in many forms. Even SQLite's own report of it may quote bytes that are not text.
FAILURES = (OSError, sqlite3.DatabaseError, ValueError, TypeError, LookupError, MemoryError)

_DISK_CODES = (
    sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_NOLFS, sqlite3.SQLITE_PERM, sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)  # fmt: skip
_WRITE_VERSION_AT = 18


class TooNew(sqlite3.DatabaseError):
    """A later version of the program wrote this file."""


class Damaged(sqlite3.DatabaseError):
    """SQLite can read the file, but it does not hold what we put there."""


def is_damage(error: Exception, path: Path) -> bool:
    """Whether one of the `FAILURES` is to be blamed on what the file holds."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_READONLY:
        return _header_forbids_writing(path)
    return not (code in _DISK_CODES or isinstance(error, OSError | TooNew))


def as_problem(error: Exception, path: Path) -> Problem:
    if isinstance(error, TooNew):
        cause = tr("A newer version of MUIMine wrote this file, so it is left as it is.")
    elif is_damage(error, path):
        cause = tr("The file is damaged.")
    else:
        reason = error.strerror if isinstance(error, OSError) and error.strerror else error
        # i18n: {error} is a technical message, in English, such as "disk is full".
        cause = tr("The file cannot be used ({error}).", error=reason)
    return Problem(cause, file=path)


@contextmanager
def blaming_database(path: Path) -> Iterator[None]:
    """Turn any of the `FAILURES` in the block into a Problem with that file."""
    try:
        yield
    except FAILURES as error:
        raise as_problem(error, path) from error


def _header_forbids_writing(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        file.seek(_WRITE_VERSION_AT)
        return file.read(1) > b"\2"
    return False
