"""Whether a loss could have been avoided, and the proof that it could."""

from enum import Enum, auto
from typing import NamedTuple

from muimine.mines.grid import Cell, Mask
from muimine.solver.analysis import analyse
from muimine.solver.position import Position
from muimine.solver.proofs import prove_easiest
from muimine.solver.steps import Proof


class Blame(Enum):
    """How far a loss was the player's own doing."""

    WRONG_FLAG = auto()
    """A chord trusted a flag on a cell that was provably safe."""
    PROVABLE_MINE = auto()
    NEEDLESS_GUESS = auto()
    """The cell was in doubt, but another was provably safe."""
    FORCED_GUESS = auto()


class Verdict(NamedTuple):
    """The solver's finding on the move that lost a game."""

    blame: Blame
    risk: float
    """The chance that the cell was a mine."""
    proof: Proof | None
    """A brief one: of the wrong flag, of the mine, or of the easiest cell that was safe."""
    exact: bool
    """If not, a risk below 1 is an estimate, and a guess is only forced as far as we can tell."""


def verdict(position: Position, cell: Cell, trusted: Mask = 0) -> Verdict:
    """`position` is from before `cell`, a mine, was opened; if by a chord, on `trusted` flags."""
    analysis = analyse(position)
    risk = analysis.probability(cell)
    assert risk, "the cell cannot have been a mine"
    for blame, cells in (
        (Blame.WRONG_FLAG, analysis.safe & trusted),
        (Blame.PROVABLE_MINE, analysis.mines & position.grid.bit(cell)),
        (Blame.NEEDLESS_GUESS, analysis.safe),
    ):
        if cells:
            return Verdict(blame, risk, prove_easiest(analysis, cells, cell), analysis.exact)
    return Verdict(Blame.FORCED_GUESS, risk, None, analysis.exact)
