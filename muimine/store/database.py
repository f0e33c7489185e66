"""A connection that any thread may use, and that carries on when its file does not.

A damaged file is set aside and a new one begun. A file that cannot be written is copied into
memory, where play goes on; the writes are tried on it once more at closing.
"""

from __future__ import annotations

import functools
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from muimine.errors import Problem, printable
from muimine.i18n import tr
from muimine.store import file
from muimine.store.turns import one_at_a_time

_T = TypeVar("_T")
_P = ParamSpec("_P")
_S = TypeVar("_S", bound="Section")


class Database:
    def __init__(self, path: Path, warn: Callable[[str], None] | None) -> None:
        """Without `warn` it is only for reading, and trouble is raised as a Problem."""
        self.on_disk = True
        self.era = 0
        """Rises when the rows are lost, so that ids from before name nothing."""
        self._path = path
        self._warn = warn
        self._lock = threading.RLock()
        self._connection = sqlite3.connect(":memory:", check_same_thread=False)
        self._backlog: _Backlog | None = None
        with one_at_a_time(path):
            self._identity = _identity(path)
            try:
                self._switch(file.open_for_writing(path) if warn else file.open_for_reading(path))
                self._identity = _identity(path)
            except (sqlite3.Error, OSError) as error:
                self._recover(error, opened=False)

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._attempt(lambda: file.checked_rows(self.run(sql, *values)))

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        """One statement of a `transact`."""
        return self._connection.execute(sql, [_storable(value) for value in values])

    def insert(self, table: str, **row: object) -> int:
        """Add a row as part of a `transact`, and return its id."""
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        return self.run(sql, *row.values()).lastrowid or 0

    def transact(self, work: Callable[[], _T]) -> _T:
        """Do `work` wholly or not at all. It may be called again, so it must only run SQL."""

        def transaction() -> _T:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                result = work()
            if self._backlog:
                self._backlog.work.append(work)
            return result

        with self._lock:
            return work() if self._connection.in_transaction else self._attempt(transaction)

    def sync(self) -> None:
        """Make what was committed proof against a power cut, as well as against a crash."""
        with self._lock, suppress(sqlite3.Error):
            self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        with self._lock:
            backlog, self._backlog = self._backlog, None
            if backlog:
                self._connection.close()
                self._connection = backlog.disk
                backlog.catch_up()
            self._connection.close()

    def _attempt(self, action: Callable[[], _T]) -> _T:
        with self._lock:
            while True:
                try:
                    return action()
                except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
                    raise  # Our own mistake, which no other file would cure.
                except sqlite3.Error as error:
                    hopeless = not self.on_disk and not file.is_damage(error)
                    if self._connection.in_transaction or hopeless:
                        raise
                    with one_at_a_time(self._path):
                        self._recover(error, opened=True)

    def _recover(self, error: Exception, opened: bool) -> None:
        if self._warn is None:
            self._connection.close()
            raise Problem(_cause(error), file=self._path) from error
        if not self.on_disk:  # The copy has the original's damage, and the user has been warned.
            self._switch(file.in_memory())
            self._backlog = None
            return
        if file.is_damage(error):
            with suppress(sqlite3.Error, OSError):
                self._start_afresh(self._warn)
                return
            opened = False
        self._move_into_memory(opened)
        self.on_disk = False
        outcome = tr("You can play on, but nothing will be saved.")
        self._warn(f"{Problem(_cause(error), file=self._path)} {outcome}")

    def _start_afresh(self, warn: Callable[[str], None]) -> None:
        self._connection.close()
        # Another copy may have met the same damage, and begun the new file already.
        aside = file.set_aside(self._path) if _identity(self._path) == self._identity else None
        self._switch(file.open_for_writing(self._path))
        self._identity = _identity(self._path)
        if aside:
            file.salvage(aside, self._connection)
            # i18n: {file} is the new name of the damaged file.
            warn(printable(tr("The saved data was damaged. It is set aside as {file}", file=aside)))

    def _move_into_memory(self, opened: bool) -> None:
        try:
            if opened:
                backlog = _Backlog(self._connection)
                self._connection, self._backlog = file.in_memory(backlog.disk), backlog
            else:
                with closing(file.open_for_reading(self._path)) as original:
                    self._switch(file.in_memory(original))
        except (sqlite3.Error, OSError):
            self._switch(file.in_memory())

    def _switch(self, connection: sqlite3.Connection) -> None:
        self._connection.close()
        self._connection = connection
        self.era += 1


class _Backlog:
    """The writes that the disk has missed."""

    def __init__(self, disk: sqlite3.Connection) -> None:
        self.disk = disk
        self.work: list[Callable[[], object]] = []
        self._stamp = self._others_stamp()

    def catch_up(self) -> None:
        with suppress(sqlite3.Error), self.disk:
            self.disk.execute("BEGIN IMMEDIATE")
            # After another copy's writes, the ids in ours could name the wrong rows.
            if self._others_stamp() == self._stamp:
                for work in self.work:
                    work()

    def _others_stamp(self) -> object:
        return self.disk.execute("PRAGMA data_version").fetchone()


class Section:
    """The queries on one subject."""

    def __init__(self, database: Database) -> None:
        self._db = database


def atomic(method: Callable[Concatenate[_S, _P], _T]) -> Callable[Concatenate[_S, _P], _T]:
    """Make a method of a Section one transaction, or part of the one that is under way."""

    @functools.wraps(method)
    def transaction(self: _S, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        return self._db.transact(lambda: method(self, *args, **kwargs))

    return transaction


def _storable(value: object) -> object:
    """Text loses the lone surrogates that undecodable input leaves, which SQLite refuses."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _cause(error: Exception) -> str:
    if isinstance(error, file.TooNew):
        return tr("A newer version of MUIMine wrote this file, so it is left as it is.")
    if file.is_damage(error):
        return tr("The file is damaged.")
    reason = error.strerror if isinstance(error, OSError) and error.strerror else error
    # i18n: {error} is a technical message, in English, such as "disk is full".
    return tr("The file cannot be used ({error}).", error=reason)
