"""A gadget that shows a field, or as much of one as fits. Only cells that change are repainted."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product, starmap
from math import floor
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, Self

from muimine.apps.mines.field import marks as field_marks
from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.field.odds import OddsColours, paint_odds
from muimine.apps.mines.field.tiles import SizedTiles
from muimine.content.skins.loaded import Imagery
from muimine.mines.game import Game
from muimine.mines.grid import Cell
from muimine.mines.tiles import Tile, tile_rows
from muimine.mui.core.events import Wheel
from muimine.mui.core.layout import Limits, Span
from muimine.mui.gadgets.well import Well
from muimine.mui.geometry import Extent, Point, Rect, clamp
from muimine.mui.theme.painter import Painter
from muimine.play.advice import Advice, Shade

if TYPE_CHECKING:
    from muimine.solver import Analysis

_WHEEL_CELLS = 3
_FEWEST_CELLS = 2
_TALLEST_CELL = 4  # In widths. An odd strip must not make tiles that fill the memory.
_MOST_PATCHES = 12
_UNDECIDED = (Tile.COVERED, Tile.QUERY)


class FieldContents(NamedTuple):
    """All that a field view shows: a game, and what is drawn over it."""

    game: Game
    pressed: Sequence[Cell] = ()
    marks: Mapping[Cell, Mark] = MappingProxyType({})
    odds: Analysis | None = None
    shading: Mapping[Cell, Shade] = MappingProxyType({})

    def advising(self, advice: Advice | None) -> FieldContents:
        """With the rings and shading of a piece of advice, or of one of its steps."""
        if advice is None:
            return self
        marks = {**self.marks, **field_marks.advice_marks(advice)}
        return self._replace(marks=marks, shading=advice.shading)


class FieldView(Well):
    """A gadget that shows a minefield, or as much of one as fits.

    Cells, and the places that its methods take and give, are measured in pixels.
    """

    def __init__(self, imagery: Imagery, game: Game) -> None:
        self.contents = FieldContents(game)
        self.corner = Cell(0, 0)
        """The top left cell of those in view."""
        self.in_view = Extent(0, 0)
        """In cells. One that is larger than the room counts, and shows as far as it can."""
        self.drawn_tile = self.tile = Extent(*imagery.field[0].size)
        """The size of a cell in the strip, and on the screen."""
        self.scrolled: Callable[[], None] = lambda: None
        self.imagery = imagery
        self._sized: SizedTiles | None = None
        self._rows: list[bytearray] = []

    @property
    def cells(self) -> Extent:
        return Extent(self.contents.game.grid.width, self.contents.game.grid.height)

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

    def show(self, contents: FieldContents) -> None:
        """The game must be of the same width and height as before."""
        before, self.contents = self.contents, contents
        if contents.game is not before.game or contents.pressed != before.pressed:
            self._update_rows()
        reshaded = contents.shading is not before.shading and (contents.shading or before.shading)
        if contents.odds is not before.odds or reshaded:
            self.redraw()
        for cell, _ in contents.marks.items() ^ before.marks.items():
            self.redraw_pixels(field_marks.reach(self.cell_rect(cell)))

    def tiles_in_view(self, game: Game) -> list[bytearray]:
        """The rows that a game would show here."""
        (left, top), (width, height) = self.corner, self.in_view
        rows = tile_rows(game, range(top, top + height)) if height else []
        return [row[left : left + width] for row in rows]

    def disguise(self, tiles: Iterable[tuple[Cell, int]]) -> None:
        """Show other tiles than the game's in cells that are in view, until it next scrolls."""
        (left, top), changed = self.corner, []
        for (x, y), tile in tiles:
            if (row := self._rows[y - top])[x - left] != tile:
                row[x - left] = tile
                changed.append((x - left, y - top))
        for group in _grouped(changed):
            xs, ys = zip(*group, strict=True)
            first, last = self._view_rect(min(xs), min(ys)), self._view_rect(max(xs), max(ys))
            self.redraw_pixels(first | last)

    def drop_disguises(self) -> None:
        self._update_rows()

    def scroll_to(self, corner: Cell) -> None:
        limits = zip(corner, self.cells, self.in_view, strict=True)
        self.corner = Cell(*(clamp(at, 0, total - shown) for at, total, shown in limits))
        self._rows = self._visible_rows()
        self.redraw()
        self.scrolled()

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

    def draw(self, painter: Painter) -> None:
        contents, shown, (width, height) = self.contents, self.pixels, self.tile
        if part := (painter.clip & shown).moved(-shown.x, -shown.y):
            columns = range(part.x // width, (part.right - 1) // width + 1)
            rows = range(part.y // height, (part.bottom - 1) // height + 1)
            self._draw_cells(painter.within(shown), columns, rows)
        shaded = self._shaded_cells(painter.clip & shown)
        if shaded:
            from muimine.apps.mines.field import shading

            shading.paint_shades(painter.within(shown), shaded)
        for cell, mark in contents.marks.items():
            if field_marks.reach(rect := self.cell_rect(cell)) & painter.clip:
                field_marks.paint_mark(painter, mark, rect, self.imagery.rings)
        if shaded:
            shading.paint_badges(painter.within(shown), shaded, shown)

    def _shaded_cells(self, part: Rect) -> list[tuple[Rect, Shade]]:
        """Those in a part of the view, and the next ones, whose letters may hang over into it."""
        shading = self.contents.shading
        if not (shading and part):
            return []
        (left, top), (right, bottom) = (
            self.place_at(part.origin),
            self.place_at(Point(*part.box[2:])),
        )
        cells = starmap(
            Cell, product(range(int(left), int(right) + 2), range(int(top), int(bottom) + 2))
        )
        rects = ((self.cell_rect(cell), shading[cell]) for cell in cells if cell in shading)
        return [(rect, shade) for rect, shade in rects if rect & self.pixels]

    def _draw_cells(self, painter: Painter, columns: range, rows: range) -> None:
        tiles, ground = self._sized, painter.pens.background
        if tiles is None or (tiles.size, tiles.ground) != (self.tile, ground):
            tiles = self._sized = SizedTiles(self.imagery, self.tile, ground, self.cells.height)
        for x in columns:
            top = Cell(self.corner.x + x, self.corner.y + rows.start)
            column = tiles.column([row[x] for row in self._rows[rows.start : rows.stop]], top)
            painter.picture(column, self._view_rect(x, rows.start).origin)
        if (analysis := self.contents.odds) is not None:
            self._draw_odds(painter, analysis, product(columns, rows), tiles)

    def _draw_odds(
        self,
        painter: Painter,
        analysis: Analysis,
        places: Iterable[tuple[int, int]],
        tiles: SizedTiles,
    ) -> None:
        """The cells that touch no number share one figure, which must not drown the others."""
        shared, colours = analysis.odds.outside_risk, OddsColours(**self.imagery.odds)
        for x, y in places:
            cell, tile = Cell(self.corner.x + x, self.corner.y + y), self._rows[y][x]
            if cell in self.contents.shading:
                continue
            if tile in _UNDECIDED and (chance := analysis.probability(cell)) is not None:
                quiet = 0 < chance < 1 and chance == shared
                if not (quiet and tile == Tile.QUERY):
                    cover = tiles.cover_colour(cell) if quiet else None
                    paint_odds(painter, chance, self._view_rect(x, y), colours, cover)

    def _size_of(self, cells: Extent) -> Extent:
        return Extent(cells.width * self.tile.width, cells.height * self.tile.height)

    def _cells_within(self, room: Extent) -> Extent:
        inside = Rect(0, 0, *room).inset(1, 1).extent.in_pixels(self.screen.scale)
        sides = zip(inside, self.tile, self.cells, strict=True)
        return Extent(*(clamp(pixels // side, pixels > 0, total) for pixels, side, total in sides))

    def _visible_rows(self) -> list[bytearray]:
        (left, top), (width, height) = self.corner, self.in_view
        rows = self.tiles_in_view(self.contents.game)
        for cell in self.contents.pressed:
            x, y = cell.x - left, cell.y - top
            if 0 <= x < width and 0 <= y < height and rows[y][x] in _UNDECIDED:
                rows[y][x] = Tile.PRESSED
        return rows

    def _update_rows(self) -> None:
        before, self._rows = self._rows, self._visible_rows()
        changed: Rect | None = None
        for y, (old, new) in enumerate(zip(before, self._rows, strict=True)):
            if old != new:
                places = [x for x in range(len(new)) if old[x] != new[x]]
                run = self._view_rect(places[0], y) | self._view_rect(places[-1], y)
                changed = changed | run if changed else run
        if changed:
            self.redraw_pixels(changed)

    def _view_rect(self, x: int, y: int) -> Rect:
        """The cell that is so many columns and rows into the view."""
        (left, top, _, _), (width, height) = self.inner.in_pixels(self.screen.scale), self.tile
        return Rect(left + x * width, top + y * height, width, height)


def _grouped(places: list[tuple[int, int]]) -> list[list[tuple[int, int]]]:
    """In so few groups, from left to right, that the screen will repaint each by itself."""
    places, size = sorted(places), len(places) // _MOST_PATCHES + 1
    return [places[first : first + size] for first in range(0, len(places), size)]
