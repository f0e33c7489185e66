"""Games under way, each as the record that it began with and a log of what was added since.

Every addition raises the game's revision, and needs a ticket for the revision before. So when two
running copies hold the same game, it belongs to the first to make a move.
"""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from muimine.mines.game import Move
from muimine.mines.record import Aid, Record, TrailPoint
from muimine.store.database import Section, atomic, guarded
from muimine.store.failures import Damaged
from muimine.store.packing import UNREADABLE, pack_play, unpack_day, unpack_log

MAX_SUSPENDED = 20


class Taken(Exception):
    """The game has gone on in another copy."""


class Lost(Exception):
    """The game went with a file that was damaged or deleted, and must be saved anew."""


class Ticket(NamedTuple):
    """A running copy's claim to a stored unfinished game. It lapses if another copy goes on."""

    game: int
    revision: int
    era: int
    opening: bytes
    """The first row of the log. In a later era, only this shows that the id is still ours."""


class GameUpdate(NamedTuple):
    """What has happened in a game since it was last saved."""

    kept_moves: int
    """How many of the saved moves still stand: fewer than all after an undo."""
    moves: list[Move]
    trail: list[TrailPoint]
    aids: Aid
    elapsed_ms: int


class Suspended(NamedTuple):
    """An unfinished game, as it comes back from the store."""

    ticket: Ticket
    record: Record
    elapsed_ms: int
    scored: bool
    """It is in the history already, and was then undone past its end."""


class SuspendedGames(Section):
    """The stored unfinished games."""

    def any_abandoned(self) -> bool:
        return bool(self._db.rows("SELECT 1 FROM suspended WHERE abandoned LIMIT 1"))

    def latest(self, abandoned: bool = False) -> Suspended | None:
        return self._latest_where("abandoned = ?", abandoned)

    @guarded
    def daily(self, day: date) -> Suspended | None:
        """The latest try at a day's board that has not been abandoned."""
        for game, opening in self._db.rows(
            "SELECT id, data FROM suspended JOIN suspended_log log ON game = id"
            " WHERE log.revision = 0 AND NOT abandoned ORDER BY turn DESC"
        ):
            with suppress(*UNREADABLE):
                if unpack_day(opening) == day.toordinal():
                    return self._latest_where("id = ?", game)
        return None

    @atomic
    def begin(self, packed: bytes, elapsed_ms: int, scored: bool) -> Ticket:
        self._forget_oldest(abandoned=False)
        game = self._db.insert(
            "suspended",
            revision=0,
            turn=self._next_turn(),
            elapsed_ms=elapsed_ms,
            scored=scored,
            abandoned=False,
        )
        self._db.insert("suspended_log", game=game, revision=0, kept_moves=0, aids=0, data=packed)
        return Ticket(game, 0, self._db.era, packed)

    @atomic
    def extend(self, ticket: Ticket, progress: GameUpdate) -> Ticket:
        """Add to a game and return the next ticket, or raise `Taken` or `Lost`."""
        if not self._change(
            ticket,
            "UPDATE suspended SET revision = revision + 1, turn = ?, elapsed_ms = ?, abandoned = 0",
            self._next_turn(),
            progress.elapsed_ms,
        ):
            raise Taken if ticket.era == self._db.era else Lost
        self._db.insert(
            "suspended_log",
            game=ticket.game,
            revision=ticket.revision + 1,
            kept_moves=progress.kept_moves,
            aids=progress.aids.value,
            data=pack_play(progress.moves, progress.trail),
        )
        return ticket._replace(revision=ticket.revision + 1, era=self._db.era)

    @atomic
    def keep_clock(self, ticket: Ticket, elapsed_ms: int) -> None:
        """Time alone claims nothing, so a copy that was left running does not hold the game.

        It does show that the game is still wanted, even if another copy has dealt over it.
        """
        sql = "UPDATE suspended SET elapsed_ms = max(elapsed_ms, ?), abandoned = 0"
        self._change(ticket, sql, elapsed_ms)

    @atomic
    def abandon(self, ticket: Ticket) -> None:
        """Stop resuming a game at the start. An undo, or another copy, may still extend it."""
        self._forget_oldest(abandoned=True)
        self._change(ticket, "UPDATE suspended SET abandoned = 1")

    @atomic
    def release(self, ticket: Ticket) -> None:
        """Forget a game, or raise `Taken`."""
        if self._change(ticket, "DELETE FROM suspended"):
            self._db.run("DELETE FROM suspended_log WHERE game = ?", ticket.game)
        elif ticket.era == self._db.era:
            raise Taken

    @guarded
    def _latest_where(self, condition: str, value: object) -> Suspended | None:
        # One statement, so that another copy's move cannot come between the game and its log.
        rows = self._db.rows(
            "SELECT id, latest.revision, elapsed_ms, scored, log.revision, kept_moves, aids, data"
            f" FROM (SELECT * FROM suspended WHERE {condition} ORDER BY turn DESC LIMIT 1) latest"
            " LEFT JOIN suspended_log log ON game = id ORDER BY log.revision",
            value,
        )
        if not rows:
            return None
        game, revision, elapsed_ms, scored, *_, opening = rows[0]
        record, reached = unpack_log(row[4:] for row in rows)
        if record is None or reached != revision:
            raise Damaged
        ticket = Ticket(game, revision, self._db.era, opening)
        return Suspended(ticket, record, elapsed_ms, bool(scored))

    def _change(self, ticket: Ticket, sql: str, *values: object) -> bool:
        """Apply a statement to the ticket's game if the ticket is good, and say whether it is."""
        if ticket.era != self._db.era and not self._db.rows(
            "SELECT 1 FROM suspended_log WHERE game = ? AND data = ?", ticket.game, ticket.opening
        ):
            return False
        sql += " WHERE id = ? AND revision = ?"
        return self._db.run(sql, *values, ticket.game, ticket.revision).rowcount > 0

    def _forget_oldest(self, abandoned: bool) -> None:
        """Make room for one more."""
        for (game,) in self._db.rows(
            "SELECT id FROM suspended WHERE abandoned = ? ORDER BY turn DESC LIMIT -1 OFFSET ?",
            abandoned,
            MAX_SUSPENDED - 1,
        ):
            self._db.run("DELETE FROM suspended WHERE id = ?", game)
            self._db.run("DELETE FROM suspended_log WHERE game = ?", game)

    def _next_turn(self) -> int:
        return int(self._db.rows("SELECT coalesce(max(turn), 0) + 1 AS turn FROM suspended")[0][0])
