"""All that can be known about a position."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from muimine.mines.grid import Cell, Mask
from muimine.solver.budget import Budget, OverBudget
from muimine.solver.clues import MAX_CLUES, Clue, Contradiction, islands, read_clues, simplify
from muimine.solver.counting import tally
from muimine.solver.estimate import estimate
from muimine.solver.masks import mask_of
from muimine.solver.odds import Odds, Puzzle, combine
from muimine.solver.position import ImpossiblePosition, Position, PositionFault
from muimine.solver.sweep import Certain, sweep

_COUNTING_STEPS = 400_000
_COMBINING_STEPS = 400_000

_OPEN, _SAFE, _MINE, _UNDECIDED = range(4)


@dataclass(frozen=True, repr=False, eq=False)
class Analysis:
    """What is certain about a position, and the risk of each covered cell.

    `safe` and `mines` are always proved. Unless it is `exact`, they may not be all that could be
    proved, and the other cells' probabilities are estimates, which are never 0 or 1.
    """

    position: Position
    safe: Mask
    mines: Mask
    exact: bool
    puzzle: Puzzle
    """What the simple rules left to be counted."""
    odds: Odds

    @property
    def undecided(self) -> Mask:
        return self.position.covered ^ self.safe ^ self.mines

    def probability(self, cell: Cell) -> float | None:
        """The chance of a mine; None for an open cell. A call costs the same on any field."""
        index = self.position.grid.index(cell)
        kind = self._kinds[index]
        return self.risk(index) if kind == _UNDECIDED else (None, 0.0, 1.0)[kind]

    def risk(self, index: int) -> float:
        """The probability of an undecided cell."""
        return self._risks.get(index, self.odds.outside_risk)

    @cached_property
    def _risks(self) -> dict[int, float]:
        return {cell: risk for box, risk in self.odds.boxes for cell in box}

    @cached_property
    def _kinds(self) -> bytes:
        layers = {_SAFE: self.safe, _MINE: self.mines, _UNDECIDED: self.undecided}
        unpack = self.position.grid.unpack
        kinds = sum(kind * int.from_bytes(unpack(mask), "little") for kind, mask in layers.items())
        return kinds.to_bytes(len(self.position.numbers), "little")


@lru_cache(maxsize=1)  # The overlay, a hint and the ghost all ask about the same position.
def analyse(position: Position) -> Analysis:
    """Raises ImpossiblePosition if no field could look like this."""
    try:
        return _analyse(position)
    except Contradiction as found:
        if found.at is None:
            raise ImpossiblePosition(PositionFault.WRONG_TOTAL) from None
        raise ImpossiblePosition(
            PositionFault.NUMBERS_DISAGREE, position.grid.cell(found.at)
        ) from None


def _analyse(position: Position) -> Analysis:
    known = sweep(position)
    clues = read_clues(position, position.covered ^ known.safe ^ known.mines, known.mines)
    all_read = len(clues) < MAX_CLUES
    clues, settled = simplify(clues)
    known = _add(position, known, settled)

    unknown = position.covered ^ known.safe ^ known.mines
    puzzle = Puzzle(clues, unknown.bit_count(), position.mines - known.mines.bit_count())
    odds, exact = _odds(puzzle, all_read)
    proved = {cell: risk == 1 for box, risk in odds.boxes if risk in (0, 1) for cell in box}
    safe, mines = _add(position, known, proved)
    if odds.outside and odds.outside_risk in (0, 1):
        outside = unknown & ~position.grid.grow(position.opened)
        safe, mines = (safe, mines | outside) if odds.outside_risk else (safe | outside, mines)
    return Analysis(position, safe, mines, exact, puzzle, odds)


def _add(position: Position, known: Certain, settled: dict[int, bool]) -> Certain:
    safe = mask_of(position.grid, [cell for cell, mine in settled.items() if not mine])
    mines = mask_of(position.grid, [cell for cell, mine in settled.items() if mine])
    return Certain(known.safe | safe, known.mines | mines)


def _odds(puzzle: Puzzle, all_read: bool) -> tuple[Odds, bool]:
    budget = Budget(_COUNTING_STEPS)
    tallies = []
    uncounted: list[Clue] = []
    for island in sorted(islands(puzzle.clues), key=len):
        try:
            tallies.append(tally(island, budget))
        except OverBudget:
            uncounted += island
    if all_read and not uncounted:
        with suppress(OverBudget):
            return combine(tallies, puzzle, Budget(_COMBINING_STEPS)), True
    return estimate(tallies, uncounted, puzzle), False
