"""The ghost, who plays when the player does not.

Its whole routine is one generator. Each `yield` is how many milliseconds it wants to wait, or None
to wait for the solver. Any input throws the generator away, and with it all that it meant to do.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Generator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeAlias

from muimine.mines.field import FirstClick
from muimine.mines.game import Action, Game
from muimine.mines.grid import Cell
from muimine.mines.match import Match
from muimine.mines.record import TRAIL_UNITS, Aid
from muimine.play.advice import seen
from muimine.play.background import Background, Thinker

IDLE_MS = 1000
_FRAME_MS = 25
_PRESS_MS = 70
_LINGER_MS = 1000
_GLIDE_MS = 110  # For one cell. Longer flights are faster: time goes by the root of the distance.
_LONGEST_GLIDE_MS = 900
_SHAKE_CELLS = 0.35
_ABOVE_FIELD = -1.0

_Routine: TypeAlias = Generator[int | None, None, None]


class Pose(Enum):
    RESTING = auto()
    GLIDING = auto()
    PRESSING = auto()
    SHAKING = auto()


class Apparition(NamedTuple):
    """In cells from the field's corner: the middle of the first cell is (0.5, 0.5).

    To start again it goes to y = -1, above the middle of the field, where the face is.
    """

    x: float
    y: float
    pose: Pose


class Hands(NamedTuple):
    """How the ghost reaches the table."""

    match: Callable[[], Match]
    dealing: Callable[[], bool]
    rule: Callable[[], FirstClick]
    note: Callable[[Aid], None]
    move: Callable[[Action, Cell], None]
    new_game: Callable[[], None]


class Ghost:
    def __init__(self, background: Background, clock: Callable[[], int], hands: Hands) -> None:
        self.on = False
        self.apparition: Apparition | None = None
        self._thinker = Thinker(background)
        self._clock = clock
        self._hands = hands
        self._held = False
        self._routine: _Routine | None = None
        self._next_step: int | None = None

    def switch(self, on: bool) -> None:
        self.on = on
        self.stir()

    def hold(self, held: bool) -> None:
        if held != self._held:
            self._held = held
            self.stir()

    def stir(self) -> None:
        self.apparition = self._routine = None
        self._thinker.drop()
        self._next_step = self._clock() + IDLE_MS

    def due_ms(self) -> int | None:
        if not self.on or self._held or self._hands.match().paused or self._hands.dealing():
            return None
        if self._next_step is None:
            return None if self._thinker.busy else 0
        return max(0, self._next_step - self._clock())

    def step(self) -> None:
        if self.due_ms() == 0:
            self._routine = self._routine or self._haunt()
            wait = next(self._routine)
            self._next_step = None if wait is None else self._clock() + wait

    def _haunt(self) -> _Routine:
        match = self._hands.match()
        last = match.record.moves[-1].cell if match.record.moves else None
        self.apparition = Apparition(*(_middle(last) if last else _face(match)), Pose.RESTING)
        while True:
            if self._hands.match().game.over:
                yield from self._press(*_face(self._hands.match()))
                self._hands.new_game()
            yield from self._play_move()
            yield 0  # A No Guess board may have to be found before the move shows.
            if self._hands.match().game.over:
                yield from self._linger(shaking=self._hands.match().game.lost)

    def _play_move(self) -> _Routine:
        match, (x, y) = self._hands.match(), self._place()
        near = Cell(int(x), max(0, int(y)))
        rule = match.record.rule if match.record.field else self._hands.rule()
        answers: list[tuple[Action, Cell]] = []
        # A ghost that has failed would fail again whenever the player stopped to think.
        give_up = partial(self.switch, False)
        self._thinker.ask(partial(_choose, match.game, rule, near), answers.append, give_up)
        yield None
        action, cell = answers[0]
        if match.under_way:  # Where it is heading is a hint, even if it never arrives.
            self._hands.note(Aid.GHOST)
        yield from self._press(*_middle(cell))
        self._hands.note(Aid.GHOST)
        self._hands.move(action, cell)

    def _press(self, x: float, y: float) -> _Routine:
        from_x, from_y = self._place()
        ms = min(_GLIDE_MS * math.sqrt(math.hypot(x - from_x, y - from_y)), _LONGEST_GLIDE_MS)
        began = self._clock()
        while (spent := self._clock() - began) < ms:
            eased = (1 - math.cos(math.pi * spent / ms)) / 2
            self._appear(from_x + (x - from_x) * eased, from_y + (y - from_y) * eased, Pose.GLIDING)
            yield _FRAME_MS
        self._appear(x, y, Pose.PRESSING)
        yield _PRESS_MS
        self._appear(x, y, Pose.RESTING)

    def _linger(self, shaking: bool) -> _Routine:
        (x, y), began = self._place(), self._clock()
        while shaking and (spent := self._clock() - began) < _LINGER_MS:
            reach = _SHAKE_CELLS * (1 - spent / _LINGER_MS)
            sway, bob = math.sin(spent / 16), math.sin(spent / 11) / 2
            self._appear(x + reach * sway, y + reach * bob, Pose.SHAKING)
            yield _FRAME_MS
        self._appear(x, y, Pose.RESTING)
        yield max(0, began + _LINGER_MS - self._clock())

    def _place(self) -> tuple[float, float]:
        assert self.apparition
        return self.apparition.x, self.apparition.y

    def _appear(self, x: float, y: float, pose: Pose) -> None:
        self.apparition = Apparition(x, y, pose)
        self._hands.match().point(round(x * TRAIL_UNITS), round(y * TRAIL_UNITS))


def _choose(game: Game, rule: FirstClick, near: Cell) -> tuple[Action, Cell]:
    """The nearest thing that is certain, or else the best guess. It sees what the player sees."""
    from muimine import solver

    grid = game.grid
    if game.opened:
        analysis = solver.analyse(seen(game))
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


def _middle(cell: Cell) -> tuple[float, float]:
    return cell.x + 0.5, cell.y + 0.5


def _face(match: Match) -> tuple[float, float]:
    return match.record.size.width / 2, _ABOVE_FIELD
