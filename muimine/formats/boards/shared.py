"""What the readers of boards and positions give."""

from __future__ import annotations

from typing import NamedTuple

from muimine.formats.boards.position import WrittenPosition
from muimine.mines.field import Field
from muimine.mines.grid import Cell


class SharedBoard(NamedTuple):
    """A board as one player passes it to another: its mines, what could be seen of it, or both."""

    field: Field | None = None
    start: Cell | None = None
    """The cell to open first."""
    position: WrittenPosition | None = None
