"""Playing on from the middle of a past game, for practice."""

from __future__ import annotations

from collections.abc import Callable

from muimine.mines.record import Record
from muimine.play import boards
from muimine.play.saving import GameSaver
from muimine.play.table import Table


class _Unsaved(GameSaver):
    """Stores nothing, so a try is in no statistics, and the next start resumes the real game."""

    def _submit(self, write: Callable[[], None]) -> None:
        pass


def try_again(table: Table, record: Record, moves: int) -> None:
    """Put a game on the table as it was after so many of its moves."""
    practice = boards.given_board(record.outset().field)
    practice.moves = record.moves[:moves]
    table.dealer.interrupt(practice, _Unsaved(table.store, table.background, table.signals))
