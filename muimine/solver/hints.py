"""The easiest next step, with a reason that a person can follow on the screen.

A reason may lean on a flag, but only on one that is provably right. It never leans on a mine that
has no flag yet: that mine is an easier step, so it is hinted first.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from muimine.mines.grid import Cell, Mask
from muimine.solver.analysis import Analysis, analyse
from muimine.solver.clues import Clue, read_clues, telling_pairs
from muimine.solver.guessing import best_move
from muimine.solver.masks import TOP_LEFT, distance, lookup, nearest
from muimine.solver.odds import Puzzle
from muimine.solver.position import Position
from muimine.solver.proofs import count_proof, group_proof
from muimine.solver.sweep import telling_numbers


class HintKind(Enum):
    """What a hint says about its cell."""

    SAFE = auto()
    MINE = auto()
    WRONG_FLAG = auto()
    """The cell is safe, and has a flag on it."""
    GUESS = auto()


class Reason(Enum):
    """The kind of argument that proves a hint."""

    ONE_NUMBER = auto()
    """Safe: the number has all its mines flagged. Mine: it has only as many covered neighbours."""
    TWO_NUMBERS = auto()
    """Safe: to meet the first number, all the mines that the second still needs must lie in cells
    that they share. Mine: the second lets so few lie there that the first needs all its others.
    """
    GROUP = auto()
    """Every way of meeting these numbers together agrees about the cell."""
    MINE_COUNT = auto()
    """The same, but only given `mines_left`. It may take no numbers at all."""


class Hint(NamedTuple):
    """The easiest next step in a position, and why it is right."""

    kind: HintKind
    cell: Cell
    reason: Reason | None
    """None for a guess."""
    numbers: tuple[Cell, ...] = ()
    """The open cells that prove it. `Position.number` says what they show."""
    mines_left: int = 0
    """The total, less the flags that are provably right."""
    risk: float = 0.0
    """The chance that a guess is a mine."""
    exact: bool = True
    """If not, a guess's risk is an estimate, and something certain may have been missed."""


def hint(position: Position, near: Cell = TOP_LEFT) -> Hint | None:
    """Of equally easy steps, the one closest to `near`. None if nothing is left to do."""
    if found := next(_HintFinder(analyse(position), near).hints(), None):
        return found
    guess = best_move(position)
    if guess is None:
        return None
    return Hint(HintKind.GUESS, guess.cell, None, risk=guess.risk, exact=guess.exact)


class _HintFinder:
    def __init__(self, analysis: Analysis, near: Cell) -> None:
        self._analysis, self._near = analysis, near
        self._position = position = analysis.position
        self._grid = position.grid
        self._trusted = position.flagged & analysis.mines
        unknown = position.covered ^ self._trusted
        clues = read_clues(position, unknown, self._trusted)
        self._puzzle = Puzzle(
            clues, unknown.bit_count(), position.mines - self._trusted.bit_count()
        )

    def hints(self) -> Iterator[Hint]:
        """Best first. A plainly wrong flag jumps the queue, as it spoils the player's thinking."""
        analysis = self._analysis
        wrong = analysis.safe & self._position.flagged
        safe, mines = analysis.safe ^ wrong, analysis.mines ^ self._trusted
        for explain, cells in (
            (self._by_one_number, wrong),
            (self._by_two_numbers, wrong),
            (self._by_one_number, safe),
            (self._by_one_number, mines),
            (self._by_two_numbers, safe),
            (self._by_two_numbers, mines),
            (self._by_group, wrong | safe | mines),
            (self._by_count, wrong or safe or mines),
        ):
            if cells and (found := explain(cells)):
                yield found

    def _by_one_number(self, cells: Mask) -> Hint | None:
        grid = self._grid
        sated, cramped = telling_numbers(self._position, self._trusted)
        numbers = cramped if cells & self._analysis.mines else sated
        if not (proved := cells & grid.grow(numbers)):
            return None
        cell = nearest(grid, proved, self._near)
        number = nearest(grid, numbers & grid.grow(grid.bit(cell)), cell)
        return self._hint(cell, Reason.ONE_NUMBER, [grid.index(number)])

    def _by_two_numbers(self, cells: Mask) -> Hint | None:
        wanted = lookup(self._grid, cells)
        proofs = [
            (len(heavy.cells | light.cells), self._distance(cell), cell, heavy.at, light.at)
            for heavy, light in telling_pairs(self._puzzle.clues)
            for cell in heavy.cells ^ light.cells
            if wanted[cell]
        ]
        if not proofs:
            return None
        _, _, cell, *numbers = min(proofs)
        return self._hint(self._grid.cell(cell), Reason.TWO_NUMBERS, numbers)

    def _by_group(self, cells: Mask) -> Hint | None:
        wanted, mines = lookup(self._grid, cells), lookup(self._grid, self._analysis.mines)
        touched = {cell for clue in self._puzzle.clues for cell in clue.cells if wanted[cell]}
        ordered = sorted(touched, key=lambda cell: (self._distance(cell), cell))
        claims = {cell: bool(mines[cell]) for cell in ordered}
        if not (found := group_proof(self._puzzle.clues, claims)):
            return None
        return self._hint(self._grid.cell(found[0]), Reason.GROUP, _places(found[1]))

    def _by_count(self, cells: Mask) -> Hint:
        cell = nearest(self._grid, cells, self._near)
        mine = self._analysis.probability(cell) == 1
        clues = count_proof(self._puzzle, self._grid.index(cell), mine)
        return self._hint(cell, Reason.MINE_COUNT, _places(clues))

    def _distance(self, cell: int) -> int:
        return distance(self._grid.cell(cell), self._near)

    def _hint(self, cell: Cell, reason: Reason, numbers: Sequence[int]) -> Hint:
        bit = self._grid.bit(cell)
        if bit & self._analysis.mines:
            advice = HintKind.MINE
        else:
            advice = HintKind.WRONG_FLAG if bit & self._position.flagged else HintKind.SAFE
        return Hint(advice, cell, reason, tuple(map(self._grid.cell, numbers)), self._puzzle.mines)


def _places(clues: Sequence[Clue]) -> list[int]:
    return sorted(clue.at for clue in clues)
