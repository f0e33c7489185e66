"""The field on which exercises are played, and the room that it is fitted into."""

from __future__ import annotations

from typing import Self

from muimine.apps.mines.coach.coach import Coach
from muimine.apps.mines.coach.run import ExerciseRun
from muimine.apps.mines.field.input_field import InputField
from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.field.pane import FieldPane
from muimine.apps.mines.field.view import FieldContents
from muimine.apps.mines.sounds import sound_of
from muimine.mines.field import Field
from muimine.mines.game import Action, Game, next_mark
from muimine.mines.gestures import Intent
from muimine.mines.grid import Cell, Grid
from muimine.mines.level import MAX_SIDE
from muimine.mui.core.events import Mouse, Press
from muimine.mui.core.layout import Limits, stretchy
from muimine.mui.geometry import Rect
from muimine.play.advice import Advice
from muimine.timers import Job
from muimine.workbench.workbench import Workbench

_NO_GAME = Game(Field(Grid(12, 8), 0))
_LEAST_CELL = 14
_LEAST_HEIGHT, _USUAL_HEIGHT = 80, 196
_CELLS_DOWN = 6
_PROOF_MARGIN = 4


class ExerciseField(InputField):
    """Shows and plays the run that a coach has when it is made. With none, it is all covered."""

    focusable = True

    def __init__(self, workbench: Workbench, coach: Coach, changed: Job) -> None:
        self.run = coach.run
        super().__init__(workbench.looks.imagery, self.game, workbench.preferences, changed)
        self.touched = False
        """Whether the left button has been pressed here since the exercise began."""
        self._coach = coach
        self._sounds = workbench.sounds
        self._followed: Advice | Cell | None = None

    @property
    def game(self) -> Game:
        return self.run.game if self.run else _NO_GAME

    def inherit(self, old: Self) -> None:
        self._cursor_shown = old._cursor_shown
        if old.run is self.run:
            super().inherit(old)
            self.touched, self._followed = old.touched, old._followed

    def press(self, event: Press) -> None:
        self.touched |= event.button is Mouse.LEFT
        super().press(event)

    def obey(self, intent: Intent, cell: Cell) -> None:
        if run := self._live_run:
            before = run.game
            mark = next_mark(before, cell, self._preferences.settings.marks)
            run.move(action := mark if intent is Intent.MARK else Action[intent.name], cell)
            if run.game is not before:
                self._sounds.play(sound_of(action, before, run.game))

    def show_me(self) -> None:
        if run := self._live_run:
            self._pointing = False
            run.show_me(self._cursor)

    def explain(self) -> None:
        if run := self._live_run:
            run.explain(self.latest_cell)

    def restart(self) -> None:
        if run := self._live_run:
            self.touched = False
            run.restart()

    def update(self) -> None:
        if not (run := self.run):
            return
        advice = run.advice and run.advice.at_step(run.step)
        self._follow(advice, run.rings)
        pressed = () if run.done else self.pressed_cells
        marks = dict.fromkeys(run.rings, Mark.PROOF)
        contents = FieldContents(run.game, pressed, marks, run.odds).advising(advice)
        self.show(contents if run.done else self._with_cursor(contents))

    @property
    def _live_run(self) -> ExerciseRun | None:
        """One that is about to be replaced takes no more input."""
        return None if self._coach.searching else self.run

    def _follow(self, advice: Advice | None, rings: tuple[Cell, ...]) -> None:
        """Bring what is newly spoken of into view. As in the game, a hint takes the cursor."""
        before, self._followed = self._followed, advice or next(iter(rings), None)
        if self._followed == before:
            return
        if advice and advice.target and advice.focus:
            self._cursor, self._cursor_shown = advice.target, False
            self.reveal(advice.focus, _PROOF_MARGIN)
        elif rings and before is None:
            self._cursor = rings[0]
            self.reveal(rings[0], MAX_SIDE)


class FittingPane(FieldPane):
    """Its size does not depend on the field's, whose cells are sized to suit it.

    A field scrolls only if its cells would otherwise be too small to read a proof on.
    """

    def measure(self) -> Limits:
        return Limits(stretchy(_LEAST_HEIGHT), stretchy(_LEAST_HEIGHT, _USUAL_HEIGHT))

    def place(self, rect: Rect) -> None:
        view, scale = self.view, self.screen.scale
        room, drawn = rect.inset(1, 1).extent.in_pixels(scale), view.drawn_tile
        tallest = room.height // max(view.cells.height, _CELLS_DOWN)
        cell = min(room.width // view.cells.width, tallest * drawn.width // drawn.height)
        exact = cell - cell % drawn.width
        view.set_cell(max(exact if exact >= cell * 7 / 8 else cell, _LEAST_CELL * scale))
        super().place(rect)
