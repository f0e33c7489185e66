"""`muimine`: the game in its window."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from muimine import __version__
from muimine.apps.mines.text.options import add_game_options, requested
from muimine.cli.main import COMMANDS
from muimine.cli.progress import progress_bar
from muimine.cli.screen import show_workbench
from muimine.cli.screen_options import add_screen_options
from muimine.cli.usage import Parser
from muimine.content import paths
from muimine.content.levels import load_levels
from muimine.errors import UsageProblem, blaming
from muimine.formats.boards.position import OnlyAPosition
from muimine.host.start import NoWindow
from muimine.i18n import tr
from muimine.mines.level import EXPERT, INTERMEDIATE, Level
from muimine.play.request import Request

if TYPE_CHECKING:
    from muimine.apps.installed import Applications


def run(arguments: list[str]) -> int:
    examples = (
        "muimine --level Expert --first-click no-guess",
        "muimine --level Intermediate --grade hard",
        "muimine --daily",
        "muimine game.avf",
        "muimine --size 40x20 --mines 150 --skin magicwb",
        "muimine --lang de --scale 2",
        "muimine skin --help",
    )
    # i18n: {commands} is a list of their names, which are not translated.
    about = tr(
        "Minesweeper on an Amiga screen. Other commands, each with its own --help: {commands}.",
        commands=", ".join(COMMANDS),
    )
    parser = Parser("muimine", about, examples)
    if arguments and not (arguments[0].startswith("-") or paths.is_file(arguments[0])):
        # i18n: {name} is what the user typed; {commands} is a list of names.
        parser.error(
            tr(
                "There is no command called {name}. The commands are: {commands}.",
                name=arguments[0],
                commands=", ".join(COMMANDS),
            )
        )
    return play(parser, arguments)


def play(parser: Parser, arguments: list[str], **defaults: object) -> int:
    add_game_options(parser)
    add_screen_options(parser)
    classic = parser.add_mutually_exclusive_group()
    classic.add_argument(
        "-a", dest="classic", action="store_const", const=INTERMEDIATE, help=str(INTERMEDIATE)
    )
    classic.add_argument("-e", dest="classic", action="store_const", const=EXPERT, help=str(EXPERT))
    parser.add_argument("-q", dest="no_marks", action="store_true", help=tr("no question marks"))
    parser.add_argument(
        "--version", action="version", version=f"MUIMine {__version__}", help=tr("show the version")
    )
    parser.set_defaults(**defaults)
    options, file = _parse(parser, arguments)
    levels, problem = load_levels()
    try:
        request = _request(options, levels)
    except OnlyAPosition as found:
        options.board = None
        start = partial(_study, found)
        return show_workbench(options, start, _request(options, levels), (levels, problem))
    try:
        return show_workbench(options, partial(_open_game, file), request, (levels, problem))
    except NoWindow:
        if file or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
            raise
    from muimine.cli import term

    return term.play_in_terminal(
        request, levels, tr("No window could be opened, so this is the text game."), problem
    )


def _parse(parser: Parser, arguments: list[str]) -> tuple[argparse.Namespace, Path | None]:
    """One word that belongs to no option may name a file to open, as a desktop gives it."""
    options, rest = parser.parse_known_args(arguments)
    if len(rest) == 1 and paths.is_file(rest[0]):
        return options, Path(rest[0])
    return parser.parse_args(arguments), None


def _open_game(file: Path | None, applications: Applications) -> None:
    applications.mines.open()
    if file:
        applications.manager.open_files([file])
    else:
        applications.lessons.offer_soon()


def _study(found: OnlyAPosition, applications: Applications) -> None:
    from muimine.formats.boards.shared import SharedBoard

    assert found.file
    with progress_bar(), blaming(found.file):
        show = applications.mines.use_of(SharedBoard(position=found.position))
    applications.mines.open()
    show()


def _request(options: argparse.Namespace, levels: Sequence[Level]) -> Request:
    with progress_bar():
        request = requested(options, levels)
    if options.classic and (request.size or request.field or request.code):
        raise UsageProblem(tr("-a and -e choose the field, so no other option may."))
    if options.no_marks:
        request = request.overriding(marks=False)
    return request._replace(size=options.classic or request.size)
