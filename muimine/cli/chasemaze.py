"""`chasemaze` and `muimine chasemaze`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from muimine.apps.chasemaze import command
from muimine.cli.screen_options import add_window_option, wants_window
from muimine.cli.usage import parser_for, print_lines, warn
from muimine.host.terminal import loop
from muimine.host.terminal.console import prepare_terminal
from muimine.host.terminal.readers import best_reader
from muimine.timers import Timers

if TYPE_CHECKING:
    from muimine.store.store import Store


def run(arguments: list[str]) -> int:
    add_window_option(parser := parser_for(command.syntax(), prefix=""))
    options = parser.parse_args(arguments)
    timers = Timers()
    warnings: list[str] = []
    outcome = command.run(options, timers, partial(_open_store, warnings.append))
    if wants_window(options):  # Only now, so that a bad map is refused before any window opens.
        from muimine.cli.screen import show_workbench

        return show_workbench(options, lambda apps: apps.shell.run("chasemaze", options))
    if not callable(outcome):
        print_lines(outcome)
        return 0
    prepare_terminal()
    status = loop.run(outcome(), best_reader(), timers)
    for warning in dict.fromkeys(warnings):
        warn(warning)
    return status


def _open_store(complain: Callable[[str], None]) -> Store:
    from muimine.store.store import Store

    return Store.open(complain)
