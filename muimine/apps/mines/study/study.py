"""What is being asked about a position, and what is shown and said in answer."""

from __future__ import annotations

from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.field.view import FieldContents
from muimine.background import Background
from muimine.i18n import tr
from muimine.mines.grid import Cell
from muimine.mui.geometry import clamp
from muimine.play.adviser import Adviser
from muimine.play.positions import game_showing
from muimine.solver import Analysis, nearest
from muimine.text import sentences
from muimine.timers import Job


class Study:
    """A position, its odds, and the answer about one cell. It calls `changed` when any changes."""

    def __init__(self, analysis: Analysis, background: Background, changed: Job) -> None:
        self.analysis = analysis
        self.game = game_showing(analysis.position)
        self.showing_odds = True
        self._asked: Cell | None = None
        self._changed = changed
        self._adviser = Adviser(background, changed)

    @property
    def overview(self) -> str:
        # i18n: Above a position. {safe} and {mines} are numbers of cells that logic can settle.
        return tr(
            "Mines in all: {total}. Certainly safe: {safe}. Certainly mines: {mines}.",
            total=self.analysis.position.mines,
            safe=self.analysis.safe.bit_count(),
            mines=self.analysis.mines.bit_count(),
        )

    @property
    def text(self) -> str:
        if shown := self._adviser.shown:
            return shown.text
        invitation = tr("Click the cell that you want explained.")
        if self.analysis.exact:
            return invitation
        caveat = tr("This position is too large to work out exactly, so its odds are estimates.")
        return sentences(invitation, caveat)

    @property
    def contents(self) -> FieldContents:
        """The odds make way for a proof's steps, which they would clutter and give away."""
        adviser = self._adviser
        odds = self.analysis if self.showing_odds and not adviser.step else None
        waiting = {self._asked: Mark.CURSOR} if self._asked and not adviser.advice else {}
        return FieldContents(self.game, marks=waiting, odds=odds).advising(adviser.shown)

    @property
    def cells_to_see(self) -> list[Cell]:
        shown = self._adviser.shown
        return list(filter(None, [shown.focus if shown else self._asked]))

    def show_odds(self, show: bool) -> None:
        self.showing_odds = show
        self._changed()

    def ask_about(self, cell: Cell) -> None:
        """Have any cell explained. Asking about it again puts the answer away."""
        self._begin(None if cell == self._subject else cell)
        if self._asked:
            self._adviser.explain(self.game, cell)

    def ask_beside(self, dx: int, dy: int) -> None:
        """Move on from the cell that is explained, or else begin beside an open one."""
        grid, here = self.game.grid, self._subject
        if here is None:
            frontier = grid.grow(self.game.opened) ^ self.game.opened
            self.ask_about(nearest(grid, frontier or grid.all, Cell(0, 0)))
            return
        there = Cell(clamp(here.x + dx, 0, grid.width - 1), clamp(here.y + dy, 0, grid.height - 1))
        if there != here:
            self.ask_about(there)

    def hint(self) -> None:
        """The easiest step, or else the best guess."""
        self._begin(None)
        self._adviser.hint(self.game)

    @property
    def can_hint(self) -> bool:
        return self.analysis.position.covered != self.analysis.mines & self.game.flagged

    def can_turn(self, steps: int) -> bool:
        advice = self._adviser.advice
        return advice is not None and 0 <= self._adviser.step + steps <= len(advice.steps)

    def turn(self, steps: int) -> None:
        self._adviser.turn(steps)

    def close(self) -> None:
        self._adviser.close()

    @property
    def _subject(self) -> Cell | None:
        advice = self._adviser.advice
        return self._asked or (advice.target if advice else None)

    def _begin(self, cell: Cell | None) -> None:
        """Drop the last answer at once, since the next may be slow to come."""
        self._asked = cell
        self._adviser.follow(self.game, cell=cell)
        self._changed()
