"""The options that say what to play, shared by the window and the text game."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from muimine.apps.mines.text.sizes import (
    add_daily_option,
    add_field_options,
    add_grade_option,
    chosen_day,
    chosen_grade,
    chosen_rule,
    chosen_size,
)
from muimine.errors import Problem, UsageProblem
from muimine.formats.boards.gamecode import BoardCode, SeededCode, read_code
from muimine.i18n import tr
from muimine.mines.level import Level
from muimine.play.request import Request
from muimine.textui.arguments import ArgumentReader


def add_game_options(parser: ArgumentReader) -> None:
    add_field_options(parser)
    add_grade_option(parser)
    add_daily_option(parser)
    parser.add_argument(
        "--board", metavar="FILE", type=Path, help=tr("play the board in this text or MBF file")
    )
    parser.add_argument("--code", metavar="CODE", help=tr("play the game that this code gives"))
    parser.add_argument(
        "--marks", action="store_true", help=tr("let a flag turn into a question mark")
    )
    parser.add_argument(
        "-g", dest="ghost", action="store_true", help=tr("let the ghost play when you are idle")
    )


def requested(options: argparse.Namespace, levels: Sequence[Level]) -> Request:
    """It can be slow, since `--board` may name a long replay."""
    dealt = any(getattr(options, name) is not None for name in ("level", "size", "mines"))
    given = [options.board is not None, options.code is not None]
    if sum([dealt, *given]) > 1:
        raise UsageProblem(tr("Give only one of --level, --size, --board and --code."))
    if options.grade and any(given):
        raise UsageProblem(tr("--board and --code give the board, so --grade cannot be used."))
    rule, grade = chosen_rule(options), chosen_grade(options)
    board = None if options.board is None else _board(options.board)
    code = None if options.code is None else _code(options.code)
    request = Request(
        day=chosen_day(options),
        size=chosen_size(options, levels),
        seed=options.seed,
        ghost=options.ghost,
        field=board.field if board and not board.start else None,
        code=board if board and board.start else code,
    )
    if grade or rule or options.seed is not None:  # A saved grade would change what they deal.
        request = request.overriding(grade=grade)
    return request.overriding(first_click=rule, marks=options.marks or None)


def _board(path: Path) -> BoardCode:
    from muimine.content.replays import read_board_file

    return read_board_file(path)


def _code(text: str) -> SeededCode | BoardCode:
    try:
        return read_code(text)
    except Problem as problem:
        raise UsageProblem(problem.cause) from None
