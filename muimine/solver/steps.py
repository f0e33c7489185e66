"""A proof as a value: short steps, each with a claim that can be checked alone."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from muimine.mines.grid import Cell


class StepKind(Enum):
    """How a step comes by its claim."""

    NUMBER = auto()
    """From the step's first number, less the `known` cells and the `groups` around it."""
    TOTAL = auto()
    """Likewise, from the total of mines."""
    EVIDENT = auto()
    """Mines, each beside a number that has only as many covered neighbours as it shows."""
    SUPPOSE = auto()
    """The claim is only supposed, and so is all that follows until it is `REFUTED`."""
    REFUTED = auto()
    """The last supposition led to something impossible, so its opposite holds."""
    TRIAL = auto()
    """No short argument was found, but every way of meeting the proof's numbers agrees."""


class CellGroup(NamedTuple):
    """Covered cells that hold from `least` to `most` mines."""

    cells: tuple[Cell, ...]
    least: int
    most: int
    number: Cell | None = None
    """The open cell that this is known from, if there is just one."""

    @property
    def impossible(self) -> bool:
        return self.least > self.most

    @property
    def mine(self) -> bool | None:
        """True if every cell is a mine, False if every cell is safe, and otherwise None."""
        if self.least == self.most and self.most in (0, len(self.cells)):
            return self.most > 0
        return None


class ProofStep(NamedTuple):
    """One claim, and all that it follows from. Earlier steps claim its `groups` and `known`."""

    kind: StepKind
    claim: CellGroup
    numbers: tuple[Cell, ...] = ()
    """At most three: its own, and then those that its groups are known from."""
    groups: tuple[CellGroup, ...] = ()
    known: Mapping[Cell, bool] = MappingProxyType({})
    """The settled cells that it allows for, and whether each is a mine."""
    spare: tuple[Cell, ...] = ()
    """The number's remaining cells, of which nothing is known."""

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.claim.cells


class Proof(NamedTuple):
    """Why a cell is certainly a mine, or certainly safe."""

    cell: Cell
    mine: bool
    pattern: str | None
    """The id of its hardest argument; None if single numbers are enough, or nothing short is."""
    numbers: tuple[Cell, ...]
    """The open cells that it rests on, in reading order."""
    counts_mines: bool
    """Whether it rests on the total of mines too."""
    steps: tuple[ProofStep, ...]
    pattern_numbers: tuple[Cell, ...] = ()
    """The open cells that make the pattern. A proof may need only two of a row such as 1-2-1."""
