"""Dealing a field that can be cleared by logic of a given grade, and by nothing easier.

Halts are found one after another. The mines that no number has counted yet are shuffled until the
play comes to a halt, and all that the player then sees is kept as it is. After the last halt, the
rest of the field is mended until single numbers and pairs clear it.

Game codes and daily boards depend on every detail here, the budget included: the same random
numbers must always give the same field.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from muimine import progress
from muimine.mines.field import Field, FirstClick, lay_mines, spared_cells
from muimine.mines.grade import Grade
from muimine.mines.grid import Cell, Grid, Mask
from muimine.mines.level import Size
from muimine.solver.budget import Budget, OverBudget
from muimine.solver.clues import read_clues
from muimine.solver.deductions import Deduction, by_pairs, by_single_numbers
from muimine.solver.masks import indices, mask_of
from muimine.solver.no_guess import FieldDraft, mend, steps_to_play
from muimine.solver.odds import OddsCalculator, Puzzle
from muimine.solver.position import Position

_SMALL_FIELD = 200
_REACH = 30
"""Halts are sought within so many cells of the first, so that a try is short on any field."""
_TRIES_FOR_A_HALT = 300
_DEAD_ENDS = 30
"""So many of those tries may get stuck in vain. More suggest that the last halt leads nowhere."""
_MINES_FOR_A_HALT = 0.125
"""The share of the mines that must still be unseen, for each halt that is yet to be found."""

_STEPS = 500_000
_STEPS_PER_CELL = 5000
_MENDING_STEPS_PER_CELL = 2
_STEPS_PER_CLUE = 2
_DRAWS_PER_STEP = 16
_COUNTING_STEPS = 2_000_000
"""For all counting of layouts. Running out ends the deal, so no field depends on how it is done."""


def lay_graded(size: Size, start: Cell, grade: Grade, random: Callable[[], float]) -> Field | None:
    """None if no such field was found. There may be none, on a tiny, sparse or crowded size."""
    search, field = _Search(size, start, grade, random), None
    with suppress(OverBudget):
        while field is None:
            field = search.attempt()
    return field


def _halts_for(grade: Grade, size: Size) -> int:
    if grade is Grade.EVIL:
        return 2 if size.cells < _SMALL_FIELD else 4
    return 1 if grade is Grade.HARD else 0


class _Search:
    """One deal. Its methods raise `OverBudget` when it has been given up."""

    def __init__(self, size: Size, start: Cell, grade: Grade, random: Callable[[], float]) -> None:
        self._grid = grid = Grid(size.width, size.height)
        self._size, self._start, self._grade, self._random = size, start, grade, random
        self._steps = min(_STEPS, _STEPS_PER_CELL * size.cells)
        self._budget = Budget(self._steps)
        self._calculator = OddsCalculator(Budget(_COUNTING_STEPS))
        self._movable = grid.all ^ grid.mask(spared_cells(size, start, FirstClick.NO_GUESS))
        self._near = grid.bit(start)
        for _ in range(_REACH):
            self._near = grid.grow(self._near)

    def attempt(self) -> Field | None:
        """Begin afresh. Going back by only one halt would waste much time on hopeless fields."""
        grid, size = self._grid, self._size
        self._spend(1 + size.mines // _DRAWS_PER_STEP)
        laid = lay_mines(size, self._start, FirstClick.NO_GUESS, self._random)
        outset = FieldDraft(laid.mines, grid.all ^ grid.bit(self._start), self._movable)
        draft: FieldDraft | None = outset
        for later_halts in reversed(range(_halts_for(self._grade, size))):
            draft = draft and self._past_a_halt(draft, later_halts)
        mines = self._mend(draft) if draft else None
        if mines is None:
            return None
        is_too_easy = self._grade is Grade.MEDIUM and _is_cleared(
            mines, self._play(mines, outset.unsettled, by_single_numbers)
        )
        return None if is_too_easy else Field(grid, mines)

    def _past_a_halt(self, draft: FieldDraft, later_halts: int) -> FieldDraft | None:
        grid, shuffled = self._grid, draft.movable & self._near
        cells, count = list(indices(shuffled)), (draft.mines & shuffled).bit_count()
        dead_ends = 0
        for _ in range(_TRIES_FOR_A_HALT):
            mines = draft.mines & ~shuffled | mask_of(grid, self._draw(cells, count))
            unsettled = self._play(mines, draft.unsettled, by_pairs, within=self._near)
            opened = grid.all & ~(unsettled | mines)
            unseen = unsettled & ~grid.grow(opened)
            needed = later_halts * _MINES_FOR_A_HALT * self._size.mines
            has_room = (unseen & mines).bit_count() >= needed and not opened & ~self._near
            if has_room and not _is_cleared(mines, unsettled):
                proved = self._provable(mines, opened, unsettled, unseen)
                halted = FieldDraft(mines, unsettled ^ proved, unseen & ~proved)
                if proved & ~mines and not self._looks_hopeless(halted):
                    return halted
                if (dead_ends := dead_ends + 1) == _DEAD_ENDS:
                    break
        return None

    def _draw(self, cells: list[int], count: int) -> list[int]:
        self._spend(1 + count // _DRAWS_PER_STEP)
        for place in range(count):
            other = place + int(self._random() * (len(cells) - place))
            cells[place], cells[other] = cells[other], cells[place]
        return cells[:count]

    def _play(self, mines: Mask, unsettled: Mask, deduce: Deduction, within: Mask = -1) -> Mask:
        """What is unsettled when `deduce` proves no more, or has opened a cell not `within`."""
        grid, step = self._grid, steps_to_play(self._grid)
        while not (numbers := grid.all & ~(unsettled | mines)) & ~within:
            self._budget.spend(step)
            settled = unsettled & deduce(grid, numbers, unsettled & mines, unsettled & ~mines)
            if not settled:
                break
            unsettled ^= settled
        return unsettled

    def _provable(self, mines: Mask, opened: Mask, unsettled: Mask, unseen: Mask) -> Mask:
        """All that the numbers together prove, with the count of mines."""
        grid = self._grid
        # Only the numbers of open cells are read, so the others need not be hidden.
        position = Position(grid, self._size.mines, opened, Field(grid, mines).numbers)
        clues = read_clues(position, unsettled, mines & ~unsettled)
        self._spend(len(clues) * _STEPS_PER_CLUE + 8 * steps_to_play(grid))
        left = (unsettled & mines).bit_count()
        odds = self._calculator.odds(Puzzle(clues, unsettled.bit_count(), left))
        proved = mask_of(grid, [cell for box, risk in odds.boxes if risk in (0, 1) for cell in box])
        return proved | unseen if odds.outside_risk in (0, 1) else proved

    def _looks_hopeless(self, draft: FieldDraft) -> bool:
        """Whether fixed cells would stay in doubt even with all others known, as a 50/50 does."""
        fixed = draft.unsettled & ~draft.movable
        return not _is_cleared(draft.mines, self._play(draft.mines, fixed, by_pairs))

    def _mend(self, draft: FieldDraft) -> Mask | None:
        spent = self._steps - self._budget.left
        # Most fields are mended quickly or never. The longer a deal takes, the more patient we are.
        steps = min(self._budget.left, _MENDING_STEPS_PER_CELL * self._size.cells + spent // 16)
        allowance, is_easy = Budget(steps), self._grade is Grade.EASY
        deduce = by_single_numbers if is_easy else by_pairs
        with progress.part(spent / self._steps, (spent + steps) / self._steps):
            mines = mend(
                self._grid, self._start, draft, self._random, allowance, deduce, not is_easy
            )
        self._budget.spend(steps - max(allowance.left, 0))
        return mines

    def _spend(self, steps: int) -> None:
        self._budget.spend(steps)
        progress.report(self._steps - self._budget.left, self._steps)


def _is_cleared(mines: Mask, unsettled: Mask) -> bool:
    """Whether the mines or the safe cells have run out."""
    return not (unsettled & mines and unsettled & ~mines)
