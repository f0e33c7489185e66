"""The 50/50s that a position has, or may come to have.

Two cells side by side, with one mine between them, can be told apart only from the cells that touch
just one of them: their flanks. If those are all mines, the pair is a coin toss. So is a square with
mines on one diagonal, whose flanks lie off its corners:

    f . . f      f . . f
    f A B f      . A B .
    f . . f      . B A .
                 f . . f

Opening a cell of the pair now risks a mine that would have been a risk anyway. Opening a flank is
fatal in layouts that were half lost already. Either is a better guess than its odds suggest.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from math import prod, sqrt
from typing import NamedTuple

from muimine.mines.grid import Mask
from muimine.solver.analysis import Analysis
from muimine.solver.lookahead import LookAhead
from muimine.solver.masks import indices, lookup

_WORTH_COUNTING = 0.01
_WORTH_NOTING = 0.001
_ROUGH_SHARE = 0.7
"""The rough chance leaves out that the B cells must be safe."""
_PLACES_SURVEYED = 2000


class Toss(NamedTuple):
    """Cells that are a 50/50 if they have the right mines and their flanks are all mines."""

    cells: list[int]
    flanks: list[int]
    """Those that are undecided. The rest are mines, or off the field."""
    loss: float
    """The chance of losing to it: half the chance that it comes about. Rough if it is small."""


def tosses(analysis: Analysis, ahead: LookAhead) -> Iterator[Toss]:
    """`analysis` is exact, and has no safe cell."""
    undecided, risk = lookup(analysis.position.grid, analysis.undecided), analysis.risk
    for cell_steps, flank_steps in _shapes(analysis.position.grid.stride):
        for at in islice(indices(_places(analysis, cell_steps, flank_steps)), _PLACES_SURVEYED):
            cells = [at + step for step in cell_steps]
            flanks = [at + step for step in flank_steps if undecided[at + step]]
            rough = sqrt(prod(map(risk, cells))) * prod(map(risk, flanks))
            if rough >= _WORTH_COUNTING:
                yield Toss(cells, flanks, ahead.chance(cells[::2] + flanks, cells[1::2]))
            elif rough >= _WORTH_NOTING:
                yield Toss(cells, flanks, rough * _ROUGH_SHARE)


def _shapes(row: int) -> list[tuple[list[int], list[int]]]:
    """Steps from a shape's top left to its cells, which are A and B in turn, and to its flanks."""
    return [
        ([0, 1], [y + x for y in (-row, 0, row) for x in (-1, 2)]),
        ([0, row], [y + x for y in (-row, 2 * row) for x in (-1, 0, 1)]),
        ([0, 1, row + 1, row], [y + x for y in (-row, 2 * row) for x in (-1, 2)]),
    ]


def _places(analysis: Analysis, cell_steps: list[int], flank_steps: list[int]) -> Mask:
    """Where a shape has undecided cells and no open flank.

    Places with more than two flanks that no number touches are too unlikely, and are left out.
    """
    position, places = analysis.position, analysis.undecided
    outside = places & ~position.grid.grow(position.opened)
    for step in cell_steps:
        places &= analysis.undecided >> step
    one = two = 0
    for step in flank_steps:
        far = _shifted(outside, step)
        places &= ~(_shifted(position.opened, step) | two & far)
        one, two = one | far, two | one & far
    return places


def _shifted(mask: Mask, step: int) -> Mask:
    """The cells from which a step leads into the mask."""
    return mask >> step if step > 0 else mask << -step
