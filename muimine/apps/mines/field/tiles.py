"""A skin's field tiles, made ready for drawing at one size."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache

from PIL import Image

from muimine.content.skins.loaded import Imagery
from muimine.mines.grid import Cell
from muimine.mines.level import MAX_SIDE
from muimine.mines.tiles import DIMMED, Tile, strip_for
from muimine.mui.geometry import Extent
from muimine.mui.resizing import resized
from muimine.mui.theme.pens import RGB

FIRST_FRAME = Tile.OPEN + 9
"""The frames of the explosion are numbered on from the last tile of a strip."""

_DITHER_CONTRAST = 200
_FADE = 0.7
_STRIP_STEP = 256  # A tile's number fits a byte, and that of its strip is counted above it.


class SizedTiles:
    """The tiles of a skin's field strips at one size.

    Each tile is resized once, so every cell that shows it is the same to the pixel.
    """

    def __init__(self, imagery: Imagery, size: Extent, ground: RGB, rows: int) -> None:
        """`rows` is the height of the field."""
        self.size, self.ground = size, ground
        self._imagery = imagery
        self._strips = imagery.field, *imagery.alternates
        self._scattered, self._rows = imagery.scattered, rows
        self._pixels: dict[int, bytes] = {}

    def column(self, tiles: Sequence[int], top: Cell) -> Image.Image:
        """Tiles one below another, which are consecutive in memory and so join without pasting."""
        if len(self._strips) > 1:
            strips = _column_strips(top.x, self._rows, len(self._strips), self._scattered)
            turns = zip(strips[top.y :], tiles, strict=False)
            tiles = [strip * _STRIP_STEP + tile for strip, tile in turns]
        for number in set(tiles) - self._pixels.keys():
            flat = self._flat(*divmod(number, _STRIP_STEP))
            self._pixels[number] = resized(flat, self.size).tobytes()
        size = self.size.width, self.size.height * len(tiles)
        return Image.frombytes("RGB", size, b"".join(map(self._pixels.__getitem__, tiles)))

    def cover_colour(self, cell: Cell) -> RGB:
        """The average of the middle of a cell when it is covered, or white if that is a dither."""
        return self._cover_colours[strip_for(*cell, len(self._strips), self._scattered)]

    @cached_property
    def _cover_colours(self) -> list[RGB]:
        return [_middle_colour(self._flat(n, Tile.COVERED)) for n in range(len(self._strips))]

    @cached_property
    def _explosion(self) -> Sequence[Image.Image]:
        from muimine.apps.mines.field.explosion import explosion_frames

        return explosion_frames(self._imagery)

    def _flat(self, strip: int, tile: int) -> Image.Image:
        tiles = self._strips[strip]
        if tile < FIRST_FRAME:
            picture = tiles[tile]
        elif tile > DIMMED + Tile.OPEN:
            number, blank = self._flat(strip, tile - DIMMED), self._flat(strip, Tile.OPEN)
            return Image.blend(number, blank, _FADE)
        else:
            picture = Image.alpha_composite(tiles[Tile.MINE], self._explosion[tile - FIRST_FRAME])
        under = Image.new("RGBA", picture.size, self.ground)
        return Image.alpha_composite(under, picture).convert("RGB")


@lru_cache(maxsize=MAX_SIDE)
def _column_strips(x: int, rows: int, count: int, scattered: bool) -> bytes:
    """For a whole column, so that scrolling finds it ready."""
    return bytes(strip_for(x, y, count, scattered) for y in range(rows))


def _middle_colour(tile: Image.Image) -> RGB:
    width, height = tile.size
    middle = tile.crop((width // 4, height // 4, width - width // 4, height - height // 4))
    greys = middle.convert("L").tobytes()
    if max(greys) - min(greys) > _DITHER_CONTRAST:
        return 255, 255, 255
    red, green, blue = middle.resize((1, 1), Image.Resampling.BOX).tobytes()
    return red, green, blue
