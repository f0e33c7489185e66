"""The field in a review, and the key to its rings."""

from __future__ import annotations

from collections.abc import Callable

from muimine.apps.mines.field.marks import Mark, paint_mark
from muimine.apps.mines.field.view import FieldView
from muimine.content.skins.loaded import Imagery
from muimine.mines.game import Game
from muimine.mines.grid import Cell
from muimine.mui.core.events import Mouse, Press
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits, fixed
from muimine.mui.theme.painter import Painter
from muimine.solver.judging import Guess

PLAYED = Mark.CURSOR


def better_mark(guess: Guess | None) -> Mark:
    """As a hint would ring the cell."""
    return Mark.GUESS if guess and guess.better and guess.better.risk else Mark.SAFE


def guess_marks(guess: Guess) -> dict[Cell, Mark]:
    better = {guess.better.cell: better_mark(guess)} if guess.better else {}
    return better | dict.fromkeys((guess.cell, *guess.doubtful), PLAYED)


class ReviewField(FieldView):
    """A field view that reports the cell that is clicked."""

    def __init__(self, imagery: Imagery, game: Game, clicked: Callable[[Cell], object]) -> None:
        super().__init__(imagery, game)
        self._clicked = clicked

    def press(self, event: Press) -> None:
        if event.button is Mouse.LEFT and (cell := self.cell_at(self.screen.pointer_pixel)):
            self._clicked(cell)


class RingSample(Gadget):
    """A ring by itself, to stand beside the word for what it marks."""

    weight = 0

    def __init__(self, imagery: Imagery, mark: Mark) -> None:
        self._colours = imagery.rings
        self._mark = mark

    def show(self, mark: Mark) -> None:
        if mark is not self._mark:
            self._mark = mark
            self.redraw()

    def measure(self) -> Limits:
        return Limits(*[fixed(max(12, self.font.height))] * 2)

    def draw(self, painter: Painter) -> None:
        paint_mark(painter, self._mark, self.inner.inset(1, 1), self._colours)
