"""Games under way, each as the record that it began with and a log of what was added since.

Every addition raises the game's revision, and needs a ticket for the revision before. So when two
running copies hold the same game, it belongs to the first to make a move.
"""

from __future__ import annotations

from typing import NamedTuple

from muimine.mines.game import Move
from muimine.mines.record import Aid, Record, Sample
from muimine.store.database import Section, atomic
from muimine.store.packing import UNREADABLE, pack_play, unpack_play, unpack_record

MAX_SUSPENDED = 20


class Taken(Exception):
    """The game has gone on in another copy."""


class Ticket(NamedTuple):
    game: int
    revision: int
    era: int
    """A ticket from before the file was set aside saves nothing, but its game still counts."""


class Progress(NamedTuple):
    kept_moves: int
    """How many of the saved moves still stand: fewer than all after an undo."""
    moves: list[Move]
    trail: list[Sample]
    aids: Aid
    elapsed_ms: int


class Suspended(NamedTuple):
    ticket: Ticket
    record: Record
    elapsed_ms: int
    scored: bool
    """It is in the history already, and was then undone past its end."""


class SuspendedGames(Section):
    def any_abandoned(self) -> bool:
        return bool(self._db.rows("SELECT 1 FROM suspended WHERE abandoned LIMIT 1"))

    def latest(self, abandoned: bool = False) -> Suspended | None:
        # One statement, so that another copy's move cannot come between the game and its log.
        log = self._db.rows(
            "SELECT data, kept_moves, aids, id, elapsed_ms, scored"
            " FROM (SELECT * FROM suspended WHERE abandoned = ? ORDER BY turn DESC LIMIT 1)"
            " JOIN suspended_log log ON game = id ORDER BY log.revision",
            abandoned,
        )
        if not log:
            return None
        (packed, _, _, game, elapsed_ms, scored), *additions = log
        try:
            record = unpack_record(packed)
            for data, kept_moves, aids, *_ in additions:
                moves, trail = unpack_play(data)
                record.moves[kept_moves:] = moves
                record.trail += trail
                record.aids = Aid(aids)
            ticket = Ticket(game, len(additions), self._db.era)
            return Suspended(ticket, record, int(elapsed_ms), bool(scored))
        except UNREADABLE:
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
        return Ticket(game, 0, self._db.era)

    @atomic
    def extend(self, ticket: Ticket, progress: Progress) -> Ticket:
        """Add to a game and return the next ticket, or raise `Taken`."""
        if ticket.era != self._db.era:
            return ticket
        if not self._change(
            ticket,
            "UPDATE suspended SET revision = revision + 1, turn = ?, elapsed_ms = ?, abandoned = 0",
            self._next_turn(),
            progress.elapsed_ms,
        ):
            raise Taken
        self._db.insert(
            "suspended_log",
            game=ticket.game,
            revision=ticket.revision + 1,
            kept_moves=progress.kept_moves,
            aids=progress.aids.value,
            data=pack_play(progress.moves, progress.trail),
        )
        return ticket._replace(revision=ticket.revision + 1)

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

    def _change(self, ticket: Ticket, sql: str, *values: object) -> bool:
        """Apply a statement to the ticket's game if the ticket is good, and say whether it is."""
        guarded = f"{sql} WHERE id = ? AND revision = ? AND ?"
        same_era = ticket.era == self._db.era
        return self._db.run(guarded, *values, ticket.game, ticket.revision, same_era).rowcount > 0

    def _forget_oldest(self, abandoned: bool) -> None:
        """Make room for one more."""
        for game, revision in self._db.rows(
            "SELECT id, revision FROM suspended WHERE abandoned = ?"
            " ORDER BY turn DESC LIMIT -1 OFFSET ?",
            abandoned,
            MAX_SUSPENDED - 1,
        ):
            self.release(Ticket(game, revision, self._db.era))

    def _next_turn(self) -> int:
        return int(self._db.rows("SELECT coalesce(max(turn), 0) + 1 FROM suspended")[0][0])
