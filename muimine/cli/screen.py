"""Putting the desktop on the host's window, for every command that has one."""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from muimine.cli.startup import language_choice
from muimine.cli.usage import Parser, warn, whole_number
from muimine.content.levels import load_levels
from muimine.errors import Problem
from muimine.host.sound import HostSpeaker
from muimine.host.start import prepare_window
from muimine.i18n import tr
from muimine.mines.level import Level
from muimine.play.request import Request
from muimine.store.settings import MAX_SCALE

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
    if options.skin:
        request = request.overriding(**whole_skin(options.skin))
    screen = Screen(lambda: time.monotonic_ns() // 1_000_000)
    screen.speaker = HostSpeaker()
    with Store.open(warn) as store:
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
