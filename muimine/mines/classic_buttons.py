"""Mouse events to moves and back, by the button rules that other Minesweepers' replays assume.

Releasing the left button opens a cell. Pressing the right one, with the left up, marks a cell.
With both down, the first release chords and the second does nothing. Releasing the middle button
chords. A click on a number does nothing, and cells may be marked before the first is opened.
A left or right click that strays off the field is counted, so it becomes one that does nothing.
"""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from muimine.mines.bands import BandedGame
from muimine.mines.field import Field
from muimine.mines.game import Action, Game, Move, mark_on, next_mark
from muimine.mines.grid import Cell
from muimine.mines.record import TRAIL_UNITS
from muimine.mines.trail import Trail, TrailPoint


class MouseInput(Enum):
    """The kinds of mouse event that replay files record."""

    MOVE = auto()
    LEFT_DOWN = auto()
    LEFT_UP = auto()
    RIGHT_DOWN = auto()
    RIGHT_UP = auto()
    MIDDLE_DOWN = auto()
    MIDDLE_UP = auto()
    SHIFT_LEFT_DOWN = auto()
    BOTH_DOWN = auto()
    LEFT_CHANGES = auto()
    RIGHT_CHANGES = auto()
    MIDDLE_CHANGES = auto()
    EARLY_FLAG = auto()
    """A flag that stood before the recording began."""
    SWITCH_MARKS = auto()
    """Question marks go in or out of use."""


class MouseEvent(NamedTuple):
    """One thing that the mouse did in a replay file.

    The place is in `TRAIL_UNITS`, and may lie off the field.
    """

    ms: int
    input: MouseInput
    x: int
    y: int


class ClickSettings(NamedTuple):
    """The settings that change what a click means."""

    question_marks: bool = False
    left_chords: bool = False


class Played(NamedTuple):
    """The moves and the pointer's trail that a file's mouse events amount to.

    Times are still those of the events.
    """

    moves: list[Move]
    trail: Trail
    outcome: Game
    first_opened_ms: int | None


def follow(field: Field, events: Iterable[MouseEvent], click_settings: ClickSettings) -> Played:
    """Play events until they run out or the game ends."""
    hand = _Hand(field, click_settings)
    trail, last = Trail(), None
    width, height = field.grid.width * TRAIL_UNITS, field.grid.height * TRAIL_UNITS
    for ms, what, x, y in events:
        if what is not MouseInput.MOVE:
            hand.take(ms, what, _cell_under(x, y))
        on_field = 0 <= x < width and 0 <= y < height
        if hand.first_opened_ms is not None and on_field and (ms, x, y) != last:
            trail.append(last := TrailPoint(ms, x, y))
        if what is not MouseInput.MOVE and hand.game.over:
            break
    return Played(hand.moves, trail, hand.game.game, hand.first_opened_ms)


class _Hand:
    """Which buttons are down, and the game that they have played so far."""

    def __init__(self, field: Field, click_settings: ClickSettings) -> None:
        self.game = BandedGame(Game(field))
        self.moves: list[Move] = []
        self.first_opened_ms: int | None = None
        self._habits = click_settings
        self._left = self._right = self._middle = False
        self._left_opens = True  # Some recordings begin with the first click's release.
        self._shifted = False
        self._idle_right_click: Move | None = None
        self._last_opened: Cell | None = None

    def take(self, ms: int, what: MouseInput, cell: Cell) -> None:
        match self._spelt_out(what):
            case MouseInput.LEFT_DOWN | MouseInput.SHIFT_LEFT_DOWN:
                self._left = self._left_opens = True
                self._shifted = what is MouseInput.SHIFT_LEFT_DOWN
            case MouseInput.BOTH_DOWN:
                self._left = self._right = True
            case MouseInput.LEFT_UP:
                self._release_left(ms, cell)
            case MouseInput.RIGHT_DOWN:
                if not self._left and not self._right:
                    self._mark(ms, cell)
                self._right = True
            case MouseInput.RIGHT_UP:
                if self._left and self._right:
                    self._chord(ms, cell)
                    self._left_opens = self._shifted = False
                self._right, self._idle_right_click = False, None
            case MouseInput.MIDDLE_DOWN:
                self._middle = True
            case MouseInput.MIDDLE_UP:
                self._middle = False
                self._chord(ms, cell)
            case MouseInput.EARLY_FLAG:
                self._play(ms, Action.FLAG, cell)
            case MouseInput.SWITCH_MARKS:
                self._habits = self._habits._replace(question_marks=not self._habits.question_marks)

    def _spelt_out(self, what: MouseInput) -> MouseInput:
        if what is MouseInput.LEFT_CHANGES:
            return MouseInput.LEFT_UP if self._left else MouseInput.LEFT_DOWN
        if what is MouseInput.RIGHT_CHANGES:
            return MouseInput.RIGHT_UP if self._right else MouseInput.RIGHT_DOWN
        if what is MouseInput.MIDDLE_CHANGES:
            return MouseInput.MIDDLE_UP if self._middle else MouseInput.MIDDLE_DOWN
        return what

    def _release_left(self, ms: int, cell: Cell) -> None:
        if self._left and (self._right or self._shifted):
            self._chord(ms, cell)
        elif self._left_opens and cell in self.game.grid:
            if self._habits.left_chords and self.game.is_open(cell):
                self._chord(ms, cell)
            else:
                self._play(ms, Action.OPEN, cell)
        elif self._left_opens and self._last_opened:
            self._play(ms, Action.OPEN, self._last_opened)
        self._left = self._left_opens = self._shifted = False

    def _mark(self, ms: int, cell: Cell) -> None:
        if cell not in self.game.grid:
            cell = self._last_opened or cell
        if cell in self.game.grid:
            self._play(ms, next_mark(*self.game.around(cell), self._habits.question_marks), cell)
            self._idle_right_click = self.moves[-1] if self.game.is_open(cell) else None

    def _chord(self, ms: int, cell: Cell) -> None:
        if self.moves and self.moves[-1] is self._idle_right_click:
            self.moves.pop()  # That press was half of this chord, not a click of its own.
        if not (left_covered := _left_covered_around_blank(self.game, cell)):
            self._play(ms, Action.CHORD, cell)
        for neighbour in left_covered:
            if not self.game.is_open(neighbour):
                self._play(ms, Action.OPEN, neighbour)

    def _play(self, ms: int, action: Action, cell: Cell) -> None:
        if cell in self.game.grid:
            self.moves.append(Move(ms, action, cell))
            changed = self.game.play(action, cell)
            if changed and action in (Action.OPEN, Action.CHORD):
                self._last_opened = cell
                if self.first_opened_ms is None:
                    self.first_opened_ms = ms


def _left_covered_around_blank(game: BandedGame, cell: Cell) -> list[Cell]:
    """What a classic chord on a blank opens, and ours does not.

    A blank has covered neighbours only where a flag held back its flood and was then taken away.
    """
    if cell not in game.grid:
        return []
    band, place = game.around(cell)
    block = band.grid.grow(band.grid.bit(place))
    if not band.is_open(place) or block & (band.field.mines | band.flagged):
        return []
    return [neighbour for neighbour in game.grid.block(cell) if not game.is_open(neighbour)]


@lru_cache(maxsize=1024)  # So that the moves of a long replay share their cells.
def _cell_under(x: int, y: int) -> Cell:
    return Cell(x // TRAIL_UNITS, y // TRAIL_UNITS)


_LEFT_CLICK = (MouseInput.LEFT_DOWN, MouseInput.LEFT_UP)
_RIGHT_CLICK = (MouseInput.RIGHT_DOWN, MouseInput.RIGHT_UP)
_MIDDLE_CLICK = (MouseInput.MIDDLE_DOWN, MouseInput.MIDDLE_UP)


def act_out(
    field: Field, moves: Iterable[Move], trail: Iterable[TrailPoint], question_marks: bool
) -> Iterator[MouseEvent]:
    """Events that `follow` turns back into the same game, however its moves were made.

    Without `question_marks`, a queried cell is played as an unmarked one.
    """
    writer, x, y = _EventWriter(field, question_marks), -1, -1
    steps: tuple[Iterable[TrailPoint | Move], ...] = trail, moves
    for step in heapq.merge(*steps, key=lambda step: step.ms):
        if writer.game.over and step.ms > writer.last_ms:
            return
        if isinstance(step, TrailPoint):
            _, x, y = step
            yield MouseEvent(step.ms, MouseInput.MOVE, x, y)
        elif step.cell in field.grid and not writer.game.over:
            if _cell_under(x, y) != step.cell:
                x, y = (place * TRAIL_UNITS + TRAIL_UNITS // 2 for place in step.cell)
                yield MouseEvent(step.ms, MouseInput.MOVE, x, y)
            yield from (MouseEvent(step.ms, what, x, y) for what in writer.inputs_for(step))


class _EventWriter:
    """Finds the buttons for each move, keeping the game as the reader of the events will see it."""

    def __init__(self, field: Field, question_marks: bool) -> None:
        self.game = BandedGame(Game(field))
        self.last_ms = 0
        self._begun = False
        self._may_query = self._marks_on = question_marks

    def inputs_for(self, move: Move) -> list[MouseInput]:
        self.last_ms, action, cell = move
        if action is Action.QUERY and not self._may_query:
            action = Action.UNMARK
        if action in (Action.OPEN, Action.CHORD):
            if self.game.play(action, cell):
                self._begun = True
                return list(_LEFT_CLICK if action is Action.OPEN else _MIDDLE_CLICK)
        elif not self.game.is_open(cell) and (inputs := self._marking(action, cell)):
            return inputs
        return list(self._idle_click(action, cell))

    def _marking(self, wanted: Action, cell: Cell) -> list[MouseInput]:
        inputs: list[MouseInput] = []
        while (mark := mark_on(*self.game.around(cell))) is not wanted:
            if mark is Action.FLAG and self._marks_on != (wanted is Action.QUERY):
                self._marks_on = not self._marks_on
                inputs.append(MouseInput.SWITCH_MARKS)
            inputs += _RIGHT_CLICK
            self.game.play(next_mark(*self.game.around(cell), self._marks_on), cell)
        return inputs

    def _idle_click(self, action: Action, cell: Cell) -> tuple[MouseInput, MouseInput]:
        """A click that does nothing for the reader either: of the same kind, if possible."""
        game = self.game
        if not game.is_open(cell):
            # Before the first cell, ms_toollib takes a left click on a flag for a held button.
            return _LEFT_CLICK if action is Action.OPEN and self._begun else _MIDDLE_CLICK
        if action is Action.OPEN or _left_covered_around_blank(game, cell):
            return _LEFT_CLICK
        return _MIDDLE_CLICK if action is Action.CHORD else _RIGHT_CLICK
