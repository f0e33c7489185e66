"""The figures by which the Minesweeper community compares games."""

from typing import NamedTuple

from muimine.mines.field import Field
from muimine.mines.game import Game
from muimine.mines.grid import Mask
from muimine.mines.record import Record


class Figures(NamedTuple):
    """What a finished game measured: its time, its 3BV and its clicks."""

    won: bool
    ms: int
    bbbv: int
    solved_bbbv: int
    """The part of the 3BV that was cleared: all of it in a win."""
    clicks: int
    """Left clicks, right clicks and chords, whether or not they did anything."""

    @property
    def bbbv_per_second(self) -> float:
        return self.solved_bbbv * 1000 / self.ms if self.ms else 0.0

    @property
    def efficiency(self) -> float:
        return self.solved_bbbv / self.clicks if self.clicks else 0.0


def bbbv(field: Field) -> int:
    """3BV: the fewest left clicks that clear the field."""
    return _clicks_for(field, field.safe)


def figures(record: Record, outcome: Game) -> Figures:
    """`outcome` is `record.outcome()`, which callers usually have at hand."""
    total = bbbv(outcome.field)
    solved = total if outcome.won else _clicks_for(outcome.field, outcome.opened)
    ms = record.moves[-1].ms if record.moves else 0
    return Figures(outcome.won, ms, total, solved, len(record.moves))


def _clicks_for(field: Field, cells: Mask) -> int:
    """One for each opening that `cells` hold whole, and one for each number that none shows."""
    grid = field.grid
    unfinished = grid.flood(field.blanks & ~cells, field.blanks)
    openings = grid.count_regions(field.blanks ^ unfinished)
    return openings + (cells & ~grid.grow(field.blanks)).bit_count()
