"""Where a field's cells lie on the screen: their size, which are in view, and scrolling."""

from __future__ import annotations

from collections.abc import Callable
from math import floor
from typing import Self

from muimine.mines.grid import Cell
from muimine.mui.core.events import Wheel
from muimine.mui.core.layout import Limits, Span
from muimine.mui.gadgets.well import Well
from muimine.mui.geometry import Extent, Point, Rect, clamp

_WHEEL_CELLS = 3
_FEWEST_CELLS = 2
_TALLEST_CELL = 4  # In widths. An odd strip must not make tiles that fill the memory.


class ScrollingCells(Well):
    """A gadget of equal cells, of which it shows as many as fit. A subclass draws them.

    Cells, and the places that its methods take and give, are measured in pixels.
    """

    def __init__(self, cells: Extent, drawn_tile: Extent) -> None:
        self.cells = cells
        self.corner = Cell(0, 0)
        """The top left cell of those in view."""
        self.in_view = Extent(0, 0)
        """In cells. One that is larger than the room counts, and shows as far as it can."""
        self.drawn_tile = self.tile = drawn_tile
        """The size of a cell in the strip, and on the screen."""
        self.scrolled: Callable[[], None] = lambda: None

    @property
    def picture_size(self) -> Extent:
        return self._size_of(self.in_view)

    def set_cell(self, width: int) -> None:
        """Takes effect when it is next placed."""
        height = round(width * self.drawn_tile.height / self.drawn_tile.width)
        self.tile = Extent(width, clamp(height, 1, _TALLEST_CELL * width))

    def inherit(self, old: Self) -> None:
        if old.cells == self.cells:
            self.corner = old.corner

    def measure(self) -> Limits:
        fewest = Extent(*(min(count, _FEWEST_CELLS) for count in self.cells))
        least, whole = (self._size_of(n).in_units(self.screen.scale) for n in (fewest, self.cells))
        return Limits(*map(Span, least, whole, whole))

    def extent_within(self, room: Extent) -> Extent:
        """Its size, in units and with its frame, when it shows as many whole cells as fit."""
        shown = self._size_of(self._cells_within(room)).in_units(self.screen.scale)
        return Extent(*map(min, Rect(0, 0, *shown).inset(-1, -1).extent, room))

    def place(self, rect: Rect) -> None:
        self.rect, self.in_view = rect, self._cells_within(rect.extent)
        self.scroll_to(self.corner)

    def scroll_to(self, corner: Cell) -> None:
        limits = zip(corner, self.cells, self.in_view, strict=True)
        self.corner = Cell(*(clamp(at, 0, total - shown) for at, total, shown in limits))
        self.view_moved()
        self.redraw()
        self.scrolled()

    def view_moved(self) -> None:
        """Called when other cells may have come into view, before they are drawn."""

    def scroll_under(self, pixel: Point, place: tuple[float, float]) -> None:
        """Bring the cell that holds `place` under a pixel, as nearly as the field's edges allow."""
        moves = zip(self.corner, place, self.place_at(pixel), strict=True)
        self.scroll_to(Cell(*(first + floor(wanted) - floor(now) for first, wanted, now in moves)))

    def reveal(self, cell: Cell, margin: int = 1) -> None:
        """Scroll, if need be, until a cell is in view with as much of its margin as will fit."""

        def first_shown(first: int, at: int, shown: int) -> int:
            spare = clamp((shown - 1) // 2, 0, margin)
            return clamp(first, at - shown + 1 + spare, at - spare)

        corner = Cell(*map(first_shown, self.corner, cell, self.in_view))
        if corner != self.corner and self.in_view != self.cells:
            self.scroll_to(corner)

    def wheel(self, event: Wheel) -> bool:
        # A field that scrolls only sideways takes the ordinary wheel for that.
        across, down = event.across, event.down
        if self.in_view.height == self.cells.height:
            across, down = across + down, 0
        self.scroll_to(
            Cell(self.corner.x + across * _WHEEL_CELLS, self.corner.y + down * _WHEEL_CELLS)
        )
        return True

    def cell_at(self, pixel: Point) -> Cell | None:
        return Cell(*map(floor, self.place_at(pixel))) if self.pixels.holds(pixel) else None

    def place_at(self, pixel: Point) -> tuple[float, float]:
        """How many cells from the field's corner a pixel lies."""
        first = self.cell_rect(Cell(0, 0))
        return (pixel.x - first.x) / first.width, (pixel.y - first.y) / first.height

    def pixel_at(self, x: float, y: float) -> Point:
        """The reverse of `place_at`."""
        first = self.cell_rect(Cell(0, 0))
        return Point(first.x + round(x * first.width), first.y + round(y * first.height))

    def cell_rect(self, cell: Cell) -> Rect:
        return self._view_rect(cell.x - self.corner.x, cell.y - self.corner.y)

    def _size_of(self, cells: Extent) -> Extent:
        return Extent(cells.width * self.tile.width, cells.height * self.tile.height)

    def _cells_within(self, room: Extent) -> Extent:
        inside = Rect(0, 0, *room).inset(1, 1).extent.in_pixels(self.screen.scale)
        sides = zip(inside, self.tile, self.cells, strict=True)
        return Extent(*(clamp(pixels // side, pixels > 0, total) for pixels, side, total in sides))

    def _view_rect(self, x: int, y: int) -> Rect:
        """The cell that is so many columns and rows into the view."""
        (left, top, _, _), (width, height) = self.inner.in_pixels(self.screen.scale), self.tile
        return Rect(left + x * width, top + y * height, width, height)
