"""What the solver has to say about a position, in the form that a view shows."""

from enum import Enum
from typing import NamedTuple

from muimine.mines.grid import Cell


class TargetKind(Enum):
    """What a piece of advice says that its cell is."""

    SAFE = "safe"
    MINE = "mine"
    GUESS = "guess"


class Advice(NamedTuple):
    """A translated sentence, and the cells that it is about."""

    text: str
    target: Cell | None = None
    kind: TargetKind = TargetKind.GUESS
    proof: tuple[Cell, ...] = ()
    """The numbers to highlight."""
