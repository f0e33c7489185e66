"""From mouse buttons on the field to what the player means by them."""

from __future__ import annotations

from enum import Enum, auto

from muimine.mines.game import Game
from muimine.mines.grid import Cell


class FieldButton(Enum):
    """A mouse button as the field understands it.

    Shift makes the left button the middle one, and Ctrl makes it the right.
    """

    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()


class Intent(Enum):
    """What a gesture on the field asks for."""

    OPEN = auto()
    CHORD = auto()
    MARK = auto()


class Gesture:
    """What the mouse buttons are doing on the field.

    Follows the buttons from the first press to the last release. None is off the field.
    """

    def __init__(self) -> None:
        self._held = 0
        self._pending: Intent | None = None

    @property
    def pending(self) -> bool:
        """Whether a release would do something, given the right cell."""
        return self._pending is not None

    def press(self, button: FieldButton, game: Game, cell: Cell | None) -> Intent | None:
        """Only marking happens at the press."""
        self._held += 1
        if self._held > 1 or button is FieldButton.MIDDLE:
            self._pending = Intent.CHORD
        elif button is FieldButton.LEFT:
            self._pending = Intent.OPEN
        elif cell and game.is_open(cell):
            self._pending = Intent.CHORD
        elif cell:
            return Intent.MARK
        return None

    def release(self, game: Game, cell: Cell | None, left_chords: bool) -> Intent | None:
        """The first button up acts; any others then do nothing."""
        intent = self._intent(game, cell, left_chords)
        self._held, self._pending = max(0, self._held - 1), None
        return intent

    def pressed_cells(self, game: Game, cell: Cell | None, left_chords: bool) -> list[Cell]:
        """The cells to show pressed, where they are covered and not flagged."""
        intent = self._intent(game, cell, left_chords)
        if cell is None or intent is None:
            return []
        return game.grid.block(cell) if intent is Intent.CHORD else [cell]

    def _intent(self, game: Game, cell: Cell | None, left_chords: bool) -> Intent | None:
        if cell is None or game.over:
            return None
        if self._pending is Intent.OPEN and left_chords and game.is_open(cell):
            return Intent.CHORD
        return self._pending


def evident_mines(game: Game, cell: Cell) -> list[Cell]:
    """The cells still to be flagged around a number that has no room for a safe one."""
    if game.over or cell not in game.grid or not game.is_open(cell):
        return []
    covered = [each for each in game.grid.block(cell) if not game.is_open(each)]
    if len(covered) != game.field.number(cell):
        return []
    return [each for each in covered if not game.flagged & game.grid.bit(each)]
