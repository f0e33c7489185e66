"""A connection that any thread may use, and that carries on when its file does not.

A damaged file is set aside, and all that can be read in it goes into a new one. A file that was
deleted or replaced is opened again. A file that cannot be written is copied into memory, where
play goes on; the writes are tried on it once more at closing.
"""

from __future__ import annotations

import functools
import sqlite3
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from muimine.errors import printable
from muimine.i18n import tr
from muimine.store import file, schema
from muimine.store.failures import FAILURES, Damaged, as_problem, is_damage
from muimine.store.turns import one_at_a_time
from muimine.store.verify import verify

_T = TypeVar("_T")
_P = ParamSpec("_P")
_S = TypeVar("_S", bound="Section")


class Purpose(Enum):
    """Why the database is being opened.

    Only play goes on in memory. For the others, a file that cannot be used is a Problem.
    """

    PLAY = auto()
    READ = auto()
    WRITE = auto()
    SCRATCH = auto()
    """An empty one in memory, which has nothing to do with the file."""


class Database:
    """A connection to the SQLite file that any thread may use, and that outlives damage to it."""

    def __init__(self, path: Path, purpose: Purpose, warn: Callable[[str], None]) -> None:
        self.on_disk = purpose is not Purpose.SCRATCH
        self.era = 0
        """Rises when rows may have been lost, so that an id from before may name another row."""
        self._path = path
        self._purpose = purpose
        self._warn = warn
        self._lock = threading.RLock()
        self._attempting = False
        self._connection = None if self.on_disk else file.in_memory()
        self._identity: int | None = None
        """Of the file that was last opened."""
        self._backlog: _Backlog | None = None
        self.attempt(lambda: None)

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self.attempt(lambda: schema.checked_rows(self.run(sql, *values)))

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        """One statement of an `attempt` or a `transact`."""
        return self._current.execute(sql, [_storable(value) for value in values])

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        """As `run`, for each row, and several times quicker."""
        self._current.executemany(sql, rows)

    def insert(self, table: str, **row: object) -> int:
        """Add a row as part of a `transact`, and return its id."""
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        return self.run(sql, *row.values()).lastrowid or 0

    def attempt(self, action: Callable[[], _T]) -> _T:
        """Do `action`. If the file makes it fail, see to the file and do it again."""
        with self._lock:
            if self._attempting:
                return action()
            self._attempting = True
            try:
                return self._persist(action)
            finally:
                self._attempting = False

    def transact(self, work: Callable[[], _T]) -> _T:
        """Do `work` wholly or not at all. It may be called again, so it must only run SQL."""

        def transaction() -> _T:
            if self._current.in_transaction:
                return work()
            with self._current:
                self.run("BEGIN IMMEDIATE")
                result = work()
            if self._backlog:
                self._backlog.work.append(work)
            return result

        return self.attempt(transaction)

    def snapshot(self) -> sqlite3.Connection:
        """A sound copy of this moment, in memory. Damage that shows in it is mended first."""

        def take() -> sqlite3.Connection:
            with file.closed_on_failure(file.in_memory(self._current)) as copy:
                verify(copy)
            return copy

        return self.attempt(take)

    def sync(self) -> None:
        """Make what was committed proof against a power cut, as well as against a crash."""
        with self._lock, suppress(*FAILURES):
            self.run("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        with self._lock:
            self._attempting = True  # From here on, nothing is tried twice.
            backlog, self._backlog = self._backlog, None
            if backlog:
                self._current.close()
                self._connection = backlog.disk
                backlog.catch_up()
            if self._connection:
                self._connection.close()

    @property
    def _current(self) -> sqlite3.Connection:
        assert self._connection
        return self._connection

    def _persist(self, action: Callable[[], _T]) -> _T:
        mended = False
        while True:
            try:
                self._follow_file()
                return action()
            except sqlite3.ProgrammingError:
                raise  # Our own mistake, which no other file would cure.
            except FAILURES as error:
                if self.on_disk and not is_damage(error, self._path):
                    self._leave_disk(error, self._copy_into_memory)
                elif mended:
                    raise  # Likewise, since the file is new.
                else:
                    mended = True
                    self._mend()

    def _follow_file(self) -> None:
        """Be connected to the file that is at our path now."""
        if self._connection and (not self.on_disk or file.identity(self._path) == self._identity):
            return
        reading = self._purpose is Purpose.READ
        if not reading:
            self._path.parent.mkdir(parents=True, exist_ok=True)  # Turns are taken on the folder.
        with one_at_a_time(self._path):
            self._disconnect()
            try:
                opener = file.open_for_reading if reading else file.open_for_writing
                self._connection = opener(self._path)
            finally:
                self._identity = file.identity(self._path)

    def _disconnect(self) -> None:
        if self._connection:
            # A log that stayed behind would be taken for that of the next file of this name.
            with closing(self._connection), suppress(*FAILURES):
                self.run("PRAGMA wal_checkpoint(TRUNCATE)")
        if self._backlog:
            self._backlog.disk.close()
        self._connection = self._backlog = None
        self.era += 1

    def _mend(self) -> None:
        from muimine.store.salvage import is_empty, salvage

        with one_at_a_time(self._path):
            self._disconnect()
            try:
                rescued = salvage(self._path)
            except OSError as error:
                self._leave_disk(error, file.in_memory)
                return
            if not self.on_disk:  # The copy had the file's damage, and the user has been warned.
                self._connection = rescued
            elif file.identity(self._path) != self._identity:
                rescued.close()  # Another copy met the same damage, and was quicker.
            elif self._purpose is Purpose.READ and is_empty(rescued):
                rescued.close()
                raise as_problem(Damaged(), self._path)
            else:
                self._replace_file(rescued)

    def _replace_file(self, rescued: sqlite3.Connection) -> None:
        try:
            aside = file.replace(self._path, rescued)
        except (OSError, sqlite3.Error) as error:
            with closing(rescued):
                self._leave_disk(error, lambda: file.in_memory(rescued))
            return
        rescued.close()
        # i18n: {file} is the new name of the damaged file.
        warning = tr("The saved data was damaged. It is set aside as {file}", file=aside)
        self._warn(printable(warning))

    def _leave_disk(self, error: Exception, in_memory: Callable[[], sqlite3.Connection]) -> None:
        problem = as_problem(error, self._path)
        if self._purpose is not Purpose.PLAY:
            self.close()
            raise problem from error
        self._connection = in_memory()
        if self.on_disk:
            self.on_disk = False
            self._warn(f"{problem} {tr('You can play on, but nothing will be saved.')}")

    def _copy_into_memory(self) -> sqlite3.Connection:
        """What the file holds, as far as it can be had."""
        from muimine.store.salvage import salvage

        try:
            if self._connection:
                backlog = _Backlog(self._connection)
                copy, self._backlog = file.in_memory(backlog.disk), backlog
                return copy
            with closing(file.open_for_reading(self._path)) as original:
                return file.in_memory(original)
        except FAILURES as error:
            self._disconnect()
            with suppress(OSError):
                if is_damage(error, self._path):
                    return salvage(self._path)
            return file.in_memory()


class _Backlog:
    """The writes that the disk has missed."""

    def __init__(self, disk: sqlite3.Connection) -> None:
        self.disk = disk
        self.work: list[Callable[[], object]] = []
        self._stamp = self._others_stamp()

    def catch_up(self) -> None:
        with suppress(*FAILURES), self.disk:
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


def guarded(method: Callable[Concatenate[_S, _P], _T]) -> Callable[Concatenate[_S, _P], _T]:
    """For a method of a Section that interprets what it reads: its failure is damage too."""

    @functools.wraps(method)
    def attempt(self: _S, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        return self._db.attempt(lambda: method(self, *args, **kwargs))

    return attempt


def _storable(value: object) -> object:
    """Text loses the lone surrogates that undecodable input leaves, which SQLite refuses."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
