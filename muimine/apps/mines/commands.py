"""Minesweeper's commands, as the Shell runs them: on the window's own table and store."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial

from muimine.apps.mines.levels import command as levels
from muimine.apps.mines.scores import stats_command as stats
from muimine.apps.mines.scores import times_command as times
from muimine.apps.mines.text import command as term
from muimine.apps.mines.text.boards import key_boards
from muimine.apps.mines.text.scene import MinesScene
from muimine.i18n import tr, tr_name
from muimine.mines.level import Level
from muimine.play.request import Request
from muimine.play.table import Table
from muimine.textui.commands import Command, Outcome


def shell_commands(table: Table, started: Callable[[MinesScene], object]) -> list[Command]:
    """`started` is told of each text game that begins."""

    def play(options: Namespace) -> Outcome:
        return partial(join, term.request_of(options, table.levels))

    def join(request: Request) -> MinesScene:
        """Unless a flag deals another game, the table's goes on. Flags end with the command."""
        end_flags = table.preferences.add_flags(**request.overrides)
        if request.wants_new_game:
            table.dealer.deal(request)
        scene = MinesScene(table, shared=True)
        scene.closed.connect(end_flags)
        if request.ghost and not table.ghost.on:
            table.ghost.switch(True)
            scene.closed.connect(partial(table.ghost.switch, False))
        started(scene)
        return scene

    def level_names(more: Sequence[Level], option: str) -> list[str]:
        names = (tr_name(level.name) for level in (*table.levels, *more))
        return list(dict.fromkeys(names)) if option == "--level" else []

    # i18n: What the Shell's term command does.
    about = tr("Play Minesweeper here. In the game, ? shows the keys.")
    return [
        Command(
            term.syntax()._replace(description=about), play, partial(level_names, key_boards())
        ),
        Command(times.syntax(), lambda options: times.report(options, table.store, table.levels)),
        Command(
            stats.syntax(),
            lambda options: stats.report(options, table.store, table.levels),
            partial(level_names, key_boards()),
        ),
        Command(levels.syntax(), lambda options: levels.report(options, table.levels)),
    ]
