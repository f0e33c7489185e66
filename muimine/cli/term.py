"""`muimine term`: the game in a terminal."""

from __future__ import annotations

from contextlib import ExitStack
from functools import cache

from muimine.cli.deal import add_game_options, requested
from muimine.cli.progress import progress_bar
from muimine.cli.startup import language_choice
from muimine.cli.usage import Parser, warn
from muimine.content import paths
from muimine.content.levels import load_levels, read_levels
from muimine.errors import Problem
from muimine.i18n import tr
from muimine.mines.level import Level
from muimine.play.request import Request
from muimine.play.table import Table
from muimine.store.store import Store
from muimine.terminal import loop
from muimine.terminal.console import prepare_terminal
from muimine.terminal.listeners import best_listener
from muimine.terminal.minesweeper import Minesweeper


def run(arguments: list[str]) -> int:
    parser = Parser(
        "muimine term",
        tr("Play in a terminal. In the game, ? shows the keys."),
        ["muimine term", "muimine term --level Expert --first-click no-guess"],
    )
    add_game_options(parser)
    parser.add_argument(
        "-g", dest="ghost", action="store_true", help=tr("let the ghost play when you are idle")
    )
    options = parser.parse_args(arguments)
    levels, bad_script = load_levels()
    if bad_script:
        warn(bad_script)
    request = requested(options, [*_boards(), *levels])._replace(ghost=options.ghost)
    return play(request, levels, bad_script=bad_script)


def play(
    request: Request, levels: list[Level], greeting: str = "", bad_script: Problem | None = None
) -> int:
    """The game itself shows `greeting` and `bad_script`, since it hides what was printed before."""
    boards = _boards()
    request = request._replace(default_size=boards[0].size)
    prepare_terminal()
    listener = best_listener()
    troubles: list[str] = []
    with ExitStack() as stack:
        with progress_bar():  # Salvaging a database can take a while.
            store = stack.enter_context(Store.open(troubles.append))
            table = Table(store, levels, request, loop.monotonic_ms, listener.wake)
        game = Minesweeper(table, store.times, boards, greeting)
        for problem in filter(None, (*language_choice().problems, bad_script)):
            game.warn(str(problem))
        try:
            status = loop.run(game, listener)
        finally:
            table.close()
    for trouble in troubles:
        warn(trouble)
    if game.code:
        print(game.code)
    return status


@cache
def _boards() -> list[Level]:
    """Those of the keys n, N, m and M."""
    return read_levels(paths.shipped("scripts/levels") / "shell.lua")
