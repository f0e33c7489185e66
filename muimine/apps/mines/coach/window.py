"""The Lessons window: the lessons and drills, beside a field to play them on."""

from __future__ import annotations

from functools import partial

from muimine.apps.mines.coach.coach import MISTAKES, Coach
from muimine.apps.mines.coach.contents import CoachContents, topic_name
from muimine.apps.mines.coach.field import ExerciseField, FittingPane
from muimine.apps.mines.coach.remarks import answer, instruction
from muimine.apps.mines.field.counters import DigitCounter, Face, FaceButton, zoom_beside
from muimine.apps.mines.keys.defaults import window_keymap
from muimine.apps.mines.keys.names import with_step_key
from muimine.i18n import tr, tr_name
from muimine.mui.core.events import Event, Key, Release
from muimine.mui.core.gadget import Gadget
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Column, Row
from muimine.mui.gadgets.text import Text
from muimine.mui.gadgets.transport import Sign, SignButton
from muimine.mui.geometry import Rect
from muimine.mui.theme.border import Part
from muimine.mui.theme.roles import Frame
from muimine.text import sentences
from muimine.timers import Job
from muimine.workbench.application import Application
from muimine.workbench.keys import command_for
from muimine.workbench.window import AppWindow

_TEXT_COLUMNS, _ANSWER_LINES = 46, 5


class LessonsWindow(AppWindow):
    """Shows the exercise that a coach has chosen, and lets it be played."""

    name = "lessons"
    gadgets = frozenset({Part.CLOSE, Part.ZOOM, Part.DEPTH, Part.SIZE})

    def __init__(self, app: Application, coach: Coach) -> None:
        super().__init__(app)
        self.coach = coach
        self._unzoomed: Rect | None = None

    @property
    def traps_right_button(self) -> bool:
        run = self.field.run
        return bool(run and not run.done and (self.field.touched or not run.exercise.menus))

    def build(self) -> None:
        self.contents = CoachContents(self.coach, self._focus_field)
        self.field = ExerciseField(self.workbench, self.coach, self.update_soon)
        self.task = Text(self._task(), columns=_TEXT_COLUMNS, lines=1)
        self.answer = Text("", columns=_TEXT_COLUMNS, lines=_ANSWER_LINES)
        exercise = Column(
            Column(self.task).framed(Frame.TEXT),
            FittingPane(self.field),
            Column(self.answer).framed(Frame.TEXT),
            Row(Row(*self._counter_and_face()).unmirrored(), *self._buttons()),
        )
        self.set_content(self._title(), Row(self.contents, exercise), self.field)

    def opened(self) -> None:
        self.sized_by_user = True  # So that it keeps its size from one exercise to the next.
        self.watch(self.coach.changed)

    def closed(self) -> None:
        self.coach.close()

    def update(self) -> None:
        run = self.coach.run
        if run is not self.field.run or self._title() != self.title:
            self.rebuild()
            return
        self.contents.update()
        self.task.set_text(self._task())
        self.field.update()
        game, advice = self.field.game, run.advice if run else None
        self.mines_left.show(game.field.size.mines - game.flagged.bit_count())
        self.face.show(self._mood())
        step, steps = run.step if run else 0, len(advice.steps) if advice else 0
        keymap = window_keymap(self.workbench.settings.keys)
        self.answer.set_text(with_step_key(answer(advice, step), keymap) if advice else "")
        self._back.enable(step > 0)
        self._forward.enable(step < steps)
        self._show_me.enable(bool(run and not run.done))
        if run and run.done and self.field.focused:
            self.set_focus(self._next)

    def observe(self, event: Event) -> None:
        """Choosing by mouse leaves the keys with the field."""
        if isinstance(event, Release) and self.focus in list(self.contents.family()):
            self._focus_field()

    def key(self, event: Key) -> bool:
        """The game's keys for help work here too, unless a button has taken them."""
        if super().key(event):
            return True
        command = command_for(event, window_keymap(self.workbench.settings.keys))
        if command in ("step_back", "step_on"):
            self._turn(1 if command == "step_on" else -1)
        elif command not in ("hint", "explain"):
            return False
        elif not event.repeat:
            (self.field.show_me if command == "hint" else self.field.explain)()
        return True

    def zoom(self) -> None:
        wanted = self._unzoomed if self._unzoomed and self.rect == self.room else self.room
        self._unzoomed = self.rect
        self.size_dragged(wanted)

    def _counter_and_face(self) -> tuple[DigitCounter, FaceButton]:
        imagery, field = self.workbench.looks.imagery, self.field
        self.mines_left = DigitCounter(imagery.mines).helping(tr("Mines still to be flagged."))
        self.face = FaceButton(imagery.face, self._on_field(field.restart)).helping(tr("Try again"))
        for gadget in self.mines_left, self.face:
            gadget.zoom = zoom_beside(gadget.drawn_size, field.drawn_tile, 16 * self.screen.scale)
        return self.mines_left, self.face

    def _buttons(self) -> tuple[Gadget, ...]:
        # i18n: A button that points out a move and proves it. _ marks its hot key: not F.
        self._show_me = Button(tr("_Show Me"), self._on_field(self.field.show_me))
        steps = tr("Go through the proof, step by step.")
        self._back, self._forward = (
            SignButton(sign, self._on_field(partial(self._turn, step))).helping(steps)
            for sign, step in ((Sign.BACK, -1), (Sign.FORWARD, 1))
        )
        # i18n: A button that goes to the next exercise. _ marks its hot key: not F.
        self._next = Button(tr("_Next"), self._on_field(self.coach.go_on))
        return self._show_me, Row(self._back, self._forward).unmirrored(), self._next

    def _on_field(self, job: Job) -> Job:
        """A button gives the keys back to the field."""

        def act() -> None:
            self._focus_field()
            job()

        return act

    def _focus_field(self) -> None:
        self.set_focus(self.field)

    def _turn(self, steps: int) -> None:
        if self.coach.run:
            self.coach.run.turn(steps)

    def _title(self) -> str:
        coach = self.coach
        if coach.drilling:
            return f"{tr('Drills')} - {topic_name(coach.topic)}"
        lesson = coach.lessons[coach.lesson]
        return f"{tr_name(lesson.name)} - {coach.number + 1}/{len(lesson.exercises)}"

    def _task(self) -> str:
        coach, run = self.coach, self.coach.run
        if coach.searching and coach.topic == MISTAKES:
            return tr("Looking through your games...")
        if run is None:
            return "" if coach.searching else tr("Your recent games have no mistakes to try again.")
        if not coach.drill:
            return instruction(run.exercise)
        task = tr("Open one cell that is sure to be safe.")
        if run.exercise.rings:
            past = tr("In one of your games, you opened the ringed cell without proof.")
            return sentences(past, task)
        return task

    def _mood(self) -> Face:
        run = self.coach.run
        if run and (run.slip or run.game.lost):
            return Face.LOST
        return Face.WON if run and run.done else Face.of(self.field.game, self.field.tense)
