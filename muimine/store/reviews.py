"""The outcome of reviewing each finished game, kept so that it is worked out only once."""

from __future__ import annotations

from typing import NamedTuple

from muimine.mines.grade import Grade
from muimine.mines.level import Size
from muimine.mines.record import Aid
from muimine.store.database import Section, atomic
from muimine.store.history import games_of
from muimine.store.schema import columns, fits


class ReviewedGame(NamedTuple):
    """A finished game, with what its review found."""

    game_id: int
    size: Size
    date: int
    """When it ended, in seconds since 1970."""
    won: bool
    ending: str
    """A short word for how it ended."""
    accuracy: int
    """In thousandths: from 0 to 1000."""
    guesses: int


class Reviews(Section):
    """The stored reviews. The ghost's games are not the player's, so no list here has them."""

    @atomic
    def save(self, game_id: int, ending: str, accuracy: int, guesses: int) -> None:
        """Does nothing if no game has that id any more: an import may number games afresh."""
        row = game_id, ending, accuracy, guesses
        assert fits(columns()["reviews"], [row]), row
        self._db.run("REPLACE INTO reviews SELECT id, ?2, ?3, ?4 FROM games WHERE id = ?1", *row)

    def games(self, size: Size | None = None, grade: Grade = Grade.NONE) -> list[ReviewedGame]:
        """Oldest first. A size, and then a grade, narrow the list as they do the statistics."""
        rows = self._db.rows(
            "SELECT id, width, height, mines, date, won, ending, accuracy, guesses"
            f" FROM reviews CROSS JOIN games ON id = game WHERE {_chosen(size, grade)}"
            " ORDER BY game",
            *(size or ()),
        )
        return [
            ReviewedGame(game_id, Size(width, height, mines), date, bool(won), *found)
            for game_id, width, height, mines, date, won, *found in rows
        ]

    def missing(self, limit: int, size: Size | None = None, grade: Grade = Grade.NONE) -> list[int]:
        """The ids of the newest games that have a replay but no review, newest first."""
        rows = self._db.rows(
            "SELECT id FROM replays INDEXED BY replay_sizes CROSS JOIN games ON id = game"
            f" WHERE {_chosen(size, grade)} AND game NOT IN (SELECT game FROM reviews)"
            " ORDER BY game DESC LIMIT ?",
            *(size or ()),
            limit,
        )
        return [game_id for (game_id,) in rows]


def _chosen(size: Size | None, grade: Grade) -> str:
    return f"{games_of(grade) if size else 1} AND NOT aids & {Aid.GHOST.value}"
