"""What the game's window and the replay's share: a field, two counters and a face, at any size."""

from __future__ import annotations

from muimine.desktop.counters import Counter, FaceButton, zoom_beside
from muimine.desktop.field_view import FieldView
from muimine.desktop.fitted_window import FittedWindow
from muimine.mui.bubbles import NOTE_ROOM
from muimine.mui.geometry import Extent, Rect, clamp

_ICON_ROOM = Extent(76, 4)
"""An automatic size leaves this on each side, if it can."""
_ROOM_IN_CELLS = 11
"""The room is at least this many cells each way, for an automatic size and for the counters."""


class FieldWindow(FittedWindow):
    """A subclass makes the four gadgets in its `build`."""

    field: FieldView
    mines_left: Counter
    seconds: Counter
    face: FaceButton

    @property
    def room(self) -> Rect:
        """The foot of the screen is kept for hints."""
        return self.screen.room.trimmed(bottom=NOTE_ROOM)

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
        room = self.room
        beside_icons = self.largest_cell(room.inset(*_ICON_ROOM).extent)
        cell = self.exact_if_near(min(beside_icons, self._large_cell))
        # Cells that are a little too small for comfort are better than scrolling.
        whole, easy = self.largest_cell(room.extent), self.least_easy_cell
        return max(cell, whole if easy * 3 / 4 <= whole < easy else easy)

    def wish(self) -> Extent:
        """Zooming never resizes the host's window, but a large level or `--cell` may."""
        flag = self.cell_flag
        width, height = self.extent_at(flag.width if flag and flag.exact else self.least_easy_cell)
        return Extent(width, height + NOTE_ROOM)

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

    @property
    def _large_cell(self) -> int:
        return min(self.room.extent) * self.screen.scale // _ROOM_IN_CELLS
