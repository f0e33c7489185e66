"""Every finished game, and the replays of the latest and the best.

The ghost's games are listed, but they are not the player's, so no tally or plot counts them.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from enum import Enum
from typing import NamedTuple

from muimine import progress
from muimine.content.files import MB
from muimine.mines.details import Details, details
from muimine.mines.grade import GRADES, Grade
from muimine.mines.level import Size
from muimine.mines.metrics import Figures
from muimine.mines.record import Aid, Record
from muimine.store.database import Section, atomic, guarded
from muimine.store.failures import Damaged
from muimine.store.packing import UNREADABLE, unpack_record
from muimine.store.schema import ABOUT_GAMES, nearest_date
from muimine.store.selection import PLAYERS_OWN, UNAIDED_WINS, Selection, games_of
from muimine.store.times import Category

MAX_REPLAYS = 5000
MAX_REPLAY_BYTES = 64 * MB

_HAS_DETAILS = "EXISTS (SELECT 1 FROM details WHERE details.game = id)"
# Three seeks in the index. DISTINCT, or comparing all three columns at once, would read every game.
_NEXT_SIZE = " UNION ALL ".join(
    f"SELECT * FROM (SELECT width, height, mines FROM games WHERE {later} ORDER BY 1, 2, 3 LIMIT 1)"
    for later in (
        "width = ?1 AND height = ?2 AND mines > ?3",
        "width = ?1 AND height > ?2",
        "width > ?1",
    )
)


class SortKey(Enum):
    """What the list of games can be sorted by. The values are the terms, in SQL."""

    DATE = ()
    RESULT = (f"CASE WHEN {PLAYERS_OWN} THEN 2 - won * (1 + (aids = 0)) ELSE 3 END", "ms")
    """Unaided wins, aided wins, losses and the ghost's games, each with the fastest first."""
    TIME = ("ms",)
    BBBV = ("bbbv", "solved_bbbv")
    SPEED = ("coalesce(1.0 * solved_bbbv / ms, 0)",)
    CLICKS = ("clicks",)
    EFFICIENCY = ("coalesce(1.0 * solved_bbbv / clicks, 0)",)


class PastGame(NamedTuple):
    """A finished game, as the history lists it."""

    id: int
    size: Size
    no_guess: bool
    date: int
    """When it ended, in seconds since 1970."""
    figures: Figures
    aids: Aid
    has_replay: bool
    grade: Grade

    @property
    def ended(self) -> datetime:
        """The date in UTC. `fromtimestamp` would refuse one before 1970 on Windows."""
        return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=self.date)

    @property
    def local_date(self) -> str:
        """To the minute. It stays in UTC if the system has no local time for it."""
        try:
            ended = self.ended.astimezone()
        except (OSError, OverflowError, ValueError):
            ended = self.ended
        return ended.replace(tzinfo=None).isoformat(" ", "minutes")


class Summary(NamedTuple):
    """The totals of all the finished games of one size or category."""

    games: int
    wins: int
    streak: int
    """Wins since the last loss."""
    best_streak: int
    best_ms: int | None
    """Of unaided wins, as is the mean."""
    mean_ms: int | None

    @property
    def win_rate(self) -> float:
        return self.wins / self.games if self.games else 0.0


class History(Section):
    """The stored list of finished games, with their details and their replays."""

    @guarded
    def sizes(self) -> list[Size]:
        """Every size that has been played, smallest field first."""
        sizes, last = [], Size(0, 0, 0)
        while rows := self._db.rows(_NEXT_SIZE, *last):
            if min(rows) <= last:
                raise Damaged  # An index that is out of order would lead round for ever.
            last = Size(*min(rows))
            sizes.append(last)
        return sorted(sizes, key=lambda size: (size.cells, size))

    def categories(self, size: Size) -> list[Category]:
        """Those that have been played on a size: ordinary, No Guess, and then each grade."""
        graded = (Category(size, True, grade) for grade in GRADES.values())
        return [
            category
            for category in (Category(size), Category(size, True), *graded)
            if self._db.rows(f"SELECT 1 FROM games WHERE {games_of(category)} LIMIT 1")
        ]

    @guarded
    def summary(self, selection: Selection) -> Summary:
        chosen = games_of(selection)
        # One string of 0s and 1s comes out of SQLite several times faster than a row a game.
        [(results,)] = self._db.rows(
            "SELECT coalesce(group_concat(won, ''), '')"
            f" FROM (SELECT won FROM games WHERE {chosen} AND {PLAYERS_OWN} ORDER BY id)"
        )
        [(best_ms, mean_ms)] = self._db.rows(
            "SELECT coalesce(min(ms), 0) AS ms, CAST(avg(ms) AS INTEGER)"
            f" FROM games WHERE {chosen} AND {UNAIDED_WINS}"
        )
        if results.strip("01"):
            raise Damaged
        streaks = [len(run) for run in results.split("0")]
        return Summary(
            len(results), sum(streaks), streaks[-1], max(streaks), best_ms or None, mean_ms
        )

    def winning_times(self, selection: Selection) -> list[int]:
        """The milliseconds of each unaided win, oldest first."""
        return self._numbers("ms", f"{games_of(selection)} AND {UNAIDED_WINS}", "id")

    def count(self, selection: Selection) -> int:
        [(count,)] = self._db.rows(f"SELECT count(*) FROM games WHERE {games_of(selection)}")
        return int(count)

    def sorted_ids(self, selection: Selection, key: SortKey, descending: bool) -> list[int]:
        """Those of all the games, for `games_with_ids` to fetch a page at a time."""
        ids = self._numbers("id", games_of(selection), ", ".join((*key.value, "id")))
        return ids[::-1] if descending else ids

    def games(self, selection: Selection, limit: int | None = None) -> list[PastGame]:
        """Newest first."""
        return self.where(games_of(selection), "id DESC", limit)

    def games_with_ids(self, ids: Sequence[int]) -> dict[int, PastGame]:
        """Those that are no longer kept are left out."""
        return {game.id: game for game in self.where(f"id IN ({', '.join(map(str, ids))})", "id")}

    def where(self, condition: str, order: str, limit: int | None = None) -> list[PastGame]:
        """The games that meet a condition, in an order. Both are in SQL."""
        # A game that is in the index but not in the table comes out as nulls, which are damage.
        rows = self._db.rows(
            "SELECT id, width, height, mines, no_guess, date, aids,"
            " id IN (SELECT game FROM replays), grade, won, ms, bbbv, solved_bbbv, clicks"
            f" FROM (SELECT id FROM games WHERE {condition} ORDER BY {order} LIMIT ?)"
            f" LEFT JOIN games USING (id) ORDER BY {order}",
            -1 if limit is None else limit,
        )
        return [
            PastGame(
                *(n, Size(width, height, mines), bool(no_guess), date, Figures(bool(won), *rest)),
                *(Aid(aids), bool(kept), Grade(grade)),
            )
            for n, width, height, mines, no_guess, date, aids, kept, grade, won, *rest in rows
        ]

    def load_record(self, game_id: int, with_trail: bool = True) -> Record | None:
        """None if the replay has made way for newer ones, or is damaged."""
        rows = self._db.rows("SELECT record FROM replays WHERE game = ?", game_id)
        try:
            record = unpack_record(rows[0][0], with_trail) if rows else None
        except UNREADABLE:
            return None
        return record if record and record.moves else None

    def details_of(self, game_id: int) -> Details | None:
        """Those that are stored or else, for a game from before they were, those of its replay."""
        if rows := self._db.rows("SELECT * FROM details WHERE game = ?", game_id):
            return Details(*rows[0][1:])
        record = self.load_record(game_id, with_trail=False)
        return details(record) if record else None

    def stored_details(self, selection: Selection) -> dict[int, Details]:
        rows = self._db.rows(
            f"SELECT details.* FROM games JOIN details ON game = id WHERE {games_of(selection)}"
        )
        return {game_id: Details(*values) for game_id, *values in rows}

    def unmeasured(self, selection: Selection, only_unaided_wins: bool = False) -> list[int]:
        """The games that have a replay and no details yet, fastest first."""
        rows = self._db.rows(
            "SELECT id FROM replays INDEXED BY replay_sizes CROSS JOIN games ON id = game"
            f" WHERE {games_of(selection)} AND {UNAIDED_WINS if only_unaided_wins else 1}"
            f" AND NOT {_HAS_DETAILS} ORDER BY ms, id"
        )
        return [game_id for (game_id,) in rows]

    def measure(self, ids: Sequence[int]) -> dict[int, Details]:
        """The details of those games whose replays can be read. It stores nothing."""
        return {n: found for n in progress.each(ids) if (found := self.details_of(n))}

    @atomic
    def keep_details(self, measured: Mapping[int, Details]) -> None:
        """An id that names no game any more is passed over: an import may number games afresh."""
        self._db.run_many(
            "INSERT OR IGNORE INTO details"
            " SELECT id, ?, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
            ((*found, game_id) for game_id, found in measured.items()),
        )

    def next_id(self) -> int:
        """One that no other table names either, even if its game has been deleted."""
        [(game_id,)] = self._db.rows(
            "SELECT coalesce(max(last), 0) + 1 AS id FROM (SELECT max(id) AS last FROM games"
            " UNION SELECT max(game) FROM replays UNION SELECT max(game) FROM best_times"
            " UNION SELECT max(game) FROM reviews UNION SELECT max(game) FROM details)"
        )
        return int(game_id)

    @atomic
    def add(
        self,
        size: Size,
        no_guess: bool,
        date: int,
        figures: Figures,
        aids: Aid,
        packed: bytes,
        grade: Grade = Grade.NONE,
    ) -> int:
        game_id = self._db.insert(
            "games",
            id=self.next_id(),
            **size._asdict(),
            **figures._asdict(),
            no_guess=no_guess,
            date=nearest_date(date),
            aids=aids.value,
            grade=grade.value,
        )
        self._db.insert("replays", game=game_id, bytes=len(packed), record=packed)
        return game_id

    @atomic
    def erase(self, selection: Selection, below_id: int) -> None:
        """Best times stay, and so do their replays."""
        self._db.run(f"DELETE FROM games WHERE {games_of(selection)} AND id < ?", below_id)
        for table in ABOUT_GAMES:
            self._db.run(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")
        self.trim()

    @atomic
    def trim(self) -> None:
        """Drop replays past the cap: the ghost's, then the oldest, but never a best time's.

        One whose game was erased goes too. A game's details are taken from its replay beforehand.
        """
        rows = self._db.rows(
            "SELECT game, id IS NOT NULL FROM ("
            " SELECT game, id, count(*) OVER newer AS place, sum(bytes) OVER newer AS total"
            " FROM replays INDEXED BY replay_sizes LEFT JOIN games ON id = game"
            " WHERE game NOT IN (SELECT game FROM best_times WHERE game IS NOT NULL)"
            f" WINDOW newer AS (ORDER BY id IS NULL, aids & {Aid.GHOST.value}, game DESC)"
            ") WHERE id IS NULL OR place > ? OR place > 1 AND total > ?",
            MAX_REPLAYS,
            MAX_REPLAY_BYTES,
        )
        self.keep_details(self.measure([game_id for game_id, listed in rows if listed]))
        self._db.run_many("DELETE FROM replays WHERE game = ?", (row[:1] for row in rows))

    @guarded
    def _numbers(self, column: str, condition: str, order: str) -> list[int]:
        """One string comes out of SQLite several times faster than a row a game."""
        [(numbers,)] = self._db.rows(
            f"SELECT coalesce(group_concat({column}, ' '), '')"
            f" FROM (SELECT {column} FROM games WHERE {condition} ORDER BY {order})"
        )
        return list(map(int, numbers.split()))
