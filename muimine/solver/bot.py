"""The solver playing a whole game by itself."""

from collections.abc import Callable
from typing import NamedTuple

from muimine.mines.field import Field, FirstClick
from muimine.mines.game import Game
from muimine.mines.grid import Cell, Grid
from muimine.mines.level import Size
from muimine.solver.analysis import analyse
from muimine.solver.guessing import best_move, first_move
from muimine.solver.no_guess import deal
from muimine.solver.position import Position
from muimine.solver.sweep import sweep


class Outcome(NamedTuple):
    won: bool
    guesses: int
    """Moves that were not provably safe, the first click apart."""


def play_new_game(size: Size, rule: FirstClick, random: Callable[[], float]) -> Outcome:
    start = first_move(Grid(size.width, size.height), rule)
    field, _ = deal(size, start, rule, random)
    return play_out(field, start)


def play_out(field: Field, start: Cell) -> Outcome:
    """Moves are chosen from the position alone. All that is safe is opened at once."""
    grid, mines = field.grid, field.size.mines
    opened, chosen, guesses = 0, grid.bit(start), 0
    while not chosen & field.mines:
        opened |= chosen | grid.grow(grid.flood(chosen, field.blanks))
        if opened == field.safe:
            return Outcome(True, guesses)
        position = Position.from_game(Game(field, opened), mines)
        chosen = sweep(position).safe or analyse(position).safe
        if not chosen:
            guess = best_move(position)
            assert guess is not None
            chosen = grid.bit(guess.cell)
            guesses += 1
    return Outcome(False, guesses)
