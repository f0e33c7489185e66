"""The state of a game, and the moves that lead from one state to the next."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from muimine.mines.field import Field
from muimine.mines.grid import Cell, Grid, Mask


class Action(Enum):
    """What a move does to its cell.

    Marks are named outright, so that a move means the same under any settings.

    The values are stored in users' databases.
    """

    OPEN = 0
    CHORD = 1
    FLAG = 2
    QUERY = 3
    UNMARK = 4


class Move(NamedTuple):
    """An action on a cell, and the time on the game's clock when it was made."""

    ms: int
    """The game clock, which is 0 until the first cell is uncovered."""
    action: Action
    cell: Cell


class Game(NamedTuple):
    """A position in Minesweeper: the field, and which cells are open and marked.

    It never changes.
    """

    field: Field
    opened: Mask = 0
    flagged: Mask = 0
    queried: Mask = 0
    exploded: Cell | None = None

    def __repr__(self) -> str:
        # In hexadecimal, since Python refuses to write a huge field's masks in decimal.
        masks = f"{self.opened:#x}, {self.flagged:#x}, {self.queried:#x}"
        return f"Game({self.field}, {masks}, {self.exploded})"

    @property
    def grid(self) -> Grid:
        return self.field.grid

    @property
    def won(self) -> bool:
        return self.opened == self.field.safe

    @property
    def lost(self) -> bool:
        return self.exploded is not None

    @property
    def over(self) -> bool:
        return self.lost or self.won

    def is_open(self, cell: Cell) -> bool:
        return bool(self.opened & self.grid.bit(cell))


def play(game: Game, action: Action, cell: Cell) -> Game:
    """The state after a move: `game` itself if the move does nothing."""
    if game.over or cell not in game.grid:
        return game
    if action is Action.OPEN:
        return _uncover(game, [cell])
    if action is Action.CHORD:
        return _uncover(game, game.grid.block(cell)) if _is_satisfied(game, cell) else game
    return _mark(game, action, game.grid.bit(cell))


def mark_on(game: Game, cell: Cell) -> Action:
    """The move that would leave `cell` marked as it is."""
    bit = game.grid.bit(cell)
    if game.flagged & bit:
        return Action.FLAG
    return Action.QUERY if game.queried & bit else Action.UNMARK


def next_mark(game: Game, cell: Cell, question_marks: bool) -> Action:
    """What a right click on `cell` means."""
    mark = mark_on(game, cell)
    if mark is Action.FLAG and question_marks:
        return Action.QUERY
    return Action.FLAG if mark is Action.UNMARK else Action.UNMARK


def _is_satisfied(game: Game, cell: Cell) -> bool:
    flags = (game.flagged & game.grid.grow(game.grid.bit(cell))).bit_count()
    return game.is_open(cell) and 0 < flags == game.field.number(cell)


def _uncover(game: Game, cells: list[Cell]) -> Game:
    """Uncover cells in order, stopping at the first mine."""
    grid, field = game.grid, game.field
    coverable = grid.all ^ (game.opened | game.flagged)
    stepped, exploded = 0, None
    for cell in cells:
        bit = grid.bit(cell) & coverable
        if bit & field.mines:
            exploded = cell
            break
        stepped |= bit
    if not stepped and exploded is None:
        return game
    opening = grid.flood(stepped, field.blanks & coverable)
    opened = game.opened | stepped | grid.grow(opening) & coverable
    if exploded is None and opened == field.safe:
        return Game(field, opened, flagged=field.mines)
    return Game(field, opened, game.flagged, game.queried & ~opened, exploded)


def _mark(game: Game, action: Action, bit: Mask) -> Game:
    flagged = game.flagged | bit if action is Action.FLAG else game.flagged & ~bit
    queried = game.queried | bit if action is Action.QUERY else game.queried & ~bit
    if game.opened & bit or (flagged, queried) == (game.flagged, game.queried):
        return game
    return game._replace(flagged=flagged, queried=queried)
