"""Positions as text: a line `mines N`, then rows of `#` (covered), `F` (flag), `.` and digits."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from muimine.errors import Problem
from muimine.formats.boards.board import size_complaint, uneven_row
from muimine.i18n import tr
from muimine.mines.level import Size

_HEADING = re.compile(r"mines[:=]?([0-9]{1,9})", re.IGNORECASE)


class WrittenPosition(NamedTuple):
    """A position as it was read from text.

    Well formed, though perhaps impossible: that is for the solver to say.
    """

    mines: int
    rows: list[str]
    line: int
    """Where its heading is."""


def read_positions(lines: Iterable[str]) -> Iterator[WrittenPosition]:
    """Each position as soon as its closing blank line is read, so that a program can converse."""
    current = None
    for number, line in enumerate(lines, 1):
        text = "".join(line.split()).replace("f", "F").replace("?", "#")
        if current and current.rows and (not text or _HEADING.fullmatch(text)):
            yield current
            current = None
        if not text:
            continue
        if current is None:
            current = _begin(text, number)
        else:
            _check_row(text, current.rows, number)
            current.rows.append(text)
    if current:
        if not current.rows:
            raise Problem(tr("This position has no rows."), line=current.line)
        yield current


def _begin(text: str, line: int) -> WrittenPosition:
    if not (heading := _HEADING.fullmatch(text)):
        # i18n: {example} is a line of the file, which is not translated.
        cause = tr("A position must begin with a line such as {example}.", example='"mines 10"')
        raise Problem(cause, line=line)
    return WrittenPosition(int(heading[1]), [], line)


def _check_row(row: str, above: list[str], line: int) -> None:
    if stray := row.strip("#F.012345678")[:1]:
        # i18n: {character} is the one that does not belong.
        cause = tr(
            "A position holds only #, F, . and the digits up to 8, not {character}.",
            character=stray,
        )
        raise Problem(cause, line=line)
    if above and len(row) != len(above[0]):
        raise uneven_row(len(row), len(above[0]), line)
    size = Size(len(row), len(above) + 1, mines=1)
    if size.cells > 1 and (complaint := size_complaint(size)):
        raise Problem(complaint, line=line)
