"""What the player sees, which is all that the solver is told."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from muimine.mines.game import Game
from muimine.mines.grid import Cell, Grid, Mask

_NUMBERS = bytes.maketrans(b"#F.012345678", bytes([0, 0, 0, *range(9)]))
_OPENED = bytes(letter in b".012345678" for letter in range(256))
_FLAGGED = bytes(letter == ord("F") for letter in range(256))


class PositionFault(Enum):
    """The way in which a position is impossible."""

    NUMBER_TOO_HIGH = auto()
    """A number is higher than the count of covered cells beside it."""
    NUMBERS_DISAGREE = auto()
    """No way of laying mines suits this number and those around it."""
    WRONG_TOTAL = auto()
    """The numbers can be met, but not with this many mines."""


class ImpossiblePosition(ValueError):
    """No field looks like this. `cell` is a number that is involved; None for WRONG_TOTAL."""

    def __init__(self, fault: PositionFault, cell: Cell | None = None) -> None:
        super().__init__(fault, cell)
        self.fault = fault
        self.cell = cell


@dataclass(frozen=True, repr=False)
class Position:
    """What a player can see of a game: the numbers, the flags and the total of mines.

    Making one checks nothing: ImpossiblePosition is raised by whatever reasons about it.
    """

    grid: Grid
    mines: int
    """The total, flagged or not."""
    opened: Mask
    numbers: bytes
    """By `Grid.index`, and 0 under cover."""
    flagged: Mask = 0
    """The player's opinion, which is never taken as evidence."""

    @classmethod
    def from_game(cls, game: Game, mines: int) -> Position:
        """A lost game is seen as it was before the fatal cell.

        The total is passed in because a game has no mines until its first click.
        """
        grid, numbers = game.grid, game.field.numbers
        shown = int.from_bytes(grid.unpack(game.opened), "little") * 0xFF
        seen = (int.from_bytes(numbers, "little") & shown).to_bytes(len(numbers), "little")
        return cls(grid, mines, game.opened, seen, game.flagged)

    @classmethod
    def from_rows(cls, rows: Sequence[str], mines: int) -> Position:
        """From equally long rows of `#` (covered), `F` (flagged), `.` and the digits 0 to 8."""
        grid = Grid(len(rows[0]), len(rows))
        text = "".join(row.ljust(grid.stride, "#") for row in rows).encode()
        opened, flagged = (grid.pack(text.translate(table)) for table in (_OPENED, _FLAGGED))
        return cls(grid, mines, opened, text.translate(_NUMBERS), flagged)

    @property
    def covered(self) -> Mask:
        return self.grid.all ^ self.opened

    def number(self, cell: Cell) -> int:
        return self.numbers[self.grid.index(cell)]
