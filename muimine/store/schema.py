"""The tables, as the steps that built them. `PRAGMA user_version` counts the steps taken.

A step that has been released never changes: add another.
"""

import re
import sqlite3
from collections.abc import Sequence
from functools import cache
from typing import Any

MIGRATIONS = (
    """
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE best_times (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
        no_guess INTEGER NOT NULL, ms INTEGER NOT NULL, name TEXT NOT NULL
    );
    CREATE TABLE maze_results (
        game TEXT NOT NULL, course TEXT NOT NULL, variant TEXT NOT NULL,
        ms INTEGER NOT NULL, steps INTEGER NOT NULL,
        PRIMARY KEY (game, course, variant)
    )
    """,
    """
    ALTER TABLE best_times ADD COLUMN game INTEGER;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
        no_guess INTEGER NOT NULL, date INTEGER NOT NULL, aids INTEGER NOT NULL,
        won INTEGER NOT NULL, ms INTEGER NOT NULL,
        bbbv INTEGER NOT NULL, solved_bbbv INTEGER NOT NULL, clicks INTEGER NOT NULL
    );
    CREATE INDEX games_by_size ON games (width, height, mines, id, won, aids);
    CREATE INDEX unaided_wins ON games (width, height, mines, won, aids, id, ms)
        WHERE won = 1 AND aids = 0;
    CREATE TABLE replays (game INTEGER PRIMARY KEY, bytes INTEGER NOT NULL, record BLOB NOT NULL);
    CREATE INDEX replay_sizes ON replays (game, bytes);
    CREATE TABLE suspended (
        id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL, turn INTEGER NOT NULL,
        elapsed_ms INTEGER NOT NULL, scored INTEGER NOT NULL, abandoned INTEGER NOT NULL
    );
    CREATE TABLE suspended_log (
        game INTEGER NOT NULL, revision INTEGER NOT NULL,
        kept_moves INTEGER NOT NULL, aids INTEGER NOT NULL, data BLOB NOT NULL,
        PRIMARY KEY (game, revision)
    )
    """,
)


def version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, target: int = len(MIGRATIONS)) -> None:
    """Take the missing steps, all or none."""
    if version(connection) >= target:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # The version is read again, since another copy may have been at work until now.
        for step in range(version(connection), target):
            for statement in MIGRATIONS[step].split(";"):
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {step + 1}")


def is_whole(connection: sqlite3.Connection) -> bool:
    """Whether a database has the columns that its version promises, and so is one of ours."""
    model = sqlite3.connect(":memory:", isolation_level=None)
    try:
        # One snapshot for both questions, in case another copy is migrating.
        with connection:
            connection.execute("BEGIN")
            claimed, found = version(connection), _columns(connection)
        migrate(model, claimed)
        return found >= _columns(model) if claimed > 0 else claimed == 0 and not found
    finally:
        model.close()


def fits(names: Sequence[str], rows: Sequence[Sequence[Any]]) -> bool:
    """Whether the columns of these names hold what we put there. SQLite itself does not mind."""
    return all(map(_column_fits, names, zip(*rows, strict=True)))


def _column_fits(name: str, values: Sequence[Any]) -> bool:
    if name == "name":
        return set(map(type, values)) == {str}
    if name not in _numeric_columns():
        return True
    allowed = _numeric_columns()[name]
    whole = set(map(type, values)) == {int}
    return whole and (allowed is None or all(value in allowed for value in values))


@cache
def _numeric_columns() -> dict[str, range | None]:
    """With their ranges, where a number outside would do harm."""
    from muimine.mines.record import Aid  # Every command loads this module; few read a game.

    # `game` is text in one table and may be null in another.
    names = set(re.findall(r"(\w+) INTEGER", "".join(MIGRATIONS))) - {"game"}
    return dict.fromkeys(names) | {"date": range(2**33), "aids": range((~Aid.NONE).value + 1)}


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(
        connection.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table'"
        )
    )
