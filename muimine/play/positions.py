"""Positions that come from outside a game, and the position that a game shows."""

from __future__ import annotations

from muimine.errors import Problem
from muimine.formats.boards.position import WrittenPosition
from muimine.i18n import tr
from muimine.mines.field import Field
from muimine.mines.game import Game
from muimine.mines.level import Size
from muimine.solver import Analysis, ImpossiblePosition, Position, PositionFault, analyse


class _UnknownField(Field):
    """A field of which only the total of mines and some of the numbers are known."""

    def __init__(self, position: Position) -> None:
        super().__init__(position.grid, mines=0)
        self.numbers = position.numbers
        self._total = position.mines

    @property
    def size(self) -> Size:
        return Size(self.grid.width, self.grid.height, self._total)


def game_showing(position: Position) -> Game:
    """To be drawn and asked about, but never played: nobody knows where its mines are."""
    return Game(_UnknownField(position), position.opened, position.flagged)


def is_from(position: Position, game: Game) -> bool:
    """Whether `game` shows all that the position does, as if it were copied from there earlier."""
    if position.grid != game.grid or position.opened & ~game.opened:
        return False
    then = game._replace(opened=position.opened, flagged=position.flagged)
    return Position.from_game(then, game.field.size.mines) == position


def analyse_written(written: WrittenPosition) -> Analysis:
    """Raises a Problem if no field could look like this."""
    try:
        return analyse(Position.from_rows(written.rows, written.mines))
    except ImpossiblePosition as found:
        raise Problem(_fault(found), line=written.line) from None


def _fault(found: ImpossiblePosition) -> str:
    if found.cell is None:
        return tr("This position cannot exist: that total of mines does not fit it.")
    cell = f"{found.cell.x},{found.cell.y}"
    if found.fault is PositionFault.NUMBER_TOO_HIGH:
        # i18n: {cell} is a column and a row, such as 3,4.
        return tr(
            "This position cannot exist: the number at {cell} has too few covered neighbours.",
            cell=cell,
        )
    # i18n: {cell} is a column and a row, such as 3,4.
    return tr(
        "This position cannot exist: the numbers around {cell} contradict each other.", cell=cell
    )
