"""Best times: the three fastest wins of each size, with No Guess games ranked apart."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from muimine.i18n import tr_number
from muimine.mines.level import Size
from muimine.store.database import Section, atomic

PLACES = 3
MAX_NAME = 40

_ONE_TABLE = "width = ? AND height = ? AND mines = ? AND no_guess = ?"


class BestTime(NamedTuple):
    """One entry in a table of best times."""

    id: int
    ms: int
    name: str
    game_id: int | None
    """For `History.load_record`; None for a time that was imported."""


class Offer(NamedTuple):
    """A time from a backup or an Amiga file, to be merged into the best times."""

    ms: int
    name: str
    game_id: int | None = None


class NewBest(NamedTuple):
    """A win that has earned a place in a table of best times."""

    entry_id: int
    size: Size
    no_guess: bool
    rank: int
    """1 for the fastest."""


def tidy_name(name: str) -> str:
    return name.replace("\0", "").strip()[:MAX_NAME]


def seconds_text(ms: int) -> str:
    """A time to the hundredth. It is cut short, as a clock would be, rather than rounded."""
    return tr_number(f"{ms // 1000}.{ms % 1000 // 10:02}")


class BestTimes(Section):
    """The stored tables of best times."""

    def table(self, size: Size, no_guess: bool = False) -> list[BestTime]:
        """Fastest first. A tie ranks below the older time."""
        rows = self._db.rows(
            f"SELECT id, ms, name, game FROM best_times WHERE {_ONE_TABLE} ORDER BY ms / 10, id",
            *size,
            no_guess,
        )
        return [BestTime(*row) for row in rows]

    def tables(self) -> list[tuple[Size, bool]]:
        """The (size, no_guess) of every table that holds a time, smallest field first."""
        rows = self._db.rows(
            "SELECT DISTINCT width, height, mines, no_guess FROM best_times"
            " ORDER BY width * height, width, mines, no_guess"
        )
        return [(Size(*size), bool(no_guess)) for *size, no_guess in rows]

    @atomic
    def offer(
        self, size: Size, no_guess: bool, ms: int, name: str, game_id: int | None = None
    ) -> NewBest | None:
        """Enter a time if it earns a place. Times that show the same hundredth are a tie."""
        table = self.table(size, no_guess)
        ahead = sum(entry.ms // 10 <= ms // 10 for entry in table)
        if ms <= 0 or ahead >= PLACES:
            return None
        for beaten in table[PLACES - 1 :]:
            self._db.run("DELETE FROM best_times WHERE id = ?", beaten.id)
        entry_id = self._db.insert(
            "best_times",
            **size._asdict(),
            no_guess=no_guess,
            ms=ms,
            name=tidy_name(name),
            game=game_id,
        )
        return NewBest(entry_id, size, no_guess, ahead + 1)

    @atomic
    def merge(self, size: Size, offers: Iterable[Offer], no_guess: bool = False) -> int:
        """Offer each time that the table lacks, and count those that earn a place."""
        unmatched, placed = self.table(size, no_guess), 0
        for offer in sorted(offers, key=lambda offer: offer.ms // 10):
            twin = next((entry for entry in unmatched if _is_same(entry, offer)), None)
            if twin is None:
                placed += self.offer(size, no_guess, *offer) is not None
                continue
            unmatched.remove(twin)
            self._db.run(  # Ours may have lost its game to damage.
                "UPDATE best_times SET game = coalesce(?, game)"
                " WHERE id = ? AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = game)",
                offer.game_id,
                twin.id,
            )
        return placed

    @atomic
    def rename(self, entry_id: int, name: str) -> None:
        self._db.run("UPDATE best_times SET name = ? WHERE id = ?", tidy_name(name), entry_id)

    @atomic
    def reset(self, size: Size, no_guess: bool = False) -> None:
        self._db.run(f"DELETE FROM best_times WHERE {_ONE_TABLE}", *size, no_guess)

    @atomic
    def reset_all(self) -> None:
        self._db.run("DELETE FROM best_times")


def _is_same(entry: BestTime, offer: Offer) -> bool:
    """A time is saved before it is named, so one game may come under two names."""
    same_game = offer.game_id is not None and offer.game_id == entry.game_id
    return entry.ms == offer.ms and (same_game or entry.name == tidy_name(offer.name))
