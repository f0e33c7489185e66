"""A gadget that shows a field, or as much of one as fits. Only cells that change are repainted."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, Self

from PIL import Image

from muimine.desktop import field_marks
from muimine.desktop.field_marks import Mark
from muimine.mines.game import Game
from muimine.mines.grid import Cell
from muimine.mines.record import TRAIL_UNITS
from muimine.mines.tiles import Tile, tile_rows
from muimine.mui.events import Wheel
from muimine.mui.frames import Frame
from muimine.mui.gadget import Gadget
from muimine.mui.geometry import Extent, Point, Rect, clamp
from muimine.mui.layout import Limits, Span
from muimine.mui.painter import Painter
from muimine.mui.pens import Colour

if TYPE_CHECKING:
    from muimine.solver import Analysis

_WHEEL_CELLS = 3
_FEWEST_CELLS = 2
_DITHER_CONTRAST = 200
_UNDECIDED = (Tile.COVERED, Tile.QUERY)


class Scene(NamedTuple):
    game: Game
    pressed: Sequence[Cell] = ()
    marks: Mapping[Cell, Mark] = MappingProxyType({})
    odds: Analysis | None = None


class FieldView(Gadget):
    frame = Frame.WELL

    def __init__(self, tiles: Sequence[Image.Image], game: Game) -> None:
        self.scene = Scene(game)
        self.corner = Cell(0, 0)
        """The top left cell of those in view."""
        self._strip = tiles
        self._flattened: tuple[Colour, Extent, list[bytes]] | None = None
        self._rows: list[bytearray] = []
        self.magnification = 1
        self.scrolled: Callable[[], None] = lambda: None

    @property
    def tile(self) -> Extent:
        return Extent(*(side * self.magnification for side in self._strip[0].size))

    @property
    def cells(self) -> Extent:
        return Extent(self.scene.game.grid.width, self.scene.game.grid.height)

    @property
    def in_view(self) -> Extent:
        """A cell that is larger than the room counts, and shows as far as it can."""
        sides = zip(self.inner.extent, self.tile, strict=True)
        return Extent(*(max(1, room // side) if room > 0 else 0 for room, side in sides))

    def inherit(self, old: Self) -> None:
        if old.cells == self.cells:
            self.corner = old.corner

    def measure(self) -> Limits:
        sides = zip(self.cells, self.tile, strict=True)
        return Limits(
            *(Span(min(n, _FEWEST_CELLS) * side, n * side, n * side) for n, side in sides)
        )

    def place(self, rect: Rect) -> None:
        """Shrinks to a whole number of cells."""
        self.rect = rect
        sides = zip(self.inner.extent, self.tile, strict=True)
        spare = (room % side if room > side else 0 for room, side in sides)
        self.rect = rect.trimmed(0, 0, *spare)
        self.scroll_to(self.corner)

    def show(self, scene: Scene) -> None:
        """The game must be of the same width and height as before."""
        before, self.scene = self.scene, scene
        if scene.game is not before.game or scene.pressed != before.pressed:
            self._update_rows()
        if scene.odds is not before.odds:
            self.redraw()
        for cell, _ in scene.marks.items() ^ before.marks.items():
            self.redraw(field_marks.reach(self.cell_rect(cell)) & self.rect)

    def scroll_to(self, corner: Cell) -> None:
        limits = zip(corner, self.cells, self.in_view, strict=True)
        self.corner = Cell(*(clamp(at, 0, total - shown) for at, total, shown in limits))
        self._rows = self._visible_rows()
        self.redraw()
        self.scrolled()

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

    def cell_at(self, point: Point) -> Cell | None:
        x, y = self.units_at(point)
        return Cell(x // TRAIL_UNITS, y // TRAIL_UNITS) if self.inner.holds(point) else None

    def units_at(self, point: Point) -> Point:
        """A point of the screen, in `TRAIL_UNITS` from the field's corner."""
        origin = self.cell_rect(Cell(0, 0))
        return Point(
            (point.x - origin.x) * TRAIL_UNITS // origin.width,
            (point.y - origin.y) * TRAIL_UNITS // origin.height,
        )

    def point_at(self, x: float, y: float) -> Point:
        """The point of the screen that is so many cells from the field's corner."""
        origin = self.cell_rect(Cell(0, 0))
        return Point(origin.x + round(x * origin.width), origin.y + round(y * origin.height))

    def cell_rect(self, cell: Cell) -> Rect:
        inner, (width, height) = self.inner, self.tile
        x, y = cell.x - self.corner.x, cell.y - self.corner.y
        return Rect(inner.x + x * width, inner.y + y * height, width, height)

    def draw(self, painter: Painter) -> None:
        scene, inner, (width, height) = self.scene, self.inner, self.tile
        if part := (painter.clip & inner).moved(-inner.x, -inner.y):
            columns = range(part.x // width, (part.right - 1) // width + 1)
            rows = range(part.y // height, (part.bottom - 1) // height + 1)
            self._draw_tiles(painter.within(inner), columns, rows)
            if scene.odds is not None:
                self._draw_odds(painter, scene.odds, columns, rows)
        painter = painter.within(self.rect)
        for cell, mark in scene.marks.items():
            if field_marks.reach(rect := self.cell_rect(cell)) & painter.clip:
                field_marks.paint_mark(painter, mark, rect)

    def _draw_tiles(self, painter: Painter, columns: range, rows: range) -> None:
        # Tiles stacked in a column are consecutive in memory, so each column is one paste.
        tiles, (width, height) = self._tile_bytes(painter.pens.background), self.tile
        for x in columns:
            pixels = b"".join([tiles[row[x]] for row in self._rows[rows.start : rows.stop]])
            column = Image.frombytes("RGB", (width, height * len(rows)), pixels)
            painter.picture(column, self._view_rect(x, rows.start).origin)

    def _draw_odds(self, painter: Painter, analysis: Analysis, columns: range, rows: range) -> None:
        """The cells that touch no number share one figure, which must not drown the others."""
        cover, shared = self._cover_colour(painter.pens.background), analysis.odds.outside_risk
        for y in rows:
            for x in columns:
                cell, tile = Cell(self.corner.x + x, self.corner.y + y), self._rows[y][x]
                if tile in _UNDECIDED and (chance := analysis.probability(cell)) is not None:
                    quiet = 0 < chance < 1 and chance == shared
                    if not (quiet and tile == Tile.QUERY):
                        place = self.cell_rect(cell)
                        field_marks.paint_odds(painter, chance, place, cover if quiet else None)

    def _cover_colour(self, ground: Colour) -> Colour:
        """The average of the middle of a covered cell, or white if that is a dither."""
        width, height = self.tile
        tile = Image.frombytes("RGB", self.tile, self._tile_bytes(ground)[Tile.COVERED])
        middle = tile.crop((width // 4, height // 4, width - width // 4, height - height // 4))
        greys = middle.convert("L").tobytes()
        if max(greys) - min(greys) > _DITHER_CONTRAST:
            return 255, 255, 255
        red, green, blue = middle.resize((1, 1), Image.Resampling.BOX).tobytes()
        return red, green, blue

    def _tile_bytes(self, ground: Colour) -> list[bytes]:
        if self._flattened is None or self._flattened[:2] != (ground, self.tile):
            under = Image.new("RGBA", self._strip[0].size, ground)
            flat = (Image.alpha_composite(under, tile).convert("RGB") for tile in self._strip)
            sized = (tile.resize(self.tile, Image.Resampling.NEAREST) for tile in flat)
            self._flattened = ground, self.tile, [tile.tobytes() for tile in sized]
        return self._flattened[2]

    def _visible_rows(self) -> list[bytearray]:
        (left, top), (width, height) = self.corner, self.in_view
        if not height:
            return []
        rows = [
            row[left : left + width] for row in tile_rows(self.scene.game, range(top, top + height))
        ]
        for cell in self.scene.pressed:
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
            self.redraw(changed)

    def _view_rect(self, x: int, y: int) -> Rect:
        return self.cell_rect(Cell(self.corner.x + x, self.corner.y + y))
