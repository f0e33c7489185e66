"""The outcome of reviewing each finished game, kept so that it is worked out only once."""

from __future__ import annotations

from typing import NamedTuple

from muimine.mines.level import Size
from muimine.store.database import Section, atomic
from muimine.store.schema import columns, fits
from muimine.store.selection import PLAYERS_OWN, Selection, games_of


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

    def games(self, selection: Selection | None = None) -> list[ReviewedGame]:
        """Oldest first."""
        rows = self._db.rows(
            "SELECT id, width, height, mines, date, won, ending, accuracy, guesses"
            f" FROM reviews CROSS JOIN games ON id = game WHERE {_chosen(selection)}"
            " ORDER BY game",
        )
        return [
            ReviewedGame(game_id, Size(width, height, mines), date, bool(won), *found)
            for game_id, width, height, mines, date, won, *found in rows
        ]


def _chosen(selection: Selection | None) -> str:
    return f"{games_of(selection) if selection else 1} AND {PLAYERS_OWN}"
