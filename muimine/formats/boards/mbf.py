"""MBF boards: width, height and mine count, then the column and row of each mine."""

import struct

from muimine.errors import Problem
from muimine.formats.boards.board import check_size
from muimine.i18n import tr
from muimine.mines.field import Field
from muimine.mines.grid import Cell, Grid
from muimine.mines.level import Size

_HEADER = struct.Struct(">BBH")
_MAX_SIDE = 255


def is_mbf(data: bytes) -> bool:
    """The format has no signature: all that marks it is a length that suits its mine count."""
    return len(data) == _HEADER.size + 2 * int.from_bytes(data[2 : _HEADER.size])


def read_mbf(data: bytes) -> Field:
    if not is_mbf(data):
        raise Problem(tr("The file is damaged or cut short."))
    size = Size(*_HEADER.unpack_from(data))
    check_size(size)
    grid = Grid(size.width, size.height)
    mines = set(map(Cell, data[_HEADER.size :: 2], data[_HEADER.size + 1 :: 2]))
    if len(mines) < size.mines or not all(mine in grid for mine in mines):
        raise Problem(tr("A mine lies off the board, or on top of another."))
    return Field(grid, grid.mask(mines))


def write_mbf(field: Field) -> bytes:
    check_sides_fit_a_byte(field.size, "MBF")
    mines = sorted(field.grid.cells(field.mines))
    return _HEADER.pack(*field.size) + b"".join(map(bytes, mines))


def check_sides_fit_a_byte(size: Size, format_name: str) -> None:
    if max(size.width, size.height) > _MAX_SIDE:
        # i18n: {format} is a file format, such as EVF; {limit} is 255.
        cause = tr(
            "{format} cannot hold a field more than {limit} cells wide or high.",
            format=format_name,
            limit=_MAX_SIDE,
        )
        raise Problem(cause)
