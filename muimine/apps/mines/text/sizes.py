"""The options that choose a field, shared by every command that deals one."""

from __future__ import annotations

import argparse
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from muimine.content.levels import find_level
from muimine.errors import UsageProblem
from muimine.formats.boards.board import size_complaint
from muimine.i18n import tr, tr_name
from muimine.mines.field import FirstClick
from muimine.mines.grade import GRADES, Grade
from muimine.mines.level import Level, Size
from muimine.textui.arguments import MAX_SEED, ArgumentReader, whole_number

_TODAY = object()  # Not a date, since the Shell's parsers outlast midnight.
_FIXED_BY_THE_DAY = ("level", "size", "mines", "seed", "grade", "board", "code", "start", "classic")


def add_size_options(parser: ArgumentReader) -> None:
    parser.add_argument("--level", metavar="NAME", help=tr("one of your levels"))
    parser.add_argument("--size", metavar="WxH", type=_sides, help=tr("a field of this size"))
    parser.add_argument("--mines", metavar="N", type=int, help=tr("how many mines it has"))


def add_field_options(parser: ArgumentReader) -> None:
    add_size_options(parser)
    parser.add_argument(
        "--seed",
        metavar="N",
        type=whole_number(0, MAX_SEED),
        help=tr("the same seed always gives the same result"),
    )
    parser.add_argument(
        "--first-click",
        choices=[rule.value for rule in FirstClick],
        help=tr("what the first click is promised"),
    )


def add_grade_option(parser: ArgumentReader) -> None:
    parser.add_argument("--grade", choices=list(GRADES), help=tr("No Guess boards of this grade"))


def add_daily_option(parser: ArgumentReader) -> None:
    parser.add_argument(
        "--daily",
        metavar="YYYY-MM-DD",
        nargs="?",
        type=_day,
        const=_TODAY,
        help=tr("the daily board; by default today's"),
    )


def chosen_size(options: argparse.Namespace, levels: Sequence[Level]) -> Size | None:
    if options.level is None and options.size is None and options.mines is None:
        return None
    if options.level is not None and options.size is None and options.mines is None:
        return _named_size(options.level, levels)
    if options.level is not None or options.size is None or options.mines is None:
        raise UsageProblem(tr("Give either --level, or both --size and --mines."))
    size = Size(options.size[0], options.size[1], options.mines)
    if complaint := size_complaint(size):
        raise UsageProblem(complaint)
    return size


def chosen_rule(options: argparse.Namespace) -> FirstClick | None:
    return FirstClick(options.first_click) if options.first_click else None


def chosen_grade(options: argparse.Namespace) -> Grade:
    if options.grade and chosen_rule(options) not in (None, FirstClick.NO_GUESS):
        raise UsageProblem(tr("--grade implies --first-click no-guess."))
    return GRADES.get(options.grade, Grade.NONE)


def chosen_day(options: argparse.Namespace) -> date | None:
    if options.daily is None:
        return None
    if any(getattr(options, name, None) is not None for name in _FIXED_BY_THE_DAY):
        raise UsageProblem(tr("--daily chooses the board, so no other option may."))
    from muimine.store.daily import today  # The store must not load before the window opens.

    return today() if options.daily is _TODAY else options.daily


def _day(text: str) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise argparse.ArgumentTypeError(tr("must be a date, such as 2026-12-31"))


def _named_size(name: str, levels: Sequence[Level]) -> Size:
    if level := find_level(name, levels):
        return level.size
    names = ", ".join(tr_name(level.name) for level in levels)
    # i18n: {name} is what the user typed; {levels} is a list of names.
    raise UsageProblem(
        tr("There is no level called {name}. The levels are: {levels}.", name=name, levels=names)
    )


def _sides(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text):
        return int(found[1]), int(found[2])
    raise argparse.ArgumentTypeError(tr("must be a width and a height, such as 30x16"))
