"""The Cursor Maze window: the stage, the choice of course, and the music."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from muimine.apps.cursormaze.course import Course
from muimine.apps.cursormaze.game import MazeGame, first_unfinished
from muimine.apps.cursormaze.scenes import Title
from muimine.apps.cursormaze.scripts import Courses, courses_with
from muimine.apps.cursormaze.sounds import latest_sound
from muimine.apps.cursormaze.stage import Stage
from muimine.apps.cursormaze.tune import tune
from muimine.i18n import tr, tr_name
from muimine.mui.core.events import Event, Key
from muimine.mui.core.gadget import Gadget, Spacer
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.groups import Column, Row
from muimine.mui.gadgets.text import Label, Text
from muimine.mui.geometry import Extent, Rect
from muimine.mui.theme.painter import Painter
from muimine.workbench.application import Application
from muimine.workbench.fitted_window import FittedWindow

_COURSE_KEYS = {"left": -1, "up": -1, "right": 1, "down": 1}


def show_maze(app: Application, wanted: str | None) -> None:
    """Open the window, or bring it forward. `wanted` is a name or a file, as `--course` takes."""
    if window := MazeWindow.find(app.screen):
        window.open()
    else:
        _read_courses(app, wanted, lambda courses: MazeWindow(app, wanted, courses).open())


def _read_courses(app: Application, wanted: str | None, then: Callable[[Courses], object]) -> None:
    app.workbench.notices.with_progress(app.title, partial(courses_with, wanted), then)


class MazeWindow(FittedWindow):
    """Where Cursor Maze is played. It keeps `wanted`, to read that course again after F5."""

    name = "cursormaze"
    scrolls = False

    def __init__(self, app: Application, wanted: str | None, courses: Courses) -> None:
        super().__init__(app)
        self._course_wanted = wanted
        self._reported: set[str] = set()
        self._last_sound: str | None = None
        self._first = self._first_of(courses)
        self.game = MazeGame(self._first, self.workbench.store, self.screen.clock() / 1000)
        self.game.courses = courses.playable
        self._report(courses)
        self.stage = Stage(self.game, self.update_soon)

    def build(self) -> None:
        names = [tr_name(course.name) for course in self.game.courses]
        self._cycle = Cycle(names, self.game.courses.index(self.game.course), self._choose)
        # i18n: A button that starts the music.
        self._play = Button(tr("_Play"), partial(self._switch_music, True))
        # i18n: A button that stops the music.
        self._stop = Button(tr("_Stop"), partial(self._switch_music, False))
        controls = Row(
            Label(tr("Course"), self._cycle),
            self._cycle,
            Spacer(),
            Text(tr("Music")).weighing(0),
            Row(self._play, self._stop, same_size=True),
        )
        self.set_content(tr("Cursor Maze"), Column(self.stage, controls), self.stage)
        self.stage.interrupt()

    def set_cell(self, cell: int) -> None:
        super().set_cell(cell)
        self.stage.zoom = cell / self.drawn_cell

    def wish(self) -> Extent:
        return self.extent_at(self.drawn_cell * self.screen.scale)

    def opened(self) -> None:
        super().opened()
        self.watch(self.workbench.preferences.changed)
        reload = partial(_read_courses, self.app, self._course_wanted, self._take_courses)
        self.listen(self.workbench.reloading, reload)

    def closed(self) -> None:
        self.stage.stop()
        self.workbench.sounds.set_music(None)

    def observe(self, event: Event) -> None:
        self.stage.observe(event)

    def update(self) -> None:
        super().update()
        self._follow_music(self.workbench.settings.music)
        self._sound_the_scene()
        if (chosen := self.game.courses.index(self.game.course)) != self._cycle.chosen:
            self._cycle.chosen = chosen
            self._cycle.redraw()
        self.stage.keep_up()
        if self.game.running:
            self.screen.bring_forward(self)  # Nobody should have to steer blind.
            if not self.stage.focused:
                self.set_focus(self.stage)

    def paint(self, painter: Painter) -> None:
        """A frame comes as many small parts, none of which needs the border or the buttons."""
        if self.stage.pixels.covers((fine := painter.in_pixels()).clip):
            self.stage.draw(fine)
        else:
            super().paint(painter)

    def lay_out(self, rect: Rect | None = None) -> None:
        """A maze that moves under the pointer would be an unfair way to win or to lose."""
        before = self.stage.rect
        super().lay_out(rect)
        if self.stage.rect != before:
            self.stage.interrupt()

    def set_focus(self, gadget: Gadget | None) -> None:
        if gadget is not self.stage:
            self.stage.interrupt()
        super().set_focus(gadget)

    def key(self, event: Key) -> bool:
        if self.stage.focused and isinstance(self.game.scene, Title) and event.name in _COURSE_KEYS:
            if not event.repeat:
                chosen = self._cycle.chosen + _COURSE_KEYS[event.name]
                self._cycle.choose(chosen % len(self.game.courses))
            return True
        return super().key(event)

    def _choose(self, index: int) -> None:
        self.game.choose(self.game.courses[index], self.stage.now)
        self.set_focus(self.stage)
        self.stage.request_frame()

    def _switch_music(self, on: bool) -> None:
        self.workbench.preferences.change(music=on)
        self.set_focus(self.stage)

    def _follow_music(self, on: bool) -> None:
        self._play.enable(not on)
        self._stop.enable(on)
        self.workbench.sounds.set_music(tune if on else None)

    def _sound_the_scene(self) -> None:
        before, self._last_sound = self._last_sound, latest_sound(self.game.scene)
        if self._last_sound and self._last_sound != before:
            self.workbench.sounds.play(self._last_sound)

    def _take_courses(self, courses: Courses) -> None:
        """So that F5 shows a course's author their latest changes."""
        current, before = self.game.course, self._first
        self.game.courses, self._first = courses.playable, self._first_of(courses)
        namesakes = (course for course in self.game.courses if course.name == current.name)
        asked_for = self._course_wanted is not None and current == before
        fresh = self._first if asked_for else next(namesakes, self._first)
        if fresh != current:
            self.game.choose(fresh, self.stage.now)
        self.rebuild()
        self._report(courses)

    def _first_of(self, courses: Courses) -> Course:
        return courses.wanted or first_unfinished(courses.playable, self.workbench.store)

    def _report(self, courses: Courses) -> None:
        """Each problem once, for as long as it lasts."""
        faults = {str(problem): problem for problem in courses.problems}
        self.notices.complain(*(faults[text] for text in faults if text not in self._reported))
        self._reported = set(faults)
