"""The lessons as an application on the Workbench."""

from __future__ import annotations

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from muimine.errors import Problem
from muimine.i18n import tr
from muimine.workbench.application import Application
from muimine.workbench.workbench import Workbench

if TYPE_CHECKING:
    from muimine.apps.mines.coach.lesson_format import Lesson
    from muimine.apps.mines.coach.window import LessonsWindow

_OFFER_MS = 1500


class LessonsApp(Application):
    """Teaches Minesweeper, on a field of its own."""

    name = "lessons"
    icon = Path(__file__).with_name("icon.png")

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(workbench)
        self.random = Random()
        """Where drills come from."""
        self.window: LessonsWindow | None = None
        workbench.reloading.connect(self._reload)

    @property
    def title(self) -> str:
        return tr("Lessons")

    def open(self) -> None:
        if self.window and self.window.is_open:
            self.window.open()
        else:
            self._read_lessons()

    def traps_right_button(self) -> bool:
        return self.window is not None and self.window.traps_right_button

    def offer_soon(self) -> None:
        """Point a new player to the icon, once, when the first picture has been shown."""
        if not self.workbench.settings.lessons_offered:
            self.screen.timers.after(_OFFER_MS, self._offer)

    def _offer(self) -> None:
        workbench = self.workbench
        if workbench.notices.note or self.screen.blocked:
            return  # It would hide something that matters more, so it waits for the next start.
        if not (self.window or workbench.store.history.sizes()):
            workbench.notices.show_note(tr("New to the game? Double-click the Lessons icon."))
        workbench.preferences.change(lessons_offered=True)

    def _read_lessons(self) -> None:
        from muimine.apps.mines.coach.library import load_lessons

        self.workbench.notices.with_progress(self.title, load_lessons, self._show)

    def _show(self, loaded: tuple[list[Lesson], list[Problem]]) -> None:
        from muimine.apps.mines.coach.coach import Coach
        from muimine.apps.mines.coach.window import LessonsWindow

        (lessons, problems), workbench = loaded, self.workbench
        if self.window and self.window.is_open:
            self.window.coach.replace_lessons(lessons)
        else:
            coach = Coach(lessons, workbench.store, workbench.background, self.random)
            coach.resume()
            self.window = LessonsWindow(self, coach)
            self.window.open()
        workbench.notices.complain(*problems)

    def _reload(self) -> None:
        if self.window and self.window.is_open:
            self._read_lessons()
