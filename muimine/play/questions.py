"""Every question that a table puts to the solver. Each is slow, and is asked on another thread.

Only these functions import the solver, and only when called, so that no start waits for it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from muimine.mines.field import Field, FirstClick
from muimine.mines.game import Action, Game
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.play.advice import Wording

if TYPE_CHECKING:
    from muimine.solver import Analysis, Position


def no_guess_field(size: Size, start: Cell, random: Callable[[], float]) -> tuple[Field, bool]:
    """A field, and whether it can indeed be cleared without a guess."""
    from muimine import solver

    return solver.lay_no_guess(size, start, random)


def odds(game: Game) -> Analysis:
    from muimine import solver

    analysis = solver.analyse(_seen(game))
    # The first look-up builds the tables for the rest, which must not happen while drawing.
    analysis.probability(next(game.grid.cells(analysis.undecided or game.opened)))
    return analysis


def hint(game: Game, near: Cell) -> Wording | None:
    from muimine import solver
    from muimine.play.reasons import word_hint

    position = _seen(game)
    found = solver.hint(position, near)
    return word_hint(found, position) if found else None


def explanation(game: Game, cell: Cell) -> Wording:
    """A cell's proof, or else its odds."""
    from muimine.play.reasons import word_cell

    return word_cell(_seen(game), cell)


def verdict(before: Game, lost: Game, played: Cell | None) -> Wording:
    """Whether a loss by a move at `played` could have been avoided."""
    from muimine import solver
    from muimine.play.reasons import word_verdict

    assert lost.exploded
    # On a first click, `before` has the field already: it was laid ahead of the move.
    position, grid = _seen(before), before.grid
    chorded = grid.bit(played) & before.opened if played else 0
    found = solver.verdict(position, lost.exploded, grid.grow(chorded) & before.flagged)
    return word_verdict(found, position, bool(chorded))


def next_move(game: Game, rule: FirstClick, near: Cell) -> tuple[Action, Cell]:
    """The nearest thing that is certain, or else the best guess. It sees what the player sees."""
    from muimine import solver

    grid = game.grid
    if game.opened:
        analysis = solver.analyse(_seen(game))
        if certain := analysis.safe | analysis.mines & ~game.flagged:
            cell = solver.nearest(grid, certain, near)
        else:
            guess = solver.best_move(analysis.position, near)
            assert guess, "a game under way has a safe cell"
            cell = guess.cell
        if grid.bit(cell) & analysis.mines:
            return Action.FLAG, cell
    else:
        cell = solver.first_move(grid, rule)
    return Action.UNMARK if grid.bit(cell) & game.flagged else Action.OPEN, cell


def _seen(game: Game) -> Position:
    """What the player can see of a game whose field has been laid."""
    from muimine import solver

    return solver.Position.from_game(game, game.field.size.mines)
