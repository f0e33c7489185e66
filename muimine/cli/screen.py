"""Putting the desktop on the host's window, for every command that has one."""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING

from muimine.cli.progress import progress_bar
from muimine.cli.startup import language_choice
from muimine.cli.usage import Parser, warn, whole_number
from muimine.content.levels import load_levels
from muimine.errors import Problem
from muimine.host.sound import HostSpeaker
from muimine.host.start import prepare_window
from muimine.i18n import tr
from muimine.mines.level import Level
from muimine.play.request import Request
from muimine.store.settings import FIT, MAX_CELL, MAX_SCALE, MIN_CELL, CellSize

if TYPE_CHECKING:
    from muimine.desktop.desktop import Desktop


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


def show_desktop(
    options: argparse.Namespace,
    request: Request | None = None,
    loaded: tuple[list[Level], Problem | None] | None = None,
    then: Callable[[Desktop], object] | None = None,
) -> int:
    """`options` come from `add_screen_options`, and `then` may open a window of its own."""
    open_window = prepare_window()
    # Imported only now, so that the graphics driver loads meanwhile.
    from muimine.desktop.art import picture
    from muimine.desktop.desktop import Desktop, whole_skin
    from muimine.mui.screen import Screen
    from muimine.store.store import Store

    levels, problem = loaded or load_levels()
    language = language_choice()
    request = (request or Request()).overriding(scale=options.scale, language=language.flag or None)
    if options.full_screen:
        request = request.overriding(full_screen=True, full_screen_cell=FIT)
    request = request.overriding(cell=options.cell, full_screen_cell=options.cell)
    if options.skin:
        request = request.overriding(**whole_skin(options.skin))
    screen = Screen(lambda: time.monotonic_ns() // 1_000_000)
    screen.speaker = HostSpeaker()
    with ExitStack() as stack:
        with progress_bar():  # Salvaging a database or reading a huge skin can take a while.
            store = stack.enter_context(Store.open(warn))
            desktop = Desktop(screen, store, levels, request, warn)
        try:
            if then:
                then(desktop)
            if language.problems:
                desktop.tell("\n\n".join(map(str, language.problems)))
            if problem:
                desktop.complain(problem)
            open_window(screen).run(picture("app_icon"))
        finally:
            desktop.table.close()
    return 0
