"""Putting the Workbench on the host's window, for every command that has one."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING

from muimine.cli.progress import progress_bar
from muimine.cli.startup import language_choice
from muimine.cli.usage import warn
from muimine.content.levels import load_levels
from muimine.errors import Problem
from muimine.host.start import prepare_window
from muimine.mines.level import Level
from muimine.play.request import Request
from muimine.store.settings import FIT, whole_skin
from muimine.timers import Timers

if TYPE_CHECKING:
    from muimine.apps.installed import Applications
    from muimine.workbench.workbench import Workbench


def show_workbench(
    options: argparse.Namespace,
    start: Callable[[Applications], object],
    request: Request | None = None,
    loaded: tuple[list[Level], Problem | None] | None = None,
) -> int:
    """`options` come from `add_screen_options`, and `start` opens the first window."""
    open_window = prepare_window()
    # Imported only now, so that the graphics driver loads meanwhile.
    from muimine.apps.installed import Applications
    from muimine.mui.core.screen import Screen
    from muimine.store.store import Store
    from muimine.workbench import art
    from muimine.workbench.workbench import Workbench

    levels, problem = loaded or load_levels()
    request = _with_screen_options(request or Request(), options)
    screen = Screen(Timers())
    with ExitStack() as stack:
        with progress_bar():  # Salvaging a database or reading a huge skin can take a while.
            store = stack.enter_context(Store.open(warn))
            workbench = Workbench(screen, store, request.overrides, warn)
            stack.callback(workbench.close)
            applications = Applications(workbench, levels, request)
        start(applications)
        if problems := language_choice().problems:
            workbench.notices.tell("\n\n".join(map(str, problems)))
        if problem:
            workbench.notices.complain(problem)
        open_window(screen).run(art.picture(art.APP_ICON), partial(_start_sound, workbench))
    return 0


def _start_sound(workbench: Workbench) -> None:
    from muimine.host.sound import HostSpeaker

    workbench.sounds.start(HostSpeaker())


def _with_screen_options(request: Request, options: argparse.Namespace) -> Request:
    request = request.overriding(scale=options.scale, language=language_choice().flag or None)
    request = request.overriding(
        monitor=options.monitor, sound=options.sound and options.sound == "on"
    )
    if options.full_screen:
        request = request.overriding(full_screen=True, full_screen_cell=FIT)
    request = request.overriding(cell=options.cell, full_screen_cell=options.cell)
    return request.overriding(**whole_skin(options.skin)) if options.skin else request
