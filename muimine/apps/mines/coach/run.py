"""One go at an exercise: its moves, and what is said about them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from muimine.apps.mines.coach import remarks
from muimine.apps.mines.coach.exercise import Exercise, Goal, Slip, judge, seen
from muimine.background import LatestTask
from muimine.mines.game import Action, Game, play
from muimine.mines.grid import Cell
from muimine.play.advice import Advice, Wording
from muimine.play.reasons import word_cell
from muimine.signals import Signal
from muimine.solver import Analysis, analyse


class ExerciseRun:
    """Plays the moves that are proved, and refuses the others. Proofs are found by `task`."""

    def __init__(self, exercise: Exercise, task: LatestTask) -> None:
        self.exercise = exercise
        self.game = exercise.game
        self.slip: Slip | None = None
        """What was wrong with the last move."""
        self.unaided = True
        """Until a move is taken back, or one is shown."""
        self.odds: Analysis | None = None
        self.step = 0
        """Of the advice, as `Advice.at_step` counts them."""
        self.changed: Signal[()] = Signal()
        self._task = task
        self._wording: Wording | None = None

    @property
    def done(self) -> bool:
        return self.exercise.is_done(self.game)

    @property
    def advice(self) -> Advice | None:
        return self._wording() if self._wording else None

    @property
    def rings(self) -> tuple[Cell, ...]:
        """Those of the text, while it still describes the field and nothing else is marked."""
        advice = self.advice
        untouched = self.game.opened == self.exercise.game.opened
        return self.exercise.rings if untouched and not (advice and advice.target) else ()

    def move(self, action: Action, cell: Cell) -> None:
        before, after = self.game, play(self.game, action, cell)
        if self.done:
            return
        if after is before:
            if action is Action.CHORD and _has_cells_to_open(before, cell):
                self._forget_advice()
                self._say(remarks.unmet_chord)
            return
        self._forget_advice()
        analysis = analyse(seen(before))
        self.slip = judge(self.exercise.goal, analysis, action, cell)
        if self.slip:
            self.unaided = False
            self.odds = analysis if self.slip is Slip.RISKIER else None
            self._ask(partial(remarks.on_slip, self.slip, analysis.position, cell))
            return
        self.game = after
        if self.done:
            self._ask(partial(remarks.on_finish, self.exercise.goal, before, after, cell))
        else:
            self.changed.emit()

    def show_me(self, near: Cell) -> None:
        """Point out a move. Asked again, it goes on through the proof."""
        if (advice := self.advice) and self.step < len(advice.steps):
            self.turn(1)
        elif not self.done:
            self._forget_advice()
            self.unaided, analysis = False, analyse(seen(self.game))
            if self.exercise.goal is Goal.SAFEST and not analysis.safe:
                self.odds = analysis
            self._ask(partial(remarks.next_move, self.exercise.goal, analysis, self.rings, near))

    def explain(self, cell: Cell) -> None:
        if not self.done:
            self._forget_advice()
            self.unaided = False
            self._ask(partial(word_cell, seen(self.game), cell))

    def turn(self, steps: int) -> None:
        """Go forward or back through the advice."""
        if (advice := self.advice) and 0 <= self.step + steps <= len(advice.steps):
            self.step += steps
            self.changed.emit()

    def restart(self) -> None:
        self._forget_advice()
        self.game = self.exercise.game
        self.changed.emit()

    def _ask(self, question: Callable[[], Wording]) -> None:
        self._task.start(question, self._say)
        self.changed.emit()

    def _say(self, wording: Wording) -> None:
        self._wording = wording
        self.changed.emit()

    def _forget_advice(self) -> None:
        self._task.cancel()
        self.slip, self.odds, self._wording, self.step = None, None, None, 0


def _has_cells_to_open(game: Game, number: Cell) -> bool:
    around = game.grid.grow(game.grid.bit(number))
    return game.is_open(number) and bool(around & ~(game.opened | game.flagged))
