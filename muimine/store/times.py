"""Best times: the three fastest wins of each size, with No Guess and each grade ranked apart."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from muimine.i18n import tr_number
from muimine.mines.grade import Grade
from muimine.mines.level import Size
from muimine.store.database import Section, atomic

PLACES = 3
MAX_NAME = 40

_ONE_TABLE = "width = ? AND height = ? AND mines = ? AND no_guess = ? AND grade = ?"


class Category(NamedTuple):
    """The games that are ranked together in one table of best times."""

    size: Size
    no_guess: bool = False
    grade: Grade = Grade.NONE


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
    grade: Grade = Grade.NONE

    @property
    def category(self) -> Category:
        return Category(self.size, self.no_guess, self.grade)


def tidy_name(name: str) -> str:
    return name.replace("\0", "").strip()[:MAX_NAME]


def seconds_text(ms: int) -> str:
    """A time to the hundredth. It is cut short, as a clock would be, rather than rounded."""
    return tr_number(f"{ms // 1000}.{ms % 1000 // 10:02}")


class BestTimes(Section):
    """The stored tables of best times."""

    def table(
        self, size: Size, no_guess: bool = False, grade: Grade = Grade.NONE
    ) -> list[BestTime]:
        """Fastest first. A tie ranks below the older time."""
        rows = self._db.rows(
            f"SELECT id, ms, name, game FROM best_times WHERE {_ONE_TABLE} ORDER BY ms / 10, id",
            *size,
            no_guess,
            grade.value,
        )
        return [BestTime(*row) for row in rows]

    def tables(self) -> list[Category]:
        """The category of every table that holds a time, smallest field first."""
        rows = self._db.rows(
            "SELECT DISTINCT width, height, mines, no_guess, grade FROM best_times"
            " ORDER BY width * height, width, mines, no_guess, grade"
        )
        return [
            Category(Size(*size), bool(no_guess), Grade(grade)) for *size, no_guess, grade in rows
        ]

    def ids(self) -> set[int]:
        """Of the entries in every table. No id is ever used twice."""
        return {entry_id for (entry_id,) in self._db.rows("SELECT id FROM best_times")}

    @atomic
    def offer(
        self,
        size: Size,
        no_guess: bool,
        ms: int,
        name: str,
        game_id: int | None = None,
        grade: Grade = Grade.NONE,
    ) -> NewBest | None:
        """Enter a time if it earns a place. Times that show the same hundredth are a tie."""
        table = self.table(size, no_guess, grade)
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
            grade=grade.value,
        )
        return NewBest(entry_id, size, no_guess, ahead + 1, grade)

    @atomic
    def merge(
        self, size: Size, offers: Iterable[Offer], no_guess: bool = False, grade: Grade = Grade.NONE
    ) -> int:
        """Offer each time that the table lacks, and count those that earn a place."""
        unmatched, placed = self.table(size, no_guess, grade), 0
        for offer in sorted(offers, key=lambda offer: offer.ms // 10):
            twin = next((entry for entry in unmatched if _is_same(entry, offer)), None)
            if twin is None:
                placed += self.offer(size, no_guess, *offer, grade) is not None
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
    def reset(self, size: Size, no_guess: bool = False, grade: Grade = Grade.NONE) -> None:
        self._db.run(f"DELETE FROM best_times WHERE {_ONE_TABLE}", *size, no_guess, grade.value)

    @atomic
    def reset_all(self) -> None:
        self._db.run("DELETE FROM best_times")


def _is_same(entry: BestTime, offer: Offer) -> bool:
    """A time is saved before it is named, so one game may come under two names."""
    same_game = offer.game_id is not None and offer.game_id == entry.game_id
    return entry.ms == offer.ms and (same_game or entry.name == tidy_name(offer.name))
