"""Opening the other windows. Each is imported only then, so that no start waits for it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from muimine.play.table import Table
from muimine.store.times import NewBest
from muimine.workbench.application import Application

if TYPE_CHECKING:
    from muimine.formats.replays.replay import Replay


class Opener(NamedTuple):
    """Opens Minesweeper's other windows, or brings them forward. It has a method for each."""

    app: Application
    table: Table

    def best_times(self) -> None:
        from muimine.apps.mines.scores.best_times import BestTimesWindow

        BestTimesWindow.show(*self)

    def name_prompt(self, best: NewBest) -> None:
        from muimine.apps.mines.scores.name_prompt import announce

        announce(*self, best)

    def statistics(self) -> None:
        from muimine.apps.mines.scores.statistics import StatisticsWindow

        StatisticsWindow.show(*self)

    def level_editor(self) -> None:
        from muimine.apps.mines.levels.editor import LevelEditor

        LevelEditor.show(*self)

    def custom_size(self) -> None:
        from muimine.apps.mines.levels.custom import CustomWindow

        CustomWindow.show(*self)

    def key_editor(self) -> None:
        from muimine.apps.mines.keys.editor import KeyEditor

        KeyEditor.show(*self)

    def imagery(self) -> None:
        from muimine.apps.mines.imagery.window import ImageryWindow

        ImageryWindow.show(*self)

    def controls(self) -> None:
        from muimine.apps.mines.controls import ControlsWindow

        ControlsWindow.show(*self)

    def program_info(self) -> None:
        from muimine.apps.mines.about import ProgramInfo

        (ProgramInfo.find(self.app.screen) or ProgramInfo(self.app.workbench)).open()

    def replay(self, replay: Replay) -> None:
        from muimine.apps.mines.replay.window import watch

        watch(*self, replay)

    def last_replay(self) -> None:
        from muimine.apps.mines.replay.window import watch_last_game

        watch_last_game(*self)

    def review(self) -> None:
        """Of the game on the table, once it is over. Undo would change a record that it shared."""
        from muimine.apps.mines.review.window import show_review

        if self.table.match.game.over:
            show_review(*self, self.table.match.record.copy())
