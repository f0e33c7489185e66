"""What the Review and Study windows share: a field to ask about, and steps to go through."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from muimine.apps.mines.field.view import FieldContents, FieldView
from muimine.apps.mines.keys.defaults import WAYS, viewing_command
from muimine.mines.grid import Cell
from muimine.mui.core.events import Key
from muimine.mui.core.gadget import Gadget
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.groups import Row
from muimine.workbench.fitted_window import FittedWindow

_STEPS = {"step_back": -1, "step_on": 1}
_ZOOMS = {"zoom_out": -1, "zoom_in": 1}
_LEAST_CELL = 10


class ExplainingWindow(FittedWindow):
    """A window in which a position is explained, not played.

    A subclass gives `move`, `turn` and `can_turn`. Its `build` makes `field` and `step_buttons`.
    """

    field: FieldView
    usual_cell = 28
    """The largest, in units, unless the user zooms."""

    def move(self, dx: int, dy: int) -> None:
        """One of the keys that move the game's cursor has been pressed."""
        raise NotImplementedError

    def turn(self, steps: int) -> None:
        """Go forward or back through the explanation."""
        raise NotImplementedError

    def can_turn(self, steps: int) -> bool:
        raise NotImplementedError

    @property
    def drawn_cell(self) -> int:
        return self.field.drawn_tile.width

    def set_cell(self, cell: int) -> None:
        super().set_cell(cell)
        self.field.set_cell(cell)

    def automatic_cell(self) -> int:
        """A field that would need tiny cells scrolls instead."""
        scale = self.screen.scale
        cell = self.exact_if_near(self.largest_cell(self.room.extent, self.usual_cell * scale))
        return cell if cell >= min(_LEAST_CELL * scale, self.least_easy_cell) else 0

    def step_buttons(self) -> Gadget:
        self._steps = {
            steps: Button(sign, partial(self.turn, steps)).weighing(20)
            for sign, steps in (("<", -1), (">", 1))
        }
        return Row(*self._steps.values()).weighing(40).unmirrored()

    def update(self) -> None:
        super().update()
        for steps, button in self._steps.items():
            button.enable(self.can_turn(steps))

    def key(self, event: Key) -> bool:
        command = viewing_command(event, self.workbench.settings.keys)
        if command in WAYS:
            self.move(*WAYS[command])
        elif command in _STEPS:
            self.turn(_STEPS[command])
        elif command in _ZOOMS and not self.screen.dragging:
            self.zoom_by(_ZOOMS[command])
        else:
            return super().key(event)
        return True

    def show_field(self, contents: FieldContents, cells_to_see: Iterable[Cell]) -> None:
        """On a field that scrolls, those cells are brought into view when the marks change."""
        before = self.field.contents
        self.field.show(contents)
        if contents.marks != before.marks or contents.game is not before.game:
            for cell in cells_to_see:
                self.field.reveal(cell, margin=3)
