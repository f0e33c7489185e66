"""Games written as text."""

from muimine.formats.boards.board import read_board
from muimine.mines.game import Game
from muimine.mines.tiles import tile_rows

LETTERS = "#_?Fx*!.12345678"


def field(rows):
    """From rows of `*` and `.` parted by white space."""
    return read_board("\n".join(rows.split()).encode())


def game(rows):
    return Game(field(rows))


def picture(state):
    """`#` covered, `F` flag, `x` wrong flag, `*` mine, `!` exploded; a space between rows."""
    return " ".join("".join(LETTERS[tile] for tile in row) for row in tile_rows(state))


class Clock:
    """A monotonic clock that moves only when told to."""

    def __init__(self):
        self.ms = 1_000_000

    def __call__(self):
        return self.ms
