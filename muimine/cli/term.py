"""`muimine term`: the game in a terminal."""

from __future__ import annotations

from contextlib import ExitStack

from muimine.apps.mines.text import command
from muimine.cli.progress import progress_bar
from muimine.cli.screen_options import add_window_option, wants_window
from muimine.cli.startup import language_choice
from muimine.cli.usage import parser_for, warn
from muimine.content.levels import load_levels
from muimine.errors import Problem
from muimine.host.terminal import loop
from muimine.host.terminal.console import prepare_terminal
from muimine.host.terminal.readers import best_reader
from muimine.mines.level import Level
from muimine.play.request import Request
from muimine.store.store import Store
from muimine.timers import Timers


def run(arguments: list[str]) -> int:
    add_window_option(parser := parser_for(command.syntax()))
    options = parser.parse_args(arguments)
    levels, bad_script = load_levels()
    with progress_bar():
        request = command.request_of(options, levels)
    if wants_window(options):
        from muimine.cli.screen import show_workbench

        request, loaded = command.with_text_default(request), (levels, bad_script)
        return show_workbench(options, lambda apps: apps.shell.run("term"), request, loaded)
    if bad_script:
        warn(bad_script)
    return play_in_terminal(request, levels, bad_script=bad_script)


def play_in_terminal(
    request: Request, levels: list[Level], greeting: str = "", bad_script: Problem | None = None
) -> int:
    """The game itself shows `greeting` and `bad_script`, since it hides what was printed before."""
    prepare_terminal()
    timers = Timers()
    troubles: list[str] = []
    with ExitStack() as stack:
        with progress_bar():  # Salvaging a database can take a while.
            store = stack.enter_context(Store.open(troubles.append))
            scene, table = command.game_alone(store, timers, levels, request, greeting)
            stack.callback(table.close)
        for problem in filter(None, (*language_choice().problems, bad_script)):
            scene.warn(str(problem))
        status = loop.run(scene, best_reader(), timers)
    for trouble in troubles:
        warn(trouble)
    if scene.output:
        print(scene.output)
    return status
