"""A game as its field and its timed moves. Undo, resume, replays and statistics all read this."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Flag

from muimine.mines.bands import BandedGame
from muimine.mines.field import Field, FirstClick
from muimine.mines.game import Game, Move, play
from muimine.mines.grade import Grade
from muimine.mines.grid import Cell, Grid
from muimine.mines.level import Size
from muimine.mines.trail import Trail
from muimine.mines.trail import TrailPoint as TrailPoint

TRAIL_UNITS = 16
"""Pointer positions are kept in sixteenths of a cell, whatever the skin and the scale."""

# From so many cells and moves on, bands are quicker than the whole field.
_MANY_CELLS, _MANY_MOVES = 50_000, 32


class Aid(Flag):
    """Whatever keeps a game out of the best times. The values are stored in users' databases."""

    NONE = 0
    KNOWN_BOARD = 1
    UNDO = 2
    HINT = 4
    OVERLAY = 8
    GHOST = 16
    AUTO_FLAGS = 32


class Record:
    """A whole game: its field, its timed moves, the pointer's trail, and any help that it had."""

    def __init__(
        self,
        size: Size,
        rule: FirstClick = FirstClick.OPENING,
        seed: int | None = None,
        field: Field | None = None,
        moves: Iterable[Move] = (),
        trail: Iterable[TrailPoint] = (),
        aids: Aid = Aid.NONE,
        grade: Grade = Grade.NONE,
        start: Cell | None = None,
        day: int = 0,
        first_try: int | None = None,
    ) -> None:
        self.size = size
        self.rule = rule
        self.seed = seed
        """What the field is dealt from; None for a board that came from a file."""
        self.field = field
        """None until the first cell is opened, unless the board was given."""
        self.moves = list(moves)
        """Every click, those that did nothing included."""
        self.trail = Trail(trail)
        self.aids = aids
        self.grade = grade
        """What the field was dealt to need, from `start`. It implies the rule NO_GUESS."""
        self.start = start
        """A graded or given board's own first cell. An undo can take it out of the moves."""
        self.day = day
        """Whose daily board this is, as `date.toordinal` counts the days. 0 for any other board."""
        self.first_try = first_try
        """When this try at a daily board began, in seconds since 1970, if it is the first."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and vars(self) == vars(other)

    def copy(self) -> Record:
        """One that further play does not change."""
        return Record(**vars(self))

    def outset(self) -> Game:
        """The state before any move. A field not yet dealt stands in as one with no mines."""
        return Game(self.field or Field(Grid(self.size.width, self.size.height), 0))

    def outcome(self) -> Game:
        return play_all(self.outset(), self.moves)


def play_all(game: Game, moves: Sequence[Move]) -> Game:
    if game.grid.width * game.grid.height >= _MANY_CELLS and len(moves) >= _MANY_MOVES:
        banded = BandedGame(game)
        for move in moves:
            banded.play(move.action, move.cell)
        return banded.game
    for move in moves:
        game = play(game, move.action, move.cell)
    return game
