"""Boards as text: rows of `*` for a mine and `.` for none."""

from collections.abc import Sequence
from itertools import groupby, islice

from muimine.errors import Problem
from muimine.formats.text import decode_text, filled_lines
from muimine.i18n import tr
from muimine.mines.field import Field
from muimine.mines.grid import Grid
from muimine.mines.level import MAX_SIDE, Flaw, Size, size_flaw

_TO_DIGITS = str.maketrans("*.", "10")
_FROM_DIGITS = str.maketrans("10", "*.")


def read_board(data: bytes) -> Field:
    lines = islice(filled_lines(decode_text(data)), 2 * MAX_SIDE)
    rows = _first_board([(n, "".join(line.split())) for n, line in lines])
    if not rows:
        raise Problem(tr("The file is empty."))
    width = len(rows[0][1])
    for n, row in rows:
        if stray := row.strip("*.")[:1]:
            # i18n: {character} is the one that does not belong.
            raise Problem(
                tr("A board holds only * and ., not {character}.", character=stray), line=n
            )
        if len(row) != width:
            raise uneven_row(len(row), width, line=n)
    check_size(Size(width, len(rows), sum(row.count("*") for _, row in rows)))
    return field_of([row for _, row in rows])


def field_of(rows: Sequence[str]) -> Field:
    """From equally long rows of `*` and `.`."""
    grid = Grid(len(rows[0]), len(rows))
    return Field(grid, grid.join(int(row.translate(_TO_DIGITS)[::-1], 2) for row in rows))


def _first_board(rows: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Of several, as `muimine board` prints them. Any other blank line is only a stray one."""
    runs = groupby(enumerate(rows), key=lambda place: place[1][0] - place[0])
    parts = [[row for _, (_, row) in run] for _, run in islice(runs, 2)]
    alike = len(parts) == 2 and len({(len(p), "".join(p).count("*")) for p in parts}) == 1
    # A field is seldom taller than it is wide, so two halves of one are not taken for two.
    if alike and len(parts[0]) > 1 and len(rows) > len(parts[0][0]):
        return rows[: len(parts[0])]
    return rows


def write_board(field: Field) -> str:
    width = field.grid.width
    rows = (f"{row:0{width}b}"[::-1] for row in field.grid.rows(field.mines))
    return "".join(f"{row.translate(_FROM_DIGITS)}\n" for row in rows)


def uneven_row(found: int, expected: int, line: int) -> Problem:
    # i18n: {found} and {expected} are numbers of cells.
    cause = tr(
        "This row is {found} wide, but the first is {expected}.", found=found, expected=expected
    )
    return Problem(cause, line=line)


def check_size(size: Size, line: int | None = None) -> None:
    if cause := size_complaint(size):
        raise Problem(cause, line=line)


def size_complaint(size: Size) -> str | None:
    """Why no field can have this size, if that is so."""
    flaw = size_flaw(size)
    if flaw is Flaw.BAD_SIDE:
        # i18n: {limit} is 1000.
        return tr("The width and the height must each be from 1 to {limit}.", limit=MAX_SIDE)
    if flaw is Flaw.BAD_MINES and size.cells == 1:
        return tr("A field needs at least two cells: one mined and one safe.")
    if flaw is Flaw.BAD_MINES:
        # i18n: {limit} is one less than the number of cells.
        return tr("The number of mines must be from 1 to {limit}.", limit=size.cells - 1)
    return None
