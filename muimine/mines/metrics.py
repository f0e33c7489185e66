"""The figures by which the Minesweeper community compares games."""

from collections.abc import Sequence
from typing import NamedTuple

from muimine.mines.field import Field
from muimine.mines.game import Action, Game, Move, play
from muimine.mines.grid import Cell, Mask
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

    @property
    def estimated_ms(self) -> int | None:
        """The time that the whole board would take at this pace; None if nothing was cleared."""
        return round(self.ms * self.bbbv / self.solved_bbbv) if self.solved_bbbv else None


def bbbv(field: Field) -> int:
    """3BV: the fewest left clicks that clear the field."""
    return _clicks_for(field, field.safe)


def figures(record: Record, outcome: Game) -> Figures:
    """`outcome` is `record.outcome()`, which callers usually have at hand."""
    total = bbbv(outcome.field)
    solved = total if outcome.won else _clicks_for(outcome.field, _cleared(record, outcome))
    ms = record.moves[-1].ms if record.moves else 0
    return Figures(outcome.won, ms, total, solved, len(counted_moves(record)))


def apparent_bbbv(game: Game) -> int:
    """The 3BV cleared, as far as the open cells tell. It is exact only once the game is won.

    The true figure leaves out an open number beside a covered blank, and so would give that away.
    """
    grid, blanks = game.grid, game.opened & game.field.blanks
    return grid.count_regions(blanks) + (game.opened & ~grid.grow(blanks)).bit_count()


def counted_moves(record: Record) -> Sequence[Move]:
    """The clicks of a game, which begin with the last to be made on an untouched field."""
    flags: set[Cell] = set()
    first = 0
    for place, (_, action, cell) in enumerate(record.moves):
        if not flags:
            first = place
        if action is Action.OPEN and cell not in flags:
            break
        if action is Action.FLAG:
            flags.add(cell)
        elif action in (Action.QUERY, Action.UNMARK):
            flags.discard(cell)
    return record.moves[first:]


def _cleared(record: Record, outcome: Game) -> Mask:
    """A losing chord stops at the mine here. Elsewhere it opens its safe cells, so they count."""
    if outcome.lost and (last := record.moves[-1]).action is Action.CHORD:
        for cell in outcome.grid.block(last.cell):
            outcome = play(outcome._replace(exploded=None), Action.OPEN, cell)
    return outcome.opened


def _clicks_for(field: Field, cells: Mask) -> int:
    """One for each opening that `cells` hold whole, and one for each number that none shows."""
    grid = field.grid
    unfinished = grid.flood(field.blanks & ~cells, field.blanks)
    openings = grid.count_regions(field.blanks ^ unfinished)
    return openings + (cells & ~grid.grow(field.blanks)).bit_count()
