"""Whether a loss could have been avoided."""

from enum import Enum, auto
from typing import NamedTuple

from muimine.mines.grid import Cell
from muimine.solver.analysis import analyse
from muimine.solver.masks import nearest
from muimine.solver.position import Position


class Blame(Enum):
    """How far a loss was the player's own doing."""

    PROVABLE_MINE = auto()
    NEEDLESS_GUESS = auto()
    """The cell was in doubt, but another was provably safe."""
    FORCED_GUESS = auto()


class Verdict(NamedTuple):
    """The solver's finding on the move that lost a game."""

    blame: Blame
    risk: float
    """The chance that the cell was a mine."""
    safe: Cell | None
    """The nearest cell that was provably safe, if any."""
    exact: bool
    """If not, a risk below 1 is an estimate, and a guess is only forced as far as we can tell."""


def verdict(position: Position, cell: Cell) -> Verdict:
    """`position` is from before `cell`, a mine, was opened."""
    analysis = analyse(position)
    risk = analysis.probability(cell)
    assert risk, "the cell cannot have been a mine"
    safe = nearest(position.grid, analysis.safe, cell) if analysis.safe else None
    guess = Blame.FORCED_GUESS if safe is None else Blame.NEEDLESS_GUESS
    return Verdict(Blame.PROVABLE_MINE if risk == 1 else guess, risk, safe, analysis.exact)
