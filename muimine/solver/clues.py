"""Numbers as statements about undecided cells, and what one or two of them prove."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from muimine.mines.grid import Mask
from muimine.solver.masks import indices, lookup, steps
from muimine.solver.position import Position

MAX_CLUES = 10_000
"""More are left unread. That hides some conclusions, but makes none of them false."""


class Clue(NamedTuple):
    """The number in the cell `at` says that `cells` hold exactly this many mines."""

    at: int
    cells: frozenset[int]
    mines: int


class Contradiction(Exception):
    """No layout suits the clue at this cell; or, with None, the total."""

    def __init__(self, at: int | None) -> None:
        self.at = at


def read_clues(position: Position, unknown: Mask, mines: Mask, among: Mask = -1) -> list[Clue]:
    """What the numbers, or those `among` some, say of the `unknown` cells, allowing for `mines`."""
    grid = position.grid
    is_unknown, is_mine, around = lookup(grid, unknown), lookup(grid, mines), steps(grid.stride)
    clues = []
    for at in islice(indices(grid.grow(unknown) & position.opened & among), MAX_CLUES):
        cells, needed = [], position.numbers[at]
        for step in around:
            if is_unknown[at + step]:
                cells.append(at + step)
            else:
                needed -= is_mine[at + step]
        clues.append(Clue(at, frozenset(cells), needed))
    return clues


def clues_by_cell(clues: Iterable[Clue]) -> dict[int, list[Clue]]:
    touching = defaultdict(list)
    for clue in clues:
        for cell in clue.cells:
            touching[cell].append(clue)
    return touching


def islands(clues: Sequence[Clue]) -> list[list[Clue]]:
    """Clues in groups that share no cell, each spreading outwards from its first."""
    touching = clues_by_cell(clues)
    found = []
    seen = set()
    for first in clues:
        if first.at not in seen:
            seen.add(first.at)
            island = [first]
            for clue in island:
                for cell in clue.cells:
                    for other in touching.pop(cell, ()):
                        if other.at not in seen:
                            seen.add(other.at)
                            island.append(other)
            found.append(island)
    return found


def outweighs(heavy: Clue, light: Clue) -> bool:
    """The two-number rule: `heavy` can be met only by taking all of `light`'s mines in the cells
    that they share, and filling its other cells. Then the other cells of `light` are safe.
    """
    return heavy.mines - light.mines == len(heavy.cells - light.cells)


def telling_pairs(clues: Sequence[Clue]) -> Iterator[tuple[Clue, Clue]]:
    """Each (heavy, light) that proves something."""
    touching = clues_by_cell(clues)
    for heavy in clues:
        for light in sorted({other for cell in heavy.cells for other in touching[cell]}):
            if heavy.cells != light.cells and outweighs(heavy, light):
                yield heavy, light


def simplify(clues: Sequence[Clue]) -> tuple[list[Clue], dict[int, bool]]:
    """Follow the one- and two-number rules to their end.

    Returns what is left of the clues, and for each cell that was settled whether it is a mine.
    """
    current = {clue.at: clue for clue in clues}
    touching = clues_by_cell(clues)
    settled: dict[int, bool] = {}
    pending = dict.fromkeys(current)

    def settle(cells: frozenset[int], mine: bool) -> None:
        for cell in cells:
            settled[cell] = mine
            for at, _, _ in touching[cell]:
                current[at] = without(current[at], cell, mine)
                pending[at] = None

    while pending:
        clue = current[pending.popitem()[0]]
        if not 0 <= clue.mines <= len(clue.cells):
            raise Contradiction(clue.at)
        if clue.mines in (0, len(clue.cells)):
            settle(clue.cells, clue.mines > 0)
            continue
        for at in {other.at for cell in clue.cells for other in touching[cell]}:
            other = current[at]
            heavy, light = (clue, other) if outweighs(clue, other) else (other, clue)
            if heavy.cells != light.cells and outweighs(heavy, light):
                settle(heavy.cells - light.cells, True)
                settle(light.cells - heavy.cells, False)
                pending[clue.at] = None
                break
    return [clue for clue in current.values() if clue.cells], settled


def without(clue: Clue, cell: int, mine: bool) -> Clue:
    """What a clue still says once one of its cells is known."""
    return Clue(clue.at, clue.cells - {cell}, clue.mines - mine)
