"""Minesweeper as an application on the Workbench."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from muimine.apps.mines.game_window import GameWindow
from muimine.apps.mines.opener import Opener
from muimine.apps.mines.options import preference_pages
from muimine.apps.mines.sounds import sound_the_game
from muimine.content.levels import load_levels
from muimine.mines.level import Level
from muimine.mui.core.events import Event, Focus, Key, Leave
from muimine.mui.menus.item import Item
from muimine.play.events import Notice, Report
from muimine.play.request import Request
from muimine.play.table import Table
from muimine.timers import Job
from muimine.workbench.application import Application
from muimine.workbench.keys import is_function_key
from muimine.workbench.options import PreferencePage
from muimine.workbench.workbench import Workbench

if TYPE_CHECKING:
    from muimine.apps.mines.text.scene import MinesScene
    from muimine.formats.boards.shared import SharedBoard
    from muimine.textui.commands import Command


class MinesApp(Application):
    """Owns the table at which Minesweeper is played, and the window that shows it."""

    name = "mines"
    icon = Path(__file__).with_name("icon.png")

    def __init__(self, workbench: Workbench, levels: list[Level], request: Request) -> None:
        super().__init__(workbench)
        self.table = Table(
            workbench.store, workbench.preferences, workbench.background, levels, request
        )
        self.opener = Opener(self, self.table)
        self.game = GameWindow(self, self.table, self._key_jobs())
        self._text_game: MinesScene | None = None
        sound_the_game(self.table, workbench.sounds)
        self.table.signals.reported.connect(self._report)
        workbench.reloading.connect(self._reload_levels)
        workbench.closing.connect(self.table.close)

    @property
    def title(self) -> str:
        return "MUIMine"

    def open(self) -> None:
        self.game.come_forward()

    def menus(self) -> Sequence[Item]:
        from muimine.apps.mines.menus import build_menus

        return build_menus(self.game, self.opener)

    def traps_right_button(self) -> bool:
        return self.game.traps_right_button

    def observe(self, event: Event) -> bool:
        if not isinstance(event, Focus | Leave):
            self.table.ghost.note_input()
        if isinstance(event, Key) and is_function_key(event) and not self.screen.blocked:
            return self.game.help_key(event)
        return False

    def read_file(self, path: Path) -> Job | None:
        """A replay is shown, a board is played, and a position is studied."""
        from muimine.content.replays import is_game_file, read_whole_file
        from muimine.formats.boards.shared import SharedBoard

        if not is_game_file(path):
            return None
        found = read_whole_file(path)
        if isinstance(found, SharedBoard):
            return self.use_of(found)
        return partial(self.opener.replay, found)

    def use_of(self, board: SharedBoard) -> Job:
        """The slow part of taking in a board or a position. It returns the rest."""
        from muimine.apps.mines.sharing import use_of

        return use_of(self.game, board)

    def commands(self) -> Sequence[Command]:
        from muimine.apps.mines.commands import shell_commands

        return shell_commands(self.table, self._note_text_game)

    def preference_pages(self) -> Sequence[PreferencePage]:
        return preference_pages(self.opener.key_editor)

    def suspend(self) -> None:
        self.table.current.pause()

    def _key_jobs(self) -> dict[str, Job]:
        opener = self.opener
        return {
            "review": opener.review,
            "help": opener.controls,
            "times": opener.best_times,
            "level_editor": opener.level_editor,
            "imagery": opener.imagery,
            "program_info": opener.program_info,
            "copy_code": self._copy_code,
            "paste": self._paste,
        }

    def _copy_code(self) -> None:
        from muimine.apps.mines.sharing import copy_code

        copy_code(self.game)

    def _paste(self) -> None:
        from muimine.apps.mines.sharing import paste

        paste(self.game)

    def _note_text_game(self, scene: MinesScene) -> None:
        self._text_game = scene

    def _report(self, report: Report) -> None:
        """To the text game while that is the one being played, and else in the windows."""
        if self._text_game and not self._text_game.hidden:
            self._text_game.hear(report)
        elif isinstance(report, Notice):
            self.workbench.notices.show_note(report.text)
        else:
            self.opener.name_prompt(report)

    def _reload_levels(self) -> None:
        self.table.levels, problem = load_levels()
        self.table.signals.scores_changed.emit()  # A backup may have been taken in.
        self.workbench.notices.complain(*filter(None, [problem]))
