"""An exercise, and the rules by which the moves in it are judged."""

from __future__ import annotations

from enum import Enum, auto
from math import isclose
from typing import NamedTuple

from muimine import progress
from muimine.mines.game import Action, Game, play
from muimine.mines.grid import Cell, Mask
from muimine.solver import Analysis, Position, analyse


class Goal(Enum):
    """What finishes an exercise. Each value is its word in a script."""

    CLEAR = "clear"
    FLAG = "flag"
    """Every mine has a flag."""
    CHORD = "chord"
    """The field is cleared, by chords alone."""
    SAFEST = "safest"
    """One cell is opened, and no other had less risk."""


class Slip(Enum):
    """Why a move is taken back."""

    OPENED_MINE = auto()
    FLAGGED_SAFE = auto()
    UNPROVED = auto()
    """The move may have been right, but only by luck."""
    RISKIER = auto()
    """A guess was needed, and there was a better one."""
    NO_CHORD = auto()


class Exercise(NamedTuple):
    """A position, and what is to be done in it."""

    game: Game
    goal: Goal = Goal.CLEAR
    text: str = ""
    """As a script wrote it. If it is empty, the goal is stated."""
    rings: tuple[Cell, ...] = ()
    """The cells that the text speaks of."""
    menus: bool = False
    """Whether the right button shows the menus until the first left click, as in a new game."""

    def is_done(self, game: Game) -> bool:
        if self.goal is Goal.SAFEST and game.opened != self.game.opened:
            return True
        return game.over or (self.goal is Goal.FLAG and game.flagged == game.field.mines)


def seen(game: Game) -> Position:
    return Position.from_game(game, game.field.size.mines)


def judge(goal: Goal, analysis: Analysis, action: Action, cell: Cell) -> Slip | None:
    """What is wrong with a move that would change the game.

    A chord is never wrong, since only proved mines get to keep a flag.
    """
    risk = analysis.probability(cell)
    if action is Action.FLAG and risk != 1:
        return Slip.UNPROVED if risk else Slip.FLAGGED_SAFE
    if action is not Action.OPEN:
        return None
    if risk == 1:
        return Slip.OPENED_MINE
    if not risk:
        return Slip.NO_CHORD if goal is Goal.CHORD else None
    if goal is not Goal.SAFEST or analysis.safe:
        return Slip.UNPROVED
    return None if cell in safest_cells(analysis) else Slip.RISKIER


def safest_cells(analysis: Analysis) -> list[Cell]:
    position = analysis.position
    risks = {
        cell: analysis.probability(cell) or 0 for cell in position.grid.cells(position.covered)
    }
    least = min(risks.values())
    return [cell for cell, risk in risks.items() if isclose(risk, least)]


def can_be_done(exercise: Exercise) -> bool:
    """Whether it can be finished with no move that would be taken back."""
    game, grid = exercise.game, exercise.game.grid
    while exercise.goal is not Goal.SAFEST and not exercise.is_done(game):
        progress.check()
        before, analysis = game, analyse(seen(game))
        game = _play_each(game, Action.FLAG, analysis.mines)
        if exercise.goal is Goal.CHORD:
            game = _play_each(game, Action.CHORD, game.opened & grid.grow(analysis.safe))
        else:
            game = _play_each(game, Action.OPEN, analysis.safe)
        if game is before:
            return False
    return True


def _play_each(game: Game, action: Action, cells: Mask) -> Game:
    for cell in game.grid.cells(cells):
        game = play(game, action, cell)
    return game
