"""Joining another database to ours. What we have is known by its values, so twice is as once."""

from __future__ import annotations

import heapq
import sqlite3
from collections import defaultdict, deque
from contextlib import suppress
from itertools import dropwhile
from typing import NamedTuple

from muimine import progress
from muimine.mines.grade import Grade
from muimine.mines.level import Size
from muimine.store import schema
from muimine.store.daily import result_from
from muimine.store.database import Database
from muimine.store.packing import UNREADABLE, unpack_log, unpack_mines
from muimine.store.store import Store
from muimine.store.suspended import MAX_SUSPENDED
from muimine.store.times import Category, Offer

_MACHINE_SETTINGS = "window"  # Keys that begin so describe one machine's monitors.


class Merged(NamedTuple):
    """What joining another database to ours added, and what it displaced."""

    games: int
    times: int
    displaced: bool
    """Whether a best time, a maze or daily result, or a replay of ours had to make way."""


class _Game(NamedTuple):
    id: int
    date: int
    values: tuple[int, ...]
    """All its columns but the id."""
    is_ours: bool


def merge(store: Store, theirs: sqlite3.Connection) -> Merged:
    """In one transaction. `theirs` must have been verified."""
    db = store.database
    their_games = _games(theirs.execute("SELECT date, * FROM games ORDER BY id"), is_ours=False)

    def join() -> Merged:
        _add_settings(db, theirs)
        _add_unfinished_games(db, theirs)
        with progress.part(0.1, 0.7):
            ids, games = _add_games(store, their_games)
        before = _replaceable(db)
        with progress.part(0.7, 0.9):
            _add_replays(db, theirs, ids)
            _add_findings(db, theirs, ids)
        with progress.part(0.9, 1):
            times = _add_times(store, theirs, ids)
            _add_lone_replays(store, theirs)
        for result in theirs.execute("SELECT game, course, variant, ms, steps FROM maze_results"):
            store.offer_maze_result(*result)
        for row in theirs.execute("SELECT * FROM daily"):
            store.daily.offer(result_from(row))
        for row in theirs.execute("SELECT * FROM practice"):
            store.practice.merge(*row)
        store.history.trim()
        return Merged(games, times, displaced=not before <= _replaceable(db))

    outcomes: list[Merged] = []
    try:
        db.transact(lambda: outcomes.append(join()))
    except KeyboardInterrupt:
        if not outcomes:  # Otherwise it came during the commit, too late to stop anything.
            raise
    return outcomes[-1]


def _add_settings(db: Database, theirs: sqlite3.Connection) -> None:
    """Only those that were never chosen here."""
    for key, value in theirs.execute("SELECT key, value FROM settings"):
        if schema.fits(["key", "value"], [(key, value)]) and not key.startswith(_MACHINE_SETTINGS):
            db.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", key, value)


def _add_unfinished_games(db: Database, theirs: sqlite3.Connection) -> None:
    """As far as there is room, and to be resumed after ours. No board is played twice."""
    games = theirs.execute(
        "SELECT id, revision, elapsed_ms, scored, abandoned FROM suspended ORDER BY turn DESC"
    ).fetchall()
    known = _known_boards(db) if games else set()
    for game, revision, elapsed_ms, scored, abandoned in games:
        [(held,)] = db.rows("SELECT count(*) FROM suspended WHERE abandoned = ?", abandoned)
        if held >= MAX_SUSPENDED:
            continue
        log = theirs.execute(
            "SELECT revision, kept_moves, aids, data FROM suspended_log WHERE game = ? ORDER BY 1",
            [game],
        ).fetchall()
        if not log or not unpack_log(log)[1] == revision == len(log) - 1:
            continue
        if unpack_mines(log[0][-1]) not in known:
            db.run("UPDATE suspended SET turn = turn + 1")
            state = {"elapsed_ms": elapsed_ms, "scored": scored, "abandoned": abandoned}
            own = db.insert("suspended", revision=revision, turn=1, **state)
            for row in log:
                db.run("INSERT INTO suspended_log VALUES (?, ?, ?, ?, ?)", own, *row)


def _known_boards(db: Database) -> set[int]:
    boards = set()
    for (packed,) in db.run(
        "SELECT record FROM replays UNION ALL SELECT data FROM suspended_log WHERE revision = 0"
    ):
        progress.check()
        with suppress(*UNREADABLE):
            boards.add(unpack_mines(packed))
    return boards


def _games(rows: sqlite3.Cursor, is_ours: bool) -> list[_Game]:
    return [_Game(row[1], row[0], row[2:], is_ours) for row in rows]


def _add_games(store: Store, theirs: list[_Game]) -> tuple[dict[int, int], int]:
    """Returns our id for each of theirs, and how many were new.

    Streaks and plots go by id, so from the first new game on, ours and theirs are numbered afresh
    by date. No id is used twice, since a running copy may still be holding the old ones.
    """
    db = store.database
    ours = _games(db.run("SELECT date, * FROM games ORDER BY id"), is_ours=True)
    twins, new = _match(ours, theirs)
    joined = heapq.merge(ours, new, key=lambda game: game.date)
    later = dropwhile(lambda game: game.is_ours, joined)
    numbered = list(enumerate(later, store.history.next_id()))
    moved = {game.id: n for n, game in numbered if game.is_ours}
    added = {game.id: n for n, game in numbered if not game.is_ours}
    with progress.part(0.2, 0.6):
        changes = ((n, old) for old, n in progress.each(moved.items()))
        db.run_many("UPDATE games SET id = ? WHERE id = ?", changes)
    with progress.part(0.6, 0.9):
        rows = ((added[game.id], *game.values) for game in progress.each(new))
        db.run_many(f"INSERT INTO games VALUES ({_marks('games')})", rows)
    for table in "replays", "best_times", *schema.ABOUT_GAMES:
        for (old,) in db.rows(f"SELECT game FROM {table}"):
            if old in moved:
                db.run(f"UPDATE {table} SET game = ? WHERE game = ?", moved[old], old)
    return added | {their: moved.get(own, own) for their, own in twins.items()}, len(new)


def _match(ours: list[_Game], theirs: list[_Game]) -> tuple[dict[int, int], list[_Game]]:
    """Our id for each game of theirs that we have; and the others."""
    unmatched: defaultdict[tuple[int, ...], deque[int]] = defaultdict(deque)
    for game in ours:
        unmatched[game.values].append(game.id)
    twins, new = {}, []
    for game in theirs:
        if ids := unmatched.get(game.values):
            twins[game.id] = ids.popleft()
        else:
            new.append(game)
    return twins, new


def _add_replays(db: Database, theirs: sqlite3.Connection, ids: dict[int, int]) -> None:
    held = {game for (game,) in db.rows("SELECT game FROM replays")}
    offered = theirs.execute("SELECT game FROM replays").fetchall()
    for game in progress.each([n for (n,) in offered if n in ids and ids[n] not in held]):
        [(record,)] = theirs.execute("SELECT record FROM replays WHERE game = ?", [game])
        db.insert("replays", game=ids[game], bytes=len(record), record=record)


def _add_findings(db: Database, theirs: sqlite3.Connection, ids: dict[int, int]) -> None:
    """Reviews and details. Ours stay. Theirs may be of a game whose replay is long gone."""
    for table in schema.ABOUT_GAMES:
        offered = theirs.execute(f"SELECT * FROM {table}")
        rows = ((ids[game], *found) for game, *found in offered if game in ids)
        db.run_many(f"INSERT OR IGNORE INTO {table} VALUES ({_marks(table)})", rows)


def _marks(table: str) -> str:
    return ", ".join("?" * len(schema.columns()[table]))


def _add_times(store: Store, theirs: sqlite3.Connection, ids: dict[int, int]) -> int:
    tables = defaultdict(list)
    for *size, no_guess, grade, ms, name, game in theirs.execute(
        "SELECT width, height, mines, no_guess, grade, ms, name, game FROM best_times ORDER BY id"
    ):
        category = Category(Size(*size), bool(no_guess), Grade(grade))
        tables[category].append(Offer(ms, name, ids.get(game)))
    return sum(
        store.times.merge(size, offers, no_guess, grade)
        for (size, no_guess, grade), offers in progress.each(tables.items())
    )


def _add_lone_replays(store: Store, theirs: sqlite3.Connection) -> None:
    """Those of best times whose games were erased from the history."""
    db = store.database
    for *time, record in theirs.execute(
        "SELECT width, height, mines, no_guess, grade, ms, name, record"
        " FROM best_times JOIN replays USING (game) WHERE game NOT IN (SELECT id FROM games)"
    ):
        game = store.history.next_id()
        if db.run(
            "UPDATE best_times SET game = ? WHERE game IS NULL"
            " AND (width, height, mines, no_guess, grade, ms, name) = (?, ?, ?, ?, ?, ?, ?)",
            *(game, *time),
        ).rowcount:
            db.insert("replays", game=game, bytes=len(record), record=record)


def _replaceable(db: Database) -> set[tuple[object, ...]]:
    """A mark for each row that a merge may push out."""
    queries = (
        "'time', id FROM best_times",
        "'replay', game FROM replays WHERE game IN (SELECT id FROM games)",
        "* FROM maze_results",
        "'daily', day, date FROM daily",
    )
    return {row for query in queries for row in db.run(f"SELECT {query}")}
