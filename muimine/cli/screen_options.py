"""The options of every command that can open the window."""

from __future__ import annotations

import argparse

from muimine.cli.usage import Parser
from muimine.i18n import tr
from muimine.store.settings import FIT, MAX_CELL, MAX_SCALE, MIN_CELL, MONITORS, CellSize
from muimine.textui.arguments import whole_number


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
    parser.add_argument("--sound", choices=("on", "off"), help=tr("play sounds, or be silent"))
    # i18n: Help for --monitor. Keep the word scanlines as it is: it is what the user types.
    about = tr("a sharp picture, or the scanlines of an old monitor")
    parser.add_argument("--monitor", choices=MONITORS, help=about)


def add_window_option(parser: Parser) -> None:
    """For a text game, which is in the terminal unless it is asked for in the window."""
    # i18n: Help for --window. The Shell is the Amiga's console.
    about = tr("play in a Shell window on the Amiga screen")
    parser.add_argument("--window", action="store_true", help=about)
    add_screen_options(parser)


def wants_window(options: argparse.Namespace) -> bool:
    """The screen's options would mean nothing in a terminal, so they ask for the window too."""
    names = "window", "skin", "scale", "cell", "full_screen", "sound", "monitor"
    return any(getattr(options, name) for name in names)


def _cell_size(text: str) -> CellSize:
    return FIT if text == "fit" else CellSize(whole_number(MIN_CELL, MAX_CELL)(text), exact=True)
