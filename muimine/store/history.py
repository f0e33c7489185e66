"""Every finished game, and the replays of the latest and the best.

The ghost's games are listed, but they are not the player's, so no tally or plot counts them.
"""

from __future__ import annotations

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from muimine.content.files import MB
from muimine.mines.grade import GRADES, Grade
from muimine.mines.level import Size
from muimine.mines.metrics import Figures
from muimine.mines.record import Aid, Record
from muimine.store.database import Section, atomic, guarded
from muimine.store.failures import Damaged
from muimine.store.packing import UNREADABLE, unpack_record
from muimine.store.schema import nearest_date

MAX_REPLAYS = 5000
MAX_REPLAY_BYTES = 64 * MB

_PLAYERS_OWN = f"NOT aids & {Aid.GHOST.value}"
_UNAIDED_WINS = "won = 1 AND aids = 0 AND ms > 0"
# Three seeks in the index. DISTINCT, or comparing all three columns at once, would read every game.
_NEXT_SIZE = " UNION ALL ".join(
    f"SELECT * FROM (SELECT width, height, mines FROM games WHERE {later} ORDER BY 1, 2, 3 LIMIT 1)"
    for later in (
        "width = ?1 AND height = ?2 AND mines > ?3",
        "width = ?1 AND height > ?2",
        "width > ?1",
    )
)


def games_of(grade: Grade) -> str:
    """The SQL condition for the games of a size, which is to be bound, and of a grade if any."""
    size = "width = ? AND height = ? AND mines = ?"
    # SQLite uses the index of graded games only if it sees that index's own condition.
    return f"{size} AND grade > 0 AND grade = {grade.value}" if grade else size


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
    """The totals of all the finished games of one size."""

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
    """The stored list of finished games, and their replays.

    Given a grade, a method sees only the games of that grade. Without, it sees all of the size.
    """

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

    def grades(self, size: Size) -> list[Grade]:
        """Those that have been played on a size, easiest first."""
        return [
            grade
            for grade in GRADES.values()
            if self._db.rows(f"SELECT 1 FROM games WHERE {games_of(grade)} LIMIT 1", *size)
        ]

    @guarded
    def summary(self, size: Size, grade: Grade = Grade.NONE) -> Summary:
        # One string of 0s and 1s comes out of SQLite several times faster than a row a game.
        [(results,)] = self._db.rows(
            "SELECT coalesce(group_concat(won, ''), '')"
            f" FROM (SELECT won FROM games WHERE {games_of(grade)} AND {_PLAYERS_OWN} ORDER BY id)",
            *size,
        )
        [(best_ms, mean_ms)] = self._db.rows(
            "SELECT coalesce(min(ms), 0) AS ms, CAST(avg(ms) AS INTEGER)"
            f" FROM games WHERE {games_of(grade)} AND {_UNAIDED_WINS}",
            *size,
        )
        if results.strip("01"):
            raise Damaged
        streaks = [len(run) for run in results.split("0")]
        return Summary(
            len(results), sum(streaks), streaks[-1], max(streaks), best_ms or None, mean_ms
        )

    @guarded
    def winning_times(self, size: Size, grade: Grade = Grade.NONE) -> list[int]:
        """The milliseconds of each unaided win, oldest first."""
        [(times,)] = self._db.rows(
            "SELECT coalesce(group_concat(ms, ' '), '')"
            f" FROM (SELECT ms FROM games WHERE {games_of(grade)} AND {_UNAIDED_WINS} ORDER BY id)",
            *size,
        )
        return list(map(int, times.split()))

    def count(self, size: Size, grade: Grade = Grade.NONE) -> int:
        """The length of the list that `games` pages through."""
        [(count,)] = self._db.rows(f"SELECT count(*) FROM games WHERE {games_of(grade)}", *size)
        return int(count)

    def games(
        self, size: Size, offset: int = 0, limit: int | None = None, grade: Grade = Grade.NONE
    ) -> list[PastGame]:
        """A page of the list, newest first."""
        # A game that is in the index but not in the table comes out as nulls, which are damage.
        rows = self._db.rows(
            "SELECT id, no_guess, date, aids, id IN (SELECT game FROM replays), grade,"
            " won, ms, bbbv, solved_bbbv, clicks"
            f" FROM (SELECT id FROM games WHERE {games_of(grade)}"
            " ORDER BY id DESC LIMIT ? OFFSET ?) LEFT JOIN games USING (id) ORDER BY id DESC",
            *size,
            -1 if limit is None else limit,
            offset,
        )
        return [
            PastGame(
                *(n, size, bool(no_guess), date, Figures(bool(won), *rest)),
                *(Aid(aids), bool(kept), Grade(own_grade)),
            )
            for n, no_guess, date, aids, kept, own_grade, won, *rest in rows
        ]

    def load_record(self, game_id: int) -> Record | None:
        """None if the replay has made way for newer ones, or is damaged."""
        rows = self._db.rows("SELECT record FROM replays WHERE game = ?", game_id)
        try:
            record = unpack_record(rows[0][0]) if rows else None
        except UNREADABLE:
            return None
        return record if record and record.moves else None

    def next_id(self) -> int:
        """One that no other table names either, even if its game has been deleted."""
        [(game_id,)] = self._db.rows(
            "SELECT coalesce(max(last), 0) + 1 AS id FROM (SELECT max(id) AS last FROM games"
            " UNION SELECT max(game) FROM replays UNION SELECT max(game) FROM best_times"
            " UNION SELECT max(game) FROM reviews)"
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
    def trim(self) -> None:
        """Drop replays past the cap: the ghost's, then the oldest, but never a best time's."""
        self._db.run(
            "DELETE FROM replays WHERE game IN (SELECT game FROM ("
            " SELECT game, count(*) OVER newer AS place, sum(bytes) OVER newer AS total"
            " FROM replays INDEXED BY replay_sizes JOIN games ON id = game"
            " WHERE game NOT IN (SELECT game FROM best_times WHERE game IS NOT NULL)"
            f" WINDOW newer AS (ORDER BY aids & {Aid.GHOST.value}, game DESC)"
            ") WHERE place > ? OR place > 1 AND total > ?)",
            MAX_REPLAYS,
            MAX_REPLAY_BYTES,
        )
