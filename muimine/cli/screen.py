"""Putting the Workbench on the host's window, for every command that has one."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING

from muimine.cli.progress import progress_bar
from muimine.cli.startup import language_choice
from muimine.cli.usage import Parser, warn
from muimine.content.levels import load_levels
from muimine.errors import Problem
from muimine.host.sound import HostSpeaker
from muimine.host.start import prepare_window
from muimine.i18n import tr
from muimine.mines.level import Level
from muimine.play.request import Request
from muimine.store.settings import FIT, MAX_CELL, MAX_SCALE, MIN_CELL, CellSize, whole_skin
from muimine.textui.arguments import whole_number
from muimine.timers import Timers

if TYPE_CHECKING:
    from muimine.apps.installed import Applications


def add_screen_options(parser: Parser) -> None:
    parser.add_argument(
        "--skin", metavar="NAME|PATH", help=tr("a skin, a pack of skins, or a picture")
    )
    parser.add_argument(
        "--scale",
        metavar="N",
        type=whole_number(1, MAX_SCALE),
        help=tr("how many times the screen is enlarged"),
    )
    parser.add_argument(
        "--cell",
        metavar="N|fit",
        type=_cell_size,
        # i18n: Help for --cell. Keep the word fit as it is: it is what the user types.
        help=tr("a cell's width in the monitor's pixels, or fit for as large as there is room"),
    )
    parser.add_argument("--full-screen", action="store_true", help=tr("start on the whole monitor"))


def _cell_size(text: str) -> CellSize:
    return FIT if text == "fit" else CellSize(whole_number(MIN_CELL, MAX_CELL)(text), exact=True)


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
    screen.speaker = HostSpeaker()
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
        open_window(screen).run(art.picture(art.APP_ICON))
    return 0


def _with_screen_options(request: Request, options: argparse.Namespace) -> Request:
    request = request.overriding(scale=options.scale, language=language_choice().flag or None)
    if options.full_screen:
        request = request.overriding(full_screen=True, full_screen_cell=FIT)
    request = request.overriding(cell=options.cell, full_screen_cell=options.cell)
    return request.overriding(**whole_skin(options.skin)) if options.skin else request
