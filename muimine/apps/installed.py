"""The one list of the applications on the Workbench."""

from __future__ import annotations

from functools import partial

from muimine.apps.chasemaze.app import ChasemazeApp
from muimine.apps.cursormaze.app import CursorMazeApp
from muimine.apps.mines.app import MinesApp
from muimine.apps.mines.coach.app import LessonsApp
from muimine.apps.prefs.app import PrefsApp
from muimine.apps.shell.app import ShellApp
from muimine.mines.level import Level
from muimine.play.request import Request
from muimine.workbench.application import Application
from muimine.workbench.manager import AppManager
from muimine.workbench.workbench import Workbench


class Applications:
    """Puts every application on a Workbench, with none of their windows open yet."""

    def __init__(self, workbench: Workbench, levels: list[Level], request: Request) -> None:
        self.mines = MinesApp(workbench, levels, request)
        self.lessons = LessonsApp(workbench)
        self.cursormaze = CursorMazeApp(workbench)
        self.shell = ShellApp(workbench, lambda: self.all)
        self.chasemaze = ChasemazeApp(workbench, self.shell.play)
        self.prefs = PrefsApp(workbench, lambda: self.all)
        self.all: list[Application] = [
            self.mines,
            self.lessons,
            self.cursormaze,
            self.chasemaze,
            self.shell,
            self.prefs,
        ]
        """In the order of their icons."""
        self.manager = AppManager(
            workbench, self.all, self.prefs.open, partial(_translate, workbench)
        )


def _translate(workbench: Workbench) -> None:
    from muimine.apps.translator.pointing import translate_at_pointer

    translate_at_pointer(workbench)
