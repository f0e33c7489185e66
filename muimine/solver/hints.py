"""The easiest next step, with a proof that a person can follow on the screen.

A proof may lean on a flag, but only on one that is provably right. A mine that has no flag yet is
an easier step than whatever follows from it, so it is hinted first.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from muimine.mines.grid import Cell, Mask
from muimine.solver.analysis import Analysis, analyse
from muimine.solver.clues import read_clues, telling_pairs
from muimine.solver.guessing import best_move
from muimine.solver.masks import TOP_LEFT, mask_of, nearest
from muimine.solver.position import Position
from muimine.solver.proofs import prove_easiest
from muimine.solver.steps import Proof
from muimine.solver.sweep import telling_numbers


class HintKind(Enum):
    """What a hint says about its cell."""

    SAFE = auto()
    MINE = auto()
    WRONG_FLAG = auto()
    """The cell is safe, and has a flag on it."""
    GUESS = auto()


class Hint(NamedTuple):
    """The easiest next step in a position, and why it is right."""

    kind: HintKind
    cell: Cell
    proof: Proof | None
    """A brief one; None for a guess."""
    risk: float = 0.0
    """The chance that a guess is a mine."""
    exact: bool = True
    """If not, a guess's risk is an estimate, and something certain may have been missed."""


def hint(position: Position, near: Cell = TOP_LEFT) -> Hint | None:
    """Of equally easy steps, the one closest to `near`. None if nothing is left to do."""
    analysis = analyse(position)
    if cells := next(filter(None, _easiest_cells(analysis, near)), 0):
        proof = prove_easiest(analysis, cells, near)
        flagged = position.flagged & position.grid.bit(proof.cell)
        kind = HintKind.MINE if proof.mine else HintKind.WRONG_FLAG if flagged else HintKind.SAFE
        return Hint(kind, proof.cell, proof)
    guess = best_move(position)
    return guess and Hint(HintKind.GUESS, guess.cell, None, guess.risk, guess.exact)


def _easiest_cells(analysis: Analysis, near: Cell) -> Iterator[Mask]:
    """Best first. A plainly wrong flag jumps the queue, as it spoils the player's thinking."""
    position, grid = analysis.position, analysis.position.grid
    trusted, wrong = position.flagged & analysis.mines, position.flagged & analysis.safe
    safe, mines = analysis.safe ^ wrong, analysis.mines ^ trusted
    sated, cramped = map(grid.grow, telling_numbers(position, trusted))

    def closest(cells: Mask) -> Mask:
        return cells and grid.bit(nearest(grid, cells, near))

    def by_two_numbers(cells: Mask) -> Mask:
        pairs = telling_pairs(read_clues(position, position.covered ^ trusted, trusted))
        return cells & mask_of(grid, [cell for one, two in pairs for cell in one.cells ^ two.cells])

    yield closest(wrong & sated)
    yield closest(wrong and by_two_numbers(wrong))
    yield closest(safe & sated)
    yield closest(mines & cramped)
    paired = by_two_numbers(safe | mines)
    yield closest(safe & paired)
    yield closest(mines & paired)
    yield wrong | safe | mines
