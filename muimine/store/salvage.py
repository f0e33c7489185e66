"""Making a sound database out of whatever can be read in a damaged one."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from muimine.formats.sqlite_rows import Value, scan_rows
from muimine.store import file, schema
from muimine.store.packing import is_intact, unpack_log


def salvage(damaged: Path) -> sqlite3.Connection:
    """A database in memory, in which the rows keep their ids. The file is only read."""
    log = file.beside(damaged, "-wal")
    rows = scan_rows(damaged.read_bytes(), log.read_bytes() if log.exists() else b"")
    rescued = file.in_memory()
    with file.closed_on_failure(rescued), rescued:
        rescued.execute("BEGIN")
        for row in rows:
            _insert(rescued, row)
        _drop_bad_replays(rescued)
        for table in schema.ABOUT_GAMES:
            rescued.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")
        _shorten_unfinished_games(rescued)
    return rescued


def is_empty(connection: sqlite3.Connection) -> bool:
    tables = schema.columns()
    return not any(connection.execute(f"SELECT 1 FROM {table}").fetchone() for table in tables)


def _insert(rescued: sqlite3.Connection, row: Sequence[Value]) -> None:
    """No two tables have the same kinds of values, so those tell where a row belongs."""
    for table, names in schema.columns().items():
        # A row that is older than a column has no value for it.
        whole = [*row, *list(schema.defaults()[table].values())[len(row) :]]
        if len(whole) == len(names) and schema.fits(names, [whole]):
            with suppress(sqlite3.IntegrityError):
                rescued.execute(
                    f"INSERT INTO {table} VALUES ({', '.join('?' * len(names))})", whole
                )
            return


def _drop_bad_replays(rescued: sqlite3.Connection) -> None:
    """Those that are garbled or that nothing leads to; and then the links that lead nowhere."""
    rescued.create_function("is_intact", 1, is_intact)
    rescued.execute(
        "DELETE FROM replays WHERE NOT is_intact(record) OR game NOT IN"
        " (SELECT id FROM games UNION SELECT game FROM best_times WHERE game IS NOT NULL)"
    )
    rescued.execute("UPDATE replays SET bytes = length(record) WHERE bytes != length(record)")
    rescued.execute(
        "UPDATE best_times SET game = NULL"
        " WHERE game NOT IN (SELECT id FROM games UNION SELECT game FROM replays)"
    )


def _shorten_unfinished_games(rescued: sqlite3.Connection) -> None:
    """Each goes back to the last move before a gap in its log."""
    for (game,) in rescued.execute("SELECT id FROM suspended").fetchall():
        log = rescued.execute(
            "SELECT revision, kept_moves, aids, data FROM suspended_log WHERE game = ? ORDER BY 1",
            [game],
        )
        _, revision = unpack_log(log)
        rescued.execute("UPDATE suspended SET revision = ? WHERE id = ?", [revision, game])
    rescued.execute("DELETE FROM suspended WHERE revision < 0")
    rescued.execute(
        "DELETE FROM suspended_log AS log"
        " WHERE NOT EXISTS (SELECT 1 FROM suspended WHERE id = game AND revision >= log.revision)"
    )
