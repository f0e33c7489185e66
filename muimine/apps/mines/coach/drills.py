"""Fresh positions to drill on, met by the solver as it plays random boards."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from muimine import progress
from muimine.apps.mines.coach.exercise import Exercise, Goal, seen
from muimine.mines.field import Field, FirstClick, lay_mines
from muimine.mines.game import Game
from muimine.mines.grid import Cell, Mask
from muimine.mines.level import Size
from muimine.solver import analyse
from muimine.solver.proofs import prove_easiest
from muimine.solver.sweep import sweep

DRILLED = (
    "1-1", "1-2", "pair", "1-2-1", "1-2-2-1", "hole", "triangle", "1-3-1-corner", "2-2-2-corner",
    "chain", "mine-count",
)  # fmt: skip
_SIZE = Size(12, 8, 20)
"""Small enough to be shown whole, and as crowded as Expert."""
_CORNER_MINES = {"1-3-1-corner": [(2, 2)], "2-2-2-corner": [(-1, 2), (2, -1)]}
"""Measured from the first click. Each side of the corner has one more, in either of two cells."""


class Drill(NamedTuple):
    """An exercise in which one safe cell is to be found."""

    exercise: Exercise
    pattern: str | None
    """That of the easiest proof, if single numbers are not enough."""


def find_drill(pattern: str, random: Random) -> Drill:
    """Plays until one of `DRILLED` is the easiest way on, or until it is cancelled."""
    while True:
        start = Cell(random.randrange(2, _SIZE.width - 2), random.randrange(2, _SIZE.height - 2))
        field = lay_mines(_SIZE, start, FirstClick.OPENING, random.random)
        if pattern in _CORNER_MINES:
            field = _with_corner(field, start, pattern, random)
        for drill in _halts(field, start, random):
            if drill.pattern == pattern:
                return drill


def _halts(field: Field, start: Cell, random: Random) -> Iterator[Drill]:
    """Each position of a game in which a cell is safe, but no single number proves it."""
    grid = field.grid
    game = _opened(Game(field), grid.bit(start))
    while not game.won:
        progress.check()
        known = sweep(seen(game))
        if known.safe:
            game = _opened(game, known.safe)
            continue
        game = game._replace(flagged=known.mines)
        analysis = analyse(seen(game))
        if analysis.safe:
            proof = prove_easiest(analysis, analysis.safe, start)
            yield Drill(Exercise(game, Goal.SAFEST), proof.pattern)
            cell = proof.cell
        else:  # A guess that cannot fail keeps the game going.
            cell = random.choice(list(grid.cells(field.safe ^ game.opened)))
        game = _opened(game, grid.bit(cell))


def _opened(game: Game, cells: Mask) -> Game:
    openings = game.grid.flood(cells, game.field.blanks)
    return game._replace(opened=game.opened | cells | game.grid.grow(openings))


def _with_corner(field: Field, start: Cell, pattern: str, random: Random) -> Field:
    """Lay again the mines at one corner of the opening. By chance it takes hundreds of games."""
    grid, across, down = field.grid, random.choice((-1, 1)), random.choice((-1, 1))

    def placed(steps: list[tuple[int, int]]) -> Mask:
        return grid.mask(Cell(start.x + x * across, start.y + y * down) for x, y in steps)

    walls = placed([step for n in range(-1, 3) for step in ((n, 2), (2, n))])
    sides = [(random.randrange(2), 2), (2, random.randrange(2))]
    return Field(grid, field.mines & ~walls | placed(_CORNER_MINES[pattern] + sides))
