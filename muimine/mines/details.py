"""The finer figures of a game: the shape of its board, and what its clicks were and did."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from muimine import progress
from muimine.mines.game import Action, Move, play
from muimine.mines.metrics import Figures, counted_moves
from muimine.mines.record import Record
from muimine.mines.zini import zini

MOST_CELLS = 255 * 255
"""Of a field whose ZiNi and effective clicks are worked out, which at this size takes seconds."""


class Clicks(NamedTuple):
    """How many moves there were of each kind. A key counts as the button that does the same."""

    left: int
    right: int
    chords: int


class Details(NamedTuple):
    """What is measured of a game besides its `Figures`, by ms_toollib's definitions."""

    openings: int
    islands: int
    """Groups of numbers that no opening shows."""
    left_clicks: int
    right_clicks: int
    chords: int
    mines_flagged: int
    """How many mines had a flag at any time."""
    zini: int = 0
    """0 on a field of more than `MOST_CELLS`, where the effective clicks are not known either."""
    effective_clicks: int = 0
    """Left clicks that opened a safe cell, chords that opened any, and each mine's first flag."""

    @property
    def no_flags(self) -> bool:
        return not self.mines_flagged

    @property
    def correctness(self) -> float | None:
        """The share of the clicks that were effective."""
        return self._ratio(
            self.effective_clicks, self.left_clicks + self.right_clicks + self.chords
        )

    def throughput(self, figures: Figures) -> float | None:
        """The 3BV cleared by each effective click."""
        return self._ratio(figures.solved_bbbv, self.effective_clicks)

    def _ratio(self, part: int, whole: int) -> float | None:
        if not self.zini:
            return None
        return part / whole if whole else 0.0


def details(record: Record) -> Details:
    field = record.outset().field
    grid = field.grid
    found = Details(
        grid.count_regions(field.blanks),
        grid.count_regions(field.safe & ~grid.grow(field.blanks)),
        *count_clicks(counted_moves(record)),
        mines_flagged(record),
    )
    if record.size.cells > MOST_CELLS:
        return found
    effective = found.mines_flagged + _clicks_that_opened(record)
    return found._replace(zini=zini(field), effective_clicks=effective)


def mines_flagged(record: Record) -> int:
    field = record.outset().field
    flags = (cell for _, action, cell in counted_moves(record) if action is Action.FLAG)
    return (field.grid.mask(cell for cell in flags if cell in field.grid) & field.mines).bit_count()


def count_clicks(moves: Iterable[Move]) -> Clicks:
    kinds = Counter(move.action for move in moves)
    left, chords = kinds[Action.OPEN], kinds[Action.CHORD]
    return Clicks(left, kinds.total() - left - chords, chords)


def _clicks_that_opened(record: Record) -> int:
    game, count = record.outset(), 0
    for _, action, cell in progress.each(record.moves):
        before, game = game, play(game, action, cell)
        count += game is not before if action is Action.CHORD else game.opened != before.opened
    return count
