"""The base of Minesweeper's windows."""

from __future__ import annotations

from typing import Self

from muimine.play.table import Table
from muimine.workbench.application import Application
from muimine.workbench.window import AppWindow


class MinesWindow(AppWindow):
    """A window that works with the table at which Minesweeper is played."""

    def __init__(self, app: Application, table: Table) -> None:
        super().__init__(app)
        self.table = table

    @classmethod
    def show(cls, app: Application, table: Table) -> Self:
        """Open the one window of this class, or bring it forward."""
        window = cls.find(app.screen) or cls(app, table)
        window.open()
        return window
