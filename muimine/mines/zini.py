"""ZiNi: an estimate of the fewest clicks that clear a field when flags and chords are used.

It is the community's greedy recipe. Chord wherever that saves the most clicks, as long as it loses
none; otherwise click something that the 3BV counts. Ties go to the first cell, column by column,
which changes the result, and is how ms_toollib breaks them.
"""

from __future__ import annotations

import heapq
from collections.abc import Iterable

from muimine.mines.field import Field
from muimine.mines.grid import Cell


def zini(field: Field) -> int:
    player = _GreedyPlayer(field)
    for cell in player.targets:
        player.chord_while_it_pays()
        if cell in player.covered:
            player.click(cell)
    return player.clicks


class _GreedyPlayer:
    """Keeps what a chord on each cell would save. Cells are numbered in the order of ties."""

    def __init__(self, field: Field) -> None:
        grid, column = field.grid, field.grid.height + 1

        def numbered(cells: Iterable[Cell]) -> set[int]:
            return {x * column + y for x, y in cells}

        self.clicks = 0
        self._steps = [x * column + y for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
        self._unflagged = numbered(grid.cells(field.mines))
        self._blanks = numbered(grid.cells(field.blanks))
        self._lone = numbered(grid.cells(field.safe & ~grid.grow(field.blanks)))
        """The numbers that no opening shows."""
        self.covered = numbered(grid.cells(field.safe))
        self.targets = sorted(self._blanks | self._lone)
        """The cells that the 3BV counts a click on."""
        # A chord is a click. So is opening the cell first, but the 3BV counts that of a lone one.
        self._savings = {cell: -1 if cell in self._lone else -2 for cell in self.covered}
        self._best_first: list[tuple[int, int]] = []
        self._openings: dict[int, set[int]] = {}
        """For each blank, all that a click on it shows."""
        for mine in self._unflagged:
            self._add(self._around(mine), -1)
        for cell in self.targets:
            if cell in self._lone:
                self._add(self._around(cell), 1)
            elif cell not in self._openings:
                self._add(self._find_opening(cell), 1)

    def click(self, cell: int) -> None:
        self.clicks += 1
        self._open(cell)

    def chord_while_it_pays(self) -> None:
        while self._best_first:
            loss, cell = heapq.heappop(self._best_first)
            if self._savings[cell] == -loss:  # Or else the entry is out of date.
                self._chord(cell)

    def _chord(self, cell: int) -> None:
        if cell in self.covered:
            self.click(cell)
        self.clicks += 1
        for neighbour in self._around(cell):
            if neighbour in self._unflagged:
                self._unflagged.remove(neighbour)
                self.clicks += 1
                self._add(self._around(neighbour), 1)
            elif neighbour in self.covered:
                self._open(neighbour)

    def _open(self, cell: int) -> None:
        opening = self._openings.get(cell, set())
        shown = (opening or {cell}) & self.covered
        self.covered -= shown
        if cell in self._lone:
            self._add(self._around(cell), -1)
        else:
            self._add(opening, -1)
            self._add(shown, 1)

    def _find_opening(self, blank: int) -> set[int]:
        opening, pending = {blank}, [blank]
        while pending:
            self._openings[cell := pending.pop()] = opening
            found = self.covered.intersection(self._around(cell)) - opening
            opening |= found
            pending += found & self._blanks
        return opening

    def _add(self, cells: Iterable[int], saving: int) -> None:
        """Mines, and places off the field, are passed over."""
        savings = self._savings
        for cell in cells:
            if cell in savings:
                savings[cell] += saving
                if savings[cell] >= 0:
                    heapq.heappush(self._best_first, (-savings[cell], cell))

    def _around(self, cell: int) -> list[int]:
        return [cell + step for step in self._steps]
