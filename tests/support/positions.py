"""Positions written as text or met in play, and slow, plain ways to reason about them."""

from itertools import combinations
from random import Random

from muimine.mines.field import FirstClick, lay_mines
from muimine.mines.game import Action, Game, play
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.solver import Position, analyse, best_move


def position(rows, mines):
    """From rows parted by white space."""
    return Position.from_rows(rows.split(), mines)


def scattered(size, share, random, flags=0.0):
    """A field, and a view of it with a `share` of the safe cells open and flags at random."""
    field = lay_mines(size, Cell(0, 0), FirstClick.ANY, random.random)
    grid = field.grid
    opened = grid.mask(cell for cell in grid.cells(field.safe) if random.random() < share)
    flagged = grid.mask(cell for cell in grid.cells(grid.all ^ opened) if random.random() < flags)
    return field, Position.from_game(Game(field, opened, flagged), size.mines)


def small_positions(count, flags=0.0):
    """Each has few enough covered cells for `layouts`."""
    random = Random(7)
    while count:
        width, height = random.randint(1, 8), random.randint(2, 5)
        size = Size(width, height, random.randint(1, min(7, width * height - 1)))
        field, seen = scattered(size, random.random(), random, flags)
        if seen.covered.bit_count() <= 13:
            count -= 1
            yield field, seen


def played(size, seed):
    """The positions of one game, in which everything safe is opened at each step."""
    start = Cell(3, 3)
    game = Game(lay_mines(size, start, FirstClick.OPENING, Random(seed).random))
    game = play(game, Action.OPEN, start)
    while not game.over:
        seen = Position.from_game(game, size.mines)
        yield seen
        for cell in list(game.grid.cells(analyse(seen).safe)) or [best_move(seen).cell]:
            game = play(game, Action.OPEN, cell)


def layouts(seen, numbers=None, total=True):
    """By brute force, every mask of mines that suits some numbers (by default all)."""
    grid = seen.grid
    numbers = grid.cells(seen.opened) if numbers is None else numbers
    rules = [(grid.grow(grid.bit(cell)), seen.number(cell)) for cell in numbers]
    bits = [grid.bit(cell) for cell in grid.cells(seen.covered)]
    return [
        mines
        for count in ([seen.mines] if total else range(len(bits) + 1))
        for mines in map(sum, combinations(bits, count))
        if all((mines & around).bit_count() == number for around, number in rules)
    ]
