"""Proving that a cell is safe or a mine, in steps that a person can follow."""

from __future__ import annotations

from contextlib import suppress

from muimine.mines.grid import Cell, Grid, Mask
from muimine.solver.analysis import Analysis, analyse
from muimine.solver.arguments import argue
from muimine.solver.bounds import TOTAL, Bound
from muimine.solver.budget import Budget, OverBudget
from muimine.solver.clues import Clue, read_clues
from muimine.solver.deducer import Deducer, Deduction
from muimine.solver.masks import distance, indices, lookup, mask_of, nearest
from muimine.solver.patterns import PATTERNS, FoundPattern, pattern_of
from muimine.solver.position import Position
from muimine.solver.stepping import StepWriter, ancestry, settled
from muimine.solver.steps import Proof, ProofStep, StepKind
from muimine.solver.trial import needed_clues

_SEARCH_STEPS = 600_000
_MOST_NUMBERS_READ = 2000
_LONGEST_ARGUMENT = 300
"""In deductions, not counting the mines that are evident."""


def prove(position: Position, cell: Cell, brief: bool = False) -> Proof | None:
    """None unless the cell is covered and certain. Its `numbers` prove it with no flag's help.

    A `brief` proof is for a game in progress. It takes the flags that are provably right as given,
    so its `numbers` may need them, and it has at most one step for mines that are evident.
    """
    analysis, bit = analyse(position), position.grid.bit(cell)
    if not bit & (analysis.safe | analysis.mines):
        return None
    return prove_easiest(analysis, bit, cell, brief)


def prove_easiest(analysis: Analysis, cells: Mask, near: Cell, brief: bool = True) -> Proof:
    """The shortest proof that is found for any of some certain cells."""
    position, grid = analysis.position, analysis.position.grid
    given = position.flagged & analysis.mines & ~cells if brief else 0
    unknown, near = position.covered ^ given, nearest(grid, cells, near)
    numbers = _around(grid, grid.grow(unknown) & position.opened, near)
    clues = read_clues(position, unknown, given, numbers)
    in_reach = grid.grow(numbers) & (analysis.safe | analysis.mines) & unknown | grid.bit(near)
    is_mine, is_wanted = lookup(grid, analysis.mines), lookup(grid, cells)
    certain = sorted(indices(in_reach), key=lambda cell: distance(grid.cell(cell), near))
    wanted = dict.fromkeys(cell for cell in certain if is_wanted[cell])
    truth = {cell: bool(is_mine[cell]) for cell in (*wanted, *certain)}

    def search(among: list[Clue]) -> Proof | None:
        mines = position.mines - given.bit_count()
        deducer = Deducer(among, unknown.bit_count(), mines, Budget(_SEARCH_STEPS))
        with suppress(OverBudget):
            found = argue(deducer, wanted, truth)
            if found and sum(not each.evident for each in ancestry(found)) <= _LONGEST_ARGUMENT:
                cell = grid.cell(next(cell for cell in wanted if cell in found.cells))
                return _set_out(position, given, cell, found, clues, brief)
        return None

    if proof := search(clues):
        return proof
    # A wide tangle can use up the search on cells that do not matter.
    mine = truth[grid.index(near)]
    few = needed_clues(clues, grid.index(near), mine)
    return (search(few) if few else None) or _by_trial(position, few, near, mine)


def _around(grid: Grid, numbers: Mask, centre: Cell) -> Mask:
    """As many of the numbers as can be read, in a square around a cell."""
    reach = max(grid.width, grid.height)
    while numbers.bit_count() > _MOST_NUMBERS_READ:
        reach = reach * 3 // 4
        row = (1 << centre.x + reach + 1) - (1 << max(0, centre.x - reach)) & (1 << grid.width) - 1
        numbers &= grid.join(row * (abs(y - centre.y) <= reach) for y in range(grid.height))
    return numbers


def _set_out(
    position: Position, given: Mask, cell: Cell, found: Deduction, clues: list[Clue], brief: bool
) -> Proof:
    grid, parts = position.grid, ancestry(found)
    writer = StepWriter(position, given)
    writer.write_evident([each for each in parts[1:] if each.evident], brief)
    writer.write(found)
    bounds = [each.argument for each in parts if isinstance(each.argument, Bound)]
    places = {each.clue.at for bound in bounds for each in bound.family()}
    reduced = _without_evident(clues)
    patterns = [each for bound in bounds if (each := pattern_of(bound, reduced, grid.stride))]
    if any(isinstance(each.argument, Deduction) for each in parts):
        patterns.append(FoundPattern("contradiction"))
    name, shape = max(patterns, key=lambda each: PATTERNS.index(each.name), default=(None, ()))
    numbers, shown = (tuple(map(grid.cell, sorted(each))) for each in (places - {TOTAL}, shape))
    return Proof(cell, found.mine, name, numbers, TOTAL in places, tuple(writer.steps), shown)


def _without_evident(clues: list[Clue]) -> dict[int, Clue]:
    mines = {cell for clue in clues if clue.mines == len(clue.cells) for cell in clue.cells}
    return {at: Clue(at, cells - mines, need - len(cells & mines)) for at, cells, need in clues}


def _by_trial(position: Position, few: list[Clue], cell: Cell, mine: bool) -> Proof:
    """The last resort. Unless a `few` clues are known to be enough, it rests on everything."""
    grid = position.grid
    numbers = (
        mask_of(grid, [clue.at for clue in few]) or grid.grow(position.covered) & position.opened
    )
    step = ProofStep(StepKind.TRIAL, settled([cell], mine))
    return Proof(cell, mine, None, tuple(grid.cells(numbers)), not few, (step,))
