"""The ghost, who plays when the player does not.

Its whole routine is one generator. Each `yield` is how many milliseconds it wants to wait, or None
to wait for the solver. Any input throws the generator away, and with it all that it meant to do.
"""

from __future__ import annotations

import math
from collections.abc import Generator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeAlias

from muimine.background import Background, LatestTask
from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.mines.match import Match
from muimine.mines.record import TRAIL_UNITS, Aid
from muimine.play import questions
from muimine.play.current import CurrentGame
from muimine.play.dealer import Dealer
from muimine.play.events import TableSignals
from muimine.store.preferences import Preferences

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
    """What the ghost is seen to be doing."""

    RESTING = auto()
    GLIDING = auto()
    PRESSING = auto()
    SHAKING = auto()


class GhostPlace(NamedTuple):
    """Where the ghost is, in cells: the middle of the first cell is (0.5, 0.5).

    To start again it goes to y = -1, above the middle of the field, where the face is.
    """

    x: float
    y: float
    pose: Pose


class Ghost:
    """While it is `on`, plays the table's game whenever the player has been idle for a second."""

    def __init__(
        self,
        current: CurrentGame,
        dealer: Dealer,
        preferences: Preferences,
        background: Background,
        signals: TableSignals,
    ) -> None:
        self.on = False
        self.place: GhostPlace | None = None
        """Where it is, while it can be seen."""
        self._current = current
        self._dealer = dealer
        self._preferences = preferences
        self._timers = background.timers
        self._clock = background.timers.clock
        self._signals = signals
        self._thinking = LatestTask(background)
        self._views: dict[object, bool] = {}
        self._routine: _Routine | None = None
        self._waiting_for_board = False
        self._known = current.match, current.match.paused
        signals.changed.connect(partial(self._timers.soon, self._follow_game))

    def switch(self, on: bool) -> None:
        self.on = on
        self.note_input()

    def allow(self, view: object, allowed: bool) -> None:
        """Say whether a view of the field is in front, with no button down and nothing over it.

        Once views have spoken, the ghost plays only while one of them allows it.
        """
        before = self._allowed
        self._views[view] = allowed
        if self._allowed != before:
            self.note_input()

    def note_input(self) -> None:
        """The player has done something, so the ghost leaves, and waits for the next idle time."""
        self._routine, self._waiting_for_board = None, False
        self._thinking.cancel()
        self._timers.cancel(self._step)
        if self.on and self._allowed and not self._current.match.paused:
            self._timers.after(IDLE_MS, self._step)
        if self.place:
            self.place = None
            self._signals.changed.emit()

    def close(self) -> None:
        self.switch(False)
        self._thinking.close()

    @property
    def _allowed(self) -> bool:
        return not self._views or any(self._views.values())

    def _follow_game(self) -> None:
        match = self._current.match
        if self._known != (match, match.paused):  # Someone else has dealt, paused or resumed.
            self._known = match, match.paused
            self.note_input()
        elif self._waiting_for_board and not self._current.dealing:
            self._timers.after(0, self._step)

    def _step(self) -> None:
        self._waiting_for_board = self._current.dealing
        if not self._waiting_for_board:
            self._routine = self._routine or self._play_on()
            if (wait := next(self._routine)) is not None:
                self._timers.after(wait, self._step)

    def _play_on(self) -> _Routine:
        current, moves = self._current, self._current.match.record.moves
        self._show(*(_middle(moves[-1].cell) if moves else _face(current.match)), Pose.RESTING)
        while True:
            if current.match.game.over:
                yield from self._press(*_face(current.match))
                self._dealer.new_game()
                self._known = current.match, False
            yield from self._play_move()
            yield 0  # A No Guess board may have to be found before the move shows.
            if current.match.game.over:
                yield from self._linger(shaking=current.match.game.lost)

    def _play_move(self) -> _Routine:
        match, (x, y) = self._current.match, self._position()
        near = Cell(int(x), max(0, int(y)))
        rule = match.record.rule if match.record.field else self._preferences.settings.rule
        answers: list[tuple[Action, Cell]] = []

        def answered(move: tuple[Action, Cell]) -> None:
            answers.append(move)
            self._timers.after(0, self._step)

        # A ghost that has failed would fail again whenever the player stopped to think.
        give_up = partial(self.switch, False)
        self._thinking.start(
            partial(questions.next_move, match.game, rule, near), answered, give_up
        )
        yield None
        action, cell = answers[0]
        if match.under_way:  # Where it is heading is a hint, even if it never arrives.
            self._current.note_aid(Aid.GHOST)
        yield from self._press(*_middle(cell))
        self._current.note_aid(Aid.GHOST)
        self._current.act(action, cell)

    def _press(self, x: float, y: float) -> _Routine:
        from_x, from_y = self._position()
        ms = min(_GLIDE_MS * math.sqrt(math.hypot(x - from_x, y - from_y)), _LONGEST_GLIDE_MS)
        began = self._clock()
        while (spent := self._clock() - began) < ms:
            eased = (1 - math.cos(math.pi * spent / ms)) / 2
            self._move_to(
                from_x + (x - from_x) * eased, from_y + (y - from_y) * eased, Pose.GLIDING
            )
            yield _FRAME_MS
        self._move_to(x, y, Pose.PRESSING)
        yield _PRESS_MS
        self._move_to(x, y, Pose.RESTING)

    def _linger(self, shaking: bool) -> _Routine:
        (x, y), began = self._position(), self._clock()
        while shaking and (spent := self._clock() - began) < _LINGER_MS:
            reach = _SHAKE_CELLS * (1 - spent / _LINGER_MS)
            sway, bob = math.sin(spent / 16), math.sin(spent / 11) / 2
            self._move_to(x + reach * sway, y + reach * bob, Pose.SHAKING)
            yield _FRAME_MS
        self._move_to(x, y, Pose.RESTING)
        yield max(0, began + _LINGER_MS - self._clock())

    def _position(self) -> tuple[float, float]:
        assert self.place
        return self.place.x, self.place.y

    def _move_to(self, x: float, y: float, pose: Pose) -> None:
        self._show(x, y, pose)
        self._current.match.point(round(x * TRAIL_UNITS), round(y * TRAIL_UNITS))

    def _show(self, x: float, y: float, pose: Pose) -> None:
        self.place = GhostPlace(x, y, pose)
        self._signals.changed.emit()


def _middle(cell: Cell) -> tuple[float, float]:
    return cell.x + 0.5, cell.y + 0.5


def _face(match: Match) -> tuple[float, float]:
    return match.record.size.width / 2, _ABOVE_FIELD
