"""A gadget that shows a field, or as much of one as fits. Only cells that change are repainted."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import product, starmap
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from muimine.apps.mines.field import marks as field_marks
from muimine.apps.mines.field.marks import Mark
from muimine.apps.mines.field.odds import OddsColours, paint_odds
from muimine.apps.mines.field.scrolling_cells import ScrollingCells
from muimine.apps.mines.field.tiles import SizedTiles
from muimine.content.skins.loaded import Imagery
from muimine.mines.game import Game
from muimine.mines.grid import Cell
from muimine.mines.tiles import Tile, tile_rows
from muimine.mui.geometry import Extent, Point, Rect
from muimine.mui.theme.painter import Painter
from muimine.play.advice import Advice, Shade

if TYPE_CHECKING:
    from muimine.solver import Analysis

_MOST_PATCHES = 12
_UNDECIDED = (Tile.COVERED, Tile.QUERY)


class FieldContents(NamedTuple):
    """All that a field view shows: a game, and what is drawn over it."""

    game: Game
    pressed: Sequence[Cell] = ()
    marks: Mapping[Cell, Mark] = MappingProxyType({})
    odds: Analysis | None = None
    shading: Mapping[Cell, Shade] = MappingProxyType({})
    dimming: bool = False
    """Whether numbers that need nothing more are faded."""

    def advising(self, advice: Advice | None) -> FieldContents:
        """With the rings and shading of a piece of advice, or of one of its steps."""
        if advice is None:
            return self
        marks = {**self.marks, **field_marks.advice_marks(advice)}
        return self._replace(marks=marks, shading=advice.shading)


class FieldView(ScrollingCells):
    """A gadget that shows a minefield, or as much of one as fits."""

    def __init__(self, imagery: Imagery, game: Game) -> None:
        super().__init__(Extent(game.grid.width, game.grid.height), Extent(*imagery.field[0].size))
        self.contents = FieldContents(game)
        self.imagery = imagery
        self._sized: SizedTiles | None = None
        self._rows: list[bytearray] = []

    def show(self, contents: FieldContents) -> None:
        """The game must be of the same width and height as before."""
        before, self.contents = self.contents, contents
        restyled = (contents.pressed, contents.dimming) != (before.pressed, before.dimming)
        if contents.game is not before.game or restyled:
            self._update_rows()
        reshaded = contents.shading is not before.shading and (contents.shading or before.shading)
        if contents.odds is not before.odds or reshaded:
            self.redraw()
        for cell, _ in contents.marks.items() ^ before.marks.items():
            self.redraw_pixels(field_marks.reach(self.cell_rect(cell)))

    def tiles_in_view(self, game: Game, dimming: bool = False) -> list[bytearray]:
        """The rows that a game would show here."""
        (left, top), (width, height) = self.corner, self.in_view
        rows = tile_rows(game, range(top, top + height), dimming) if height else []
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

    def view_moved(self) -> None:
        self._rows = self._visible_rows()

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

    def _visible_rows(self) -> list[bytearray]:
        (left, top), (width, height) = self.corner, self.in_view
        rows = self.tiles_in_view(self.contents.game, self.contents.dimming)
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


def _grouped(places: list[tuple[int, int]]) -> list[list[tuple[int, int]]]:
    """In so few groups, from left to right, that the screen will repaint each by itself."""
    places, size = sorted(places), len(places) // _MOST_PATCHES + 1
    return [places[first : first + size] for first in range(0, len(places), size)]
