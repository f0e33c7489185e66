"""The tables, as the steps that built them. `PRAGMA user_version` counts the steps taken.

A step that has been released never changes: add another.
"""

import re
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cache
from typing import Any

from muimine.mines.grade import Grade
from muimine.mines.level import MAX_SIDE
from muimine.store.failures import Damaged, TooNew

DATES = range(-62_135_596_800, 253_402_300_800)
"""The years 1 to 9999, in seconds since 1970. A clock that is wrong is no damage."""
_DAYS = range(1, 3_652_060)  # The same years, as `date.toordinal` counts them.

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
    """
    ALTER TABLE best_times ADD COLUMN grade INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN grade INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX games_by_category ON games (
        width, height, mines, no_guess, grade, id, won, aids, ms, bbbv, solved_bbbv, clicks
    );
    CREATE TABLE details (
        game INTEGER PRIMARY KEY, openings INTEGER NOT NULL, islands INTEGER NOT NULL,
        left_clicks INTEGER NOT NULL, right_clicks INTEGER NOT NULL, chords INTEGER NOT NULL,
        mines_flagged INTEGER NOT NULL, zini INTEGER NOT NULL, effective_clicks INTEGER NOT NULL
    );
    CREATE TABLE daily (
        day INTEGER PRIMARY KEY, date INTEGER NOT NULL, on_the_day INTEGER NOT NULL,
        finished INTEGER NOT NULL, aids INTEGER NOT NULL,
        won INTEGER NOT NULL, ms INTEGER NOT NULL,
        bbbv INTEGER NOT NULL, solved_bbbv INTEGER NOT NULL, clicks INTEGER NOT NULL
    );
    CREATE TABLE reviews (
        game INTEGER PRIMARY KEY,
        ending TEXT NOT NULL, accuracy INTEGER NOT NULL, guesses INTEGER NOT NULL
    );
    CREATE TABLE practice (
        key TEXT NOT NULL, run INTEGER NOT NULL,
        right_answers INTEGER NOT NULL, wrong_answers INTEGER NOT NULL, date INTEGER NOT NULL,
        PRIMARY KEY (key, run)
    )
    """,
)

ABOUT_GAMES = ("reviews", "details")
"""The tables whose rows each add to one game of the history, and go wherever it goes."""


def nearest_date(seconds: float) -> int:
    """A reading of the clock, kept within `DATES`."""
    return min(max(int(seconds), DATES[0]), DATES[-1])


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


def check(connection: sqlite3.Connection) -> None:
    """Raise unless a database has the tables and indexes that its version promises."""
    # One snapshot for both questions, in case another copy is migrating.
    with connection:
        connection.execute("BEGIN")
        claimed = version(connection)
        if claimed > len(MIGRATIONS):
            raise Damaged if _is_flipped_version(connection, claimed) else TooNew
        found = _definitions(connection)
    with closing(_model(claimed)) as model:
        if not (found >= _definitions(model) if claimed > 0 else claimed == 0 and not found):
            raise Damaged


@cache
def columns() -> dict[str, list[str]]:
    """The names of each table's columns, as they are now."""
    return {table: list(values) for table, values in defaults().items()}


@cache
def defaults() -> dict[str, dict[str, int | None]]:
    """For each table's columns, the value in a row that is older than the column."""
    with closing(_model(len(MIGRATIONS))) as model:
        return {
            table: {
                name: None if default is None else int(default)
                for _, name, _, _, default, _ in model.execute(f"PRAGMA table_info({table})")
            }
            for table in re.findall(r"CREATE TABLE (\w+)", "".join(MIGRATIONS))
        }


def checked_rows(cursor: sqlite3.Cursor) -> list[Any]:
    rows = cursor.fetchall()
    if not fits([column[0] for column in cursor.description], rows):
        raise Damaged
    return rows


def fits(names: Sequence[str], rows: Iterable[Sequence[object]]) -> bool:
    """Whether the columns of these names hold what we put there. SQLite itself does not mind."""
    allowed = [_allowed_values().get(name, object) for name in names]
    return all(all(map(_is_allowed, row, allowed)) for row in rows)


def _is_allowed(value: object, allowed: range | type) -> bool:
    if isinstance(allowed, range):
        return type(value) is int and value in allowed
    return isinstance(value, allowed)


@cache
def _allowed_values() -> dict[str, range | type]:
    from muimine.mines.record import Aid  # Every command loads this module; few read a game.

    # Half of what SQLite can hold, so that there is always a next id.
    kinds: dict[str, range | type] = {"INTEGER": range(2**62), "TEXT": str, "BLOB": bytes}
    declared = re.findall(r"(\w+) (INTEGER|TEXT|BLOB)", "".join(MIGRATIONS))
    return {
        **{name: kinds[kind] for name, kind in declared},
        **dict.fromkeys(("width", "height"), range(1, MAX_SIDE + 1)),
        **dict.fromkeys(("won", "no_guess", "scored", "abandoned"), range(2)),
        **dict.fromkeys(("on_the_day", "finished"), range(2)),
        "grade": range(len(Grade)),
        "accuracy": range(1001),
        "day": _DAYS,
        "aids": range((~Aid.NONE).value + 1),
        "date": DATES,
        "game": object,  # It is text in one table, and may be null in another.
    }


def _is_flipped_version(connection: sqlite3.Connection, claimed: int) -> bool:
    """Whether one high bit alone claims many more migrations, of which the tables show no sign."""
    high, steps = divmod(claimed, 16)
    if high.bit_count() != 1 or steps > len(MIGRATIONS):
        return False
    with closing(_model(steps)) as model:
        return _definitions(connection) == _definitions(model)


def _model(steps: int) -> sqlite3.Connection:
    model = sqlite3.connect(":memory:", isolation_level=None)
    migrate(model, steps)
    return model


def _definitions(connection: sqlite3.Connection) -> set[str]:
    """The SQL that made each table and index, without its spaces."""
    rows = connection.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {"".join(sql.split()) for (sql,) in rows}
