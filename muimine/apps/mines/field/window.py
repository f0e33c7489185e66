"""What the game's window and the replay's share: a field, two counters and a face, at any size."""

from __future__ import annotations

from collections.abc import Callable

from muimine.apps.mines.field.counters import DigitCounter, FaceButton, zoom_beside
from muimine.apps.mines.field.view import FieldView
from muimine.mui.core.bubbles import NoteSteps
from muimine.mui.geometry import Extent, Rect, clamp
from muimine.play.advice import Advice
from muimine.play.table import Table
from muimine.workbench.application import Application
from muimine.workbench.fitted_window import FittedWindow

_ICON_ROOM = Extent(76, 4)
"""An automatic size leaves this on each side, if it can."""
_ROOM_IN_CELLS = 11
"""The room is at least this many cells each way, for an automatic size and for the counters."""


class FieldWindow(FittedWindow):
    """A window around a minefield. A subclass makes the four gadgets in its `build`."""

    field: FieldView
    mines_left: DigitCounter
    seconds: DigitCounter
    face: FaceButton

    def __init__(self, app: Application, table: Table) -> None:
        super().__init__(app)
        self.table = table

    @property
    def room(self) -> Rect:
        """The foot of the screen is kept for hints."""
        return self.screen.room.trimmed(bottom=self.screen.note_room)

    @property
    def drawn_cell(self) -> int:
        return self.field.drawn_tile.width

    def set_cell(self, cell: int) -> None:
        super().set_cell(cell)
        field = self.field
        field.set_cell(cell)
        # Beside tiny cells the counters stay as legible as text, and beside huge ones in bounds.
        height = clamp(field.tile.height, 16 * self.screen.scale, self._large_cell)
        for gadget in self.mines_left, self.seconds, self.face:
            gadget.zoom = zoom_beside(gadget.drawn_size, field.drawn_tile, height)

    def automatic_cell(self) -> int:
        room, easy = self.room, self.least_easy_cell
        beside_icons = self.largest_cell(room.inset(*_ICON_ROOM).extent, most=self._large_cell)
        if (cell := self.exact_if_near(beside_icons)) >= easy:
            return cell
        # Cells that are a little too small for comfort are better than scrolling.
        whole = self.largest_cell(room.extent, most=easy)
        return max(cell, whole if easy * 3 / 4 <= whole < easy else easy)

    def wish(self) -> Extent:
        """Zooming never resizes the host's window, but a large level or `--cell` may."""
        flag = self.cell_flag
        width, height = self.extent_at(flag.width if flag and flag.exact else self.least_easy_cell)
        return Extent(width, height + self.screen.note_room)

    def zoom_by(self, steps: int) -> None:
        """What is under the pointer stays there, by scrolling or else by moving the window."""
        field, screen = self.field, self.screen
        pointed_at = screen.pointer is not None and field.pixels.holds(screen.pointer_pixel)
        pivot = screen.pointer_pixel if pointed_at else field.pixels.centre
        place = field.place_at(pivot)
        super().zoom_by(steps)
        if pointed_at and self.border.gadgets:
            now, whole = field.pixel_at(*place), field.cells
            dx = (pivot.x - now.x) * (field.in_view.width == whole.width)
            dy = (pivot.y - now.y) * (field.in_view.height == whole.height)
            self.lay_out(self.rect.moved(round(dx / screen.scale), round(dy / screen.scale)))
        field.scroll_under(pivot if pointed_at else field.pixels.centre, place)

    def steps_of(
        self, advice: Advice | None, step: int, turn: Callable[[int], object]
    ) -> NoteSteps | None:
        """The arrows for a note that shows some advice, which keep it off the advice's cells."""
        if not (advice and advice.steps and advice.target):
            return None
        field = self.field
        subject = field.cell_rect(advice.target)
        for number in advice.proof:
            subject |= field.cell_rect(number).inset(-field.tile.width, -field.tile.height)
        subject = (subject & field.pixels).in_units(self.screen.scale)
        return NoteSteps(step, len(advice.steps), turn, subject)

    @property
    def _large_cell(self) -> int:
        return min(self.room.extent) * self.screen.scale // _ROOM_IN_CELLS
