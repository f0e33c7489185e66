"""Positions as text: a line `mines N`, then rows of `#` (covered), `F` (flag), `.` and digits."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from muimine.errors import Problem
from muimine.formats.boards.board import size_complaint, uneven_row
from muimine.i18n import tr
from muimine.mines.game import Game
from muimine.mines.level import Size
from muimine.mines.tiles import Tile, tile_rows

_HEADING = re.compile(r"mines[:=]?([0-9]{1,9})", re.IGNORECASE)
_SIGNS = bytes.maketrans(
    bytes([Tile.COVERED, Tile.QUERY, Tile.FLAG, *range(Tile.OPEN, Tile.OPEN + 9)]), b"##F.12345678"
)


class WrittenPosition(NamedTuple):
    """A position as it was read from text.

    Well formed, though perhaps impossible: that is for the solver to say.
    """

    mines: int
    rows: list[str]
    line: int
    """Where its heading is."""


class OnlyAPosition(Problem):
    """A file was wanted for its mines or its moves, and holds neither."""

    def __init__(self, path: Path, position: WrittenPosition) -> None:
        # i18n: A position is what a player sees of a game. {command} is not translated.
        cause = tr(
            "This position does not say where the mines are. To study it, use {command}.",
            command="muimine solve",
        )
        super().__init__(cause, file=path)
        self.position = position


def is_heading(line: str) -> bool:
    return _HEADING.fullmatch("".join(line.split())) is not None


def read_positions(lines: Iterable[str], first_line: int = 1) -> Iterator[WrittenPosition]:
    """Each position as soon as its closing blank line is read, so that a program can converse."""
    current = None
    for number, line in enumerate(lines, first_line):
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


def write_position(game: Game) -> str:
    """Only what the player can see. A lost game is written as it was before the mines showed."""
    rows = (row.translate(_SIGNS).decode() for row in tile_rows(game._replace(exploded=None)))
    return "\n".join([f"mines {game.field.size.mines}", *rows, ""])


def no_heading(example: str, line: int) -> Problem:
    # i18n: {example} is a line of the file, which is not translated.
    cause = tr("A position must begin with a line such as {example}.", example=f'"{example}"')
    return Problem(cause, line=line)


def _begin(text: str, line: int) -> WrittenPosition:
    if not (heading := _HEADING.fullmatch(text)):
        raise no_heading("mines 10", line)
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
