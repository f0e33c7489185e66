"""Minesweeper's commands, as the Shell runs them: on the window's own table and store."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from muimine.apps.mines.levels import command as levels
from muimine.apps.mines.scores import stats_command as stats
from muimine.apps.mines.scores import times_command as times
from muimine.apps.mines.text import command as term
from muimine.apps.mines.text.scene import MinesScene
from muimine.i18n import tr, tr_name
from muimine.play.request import Request
from muimine.play.table import Table
from muimine.textui.commands import Command, Outcome


def shell_commands(table: Table, started: Callable[[MinesScene], object]) -> list[Command]:
    """`started` is told of each text game that begins."""

    def play(options: Namespace) -> Outcome:
        return partial(join, term.request_of(options, table.levels))

    def join(request: Request) -> MinesScene:
        """With no flag that asks for another game, the one on the table goes on."""
        table.preferences.use(**request.overrides)
        if request.wants_new_game:
            table.dealer.deal(request)
        if request.ghost:
            table.ghost.switch(True)
        started(scene := MinesScene(table, shared=True))
        return scene

    def level_names(option: str) -> list[str]:
        return [tr_name(level.name) for level in table.levels] if option == "--level" else []

    # i18n: What the Shell's term command does.
    about = tr("Play Minesweeper here. In the game, ? shows the keys.")
    return [
        Command(term.syntax()._replace(description=about), play, level_names),
        Command(times.syntax(), lambda options: times.report(options, table.store, table.levels)),
        Command(
            stats.syntax(),
            lambda options: stats.report(options, table.store, table.levels),
            level_names,
        ),
        Command(levels.syntax(), lambda options: levels.report(options, table.levels)),
    ]
