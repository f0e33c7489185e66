"""The solver playing a whole game by itself."""

from collections.abc import Callable
from typing import NamedTuple

from muimine import progress
from muimine.mines.field import Field, FirstClick
from muimine.mines.game import Game
from muimine.mines.grid import Cell, Grid
from muimine.mines.level import Size
from muimine.solver.analysis import analyse
from muimine.solver.guessing import Candidate, best_move, first_move
from muimine.solver.no_guess import deal
from muimine.solver.position import Position
from muimine.solver.sweep import sweep

_DEALING = 0.1  # Of the gauge.


class Outcome(NamedTuple):
    """How a game that the solver played by itself ended."""

    won: bool
    guesses: int
    """Moves that were not provably safe, the first click apart."""


def play_new_game(size: Size, rule: FirstClick, random: Callable[[], float]) -> Outcome:
    start = first_move(Grid(size.width, size.height), rule)
    with progress.part(0, _DEALING):
        field, _ = deal(size, start, rule, random)
    with progress.part(_DEALING, 1):
        return play_out(field, start)


def play_out(
    field: Field, start: Cell, choose: Callable[[Position], Candidate | None] = best_move
) -> Outcome:
    """Moves are chosen from the position alone. All that is safe is opened at once."""
    grid, mines = field.grid, field.size.mines
    safe_cells = field.safe.bit_count()
    opened, chosen, guesses = 0, grid.bit(start), 0
    while not chosen & field.mines:
        opened |= chosen | grid.grow(grid.flood(chosen, field.blanks))
        if opened == field.safe:
            return Outcome(True, guesses)
        progress.report(opened.bit_count(), safe_cells)
        position = Position.from_game(Game(field, opened), mines)
        chosen = sweep(position).safe or analyse(position).safe
        if not chosen:
            guess = choose(position)
            assert guess is not None
            chosen = grid.bit(guess.cell)
            guesses += 1
    return Outcome(False, guesses)
