"""Cursor Maze as an application on the Workbench."""

from __future__ import annotations

from pathlib import Path

from muimine.i18n import tr
from muimine.workbench.application import Application
from muimine.workbench.options import Option, PreferencePage


class CursorMazeApp(Application):
    """The maze that is run with the pointer."""

    name = "cursormaze"
    icon = Path(__file__).with_name("icon.png")

    @property
    def title(self) -> str:
        return tr("Cursor Maze")

    def preference_pages(self) -> list[PreferencePage]:
        return [PreferencePage(self.title, [Option("music", tr("Music"))])]

    def open(self, course: str | None = None) -> None:
        """`course` is a name or a file, as `--course` takes."""
        from muimine.apps.cursormaze.window import show_maze

        show_maze(self, course)
