"""`muimine board`: deal boards as text."""

from __future__ import annotations

import argparse
from random import Random

from muimine import progress
from muimine.apps.mines.text.sizes import add_field_options, chosen_rule, chosen_size
from muimine.cli.cells import cell_argument
from muimine.cli.progress import progress_bar
from muimine.cli.usage import Parser, warn
from muimine.content.levels import load_levels
from muimine.errors import UsageProblem
from muimine.formats.boards.board import write_board
from muimine.i18n import tr
from muimine.mines.field import FirstClick
from muimine.mines.grid import Cell, Grid
from muimine.mines.level import EXPERT, Size
from muimine.solver import deal
from muimine.textui.arguments import whole_number

MAX_COUNT = 10**9


def run(arguments: list[str]) -> int:
    parser = Parser(
        "muimine board",
        tr("Deal boards and print them, with * for a mine."),
        [
            "muimine board --level Beginner --seed 7",
            "muimine board --size 30x16 --mines 170 --first-click no-guess --start 0,0 --count 5",
        ],
    )
    add_field_options(parser)
    parser.add_argument(
        "--start",
        metavar="X,Y",
        type=cell_argument,
        help=tr("the first click; by default the middle"),
    )
    parser.add_argument(
        "--count", metavar="K", type=whole_number(1, MAX_COUNT), default=1, help=tr("how many")
    )
    options = parser.parse_args(arguments)
    size, rule = size_and_rule(options)
    start = options.start or Cell(size.width // 2, size.height // 2)
    if start not in Grid(size.width, size.height):
        # i18n: {corner} is a column and a row, such as 29,15.
        cause = tr(
            "The first click must lie between 0,0 and {corner}.",
            corner=f"{size.width - 1},{size.height - 1}",
        )
        raise UsageProblem(cause)
    random = Random(options.seed).random
    with progress_bar():
        for number in progress.each(range(1, options.count + 1)):
            field, as_promised = deal(size, start, rule, random)
            print("\n" * (number > 1) + write_board(field), end="")
            if not as_promised:
                # i18n: {number} is the board's place among those printed.
                warn(tr("Board {number} may need a guess.", number=number))
    return 0


def size_and_rule(options: argparse.Namespace) -> tuple[Size, FirstClick]:
    """Saved settings play no part, so that a command deals the same boards for everyone."""
    levels, problem = load_levels() if options.level is not None else ([], None)
    if problem:
        warn(problem)
    return chosen_size(options, levels) or EXPERT, chosen_rule(options) or FirstClick.OPENING
