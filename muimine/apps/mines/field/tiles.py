"""A skin's field tiles, made ready for drawing at one size."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from PIL import Image

from muimine.mines.tiles import Tile
from muimine.mui.geometry import Extent
from muimine.mui.resizing import resized
from muimine.mui.theme.pens import RGB

_DITHER_CONTRAST = 200


class SizedTiles:
    """A skin's field tiles at one size.

    Each tile is resized once, so every cell that shows it is the same to the pixel.
    """

    def __init__(self, strip: Sequence[Image.Image], size: Extent, ground: RGB) -> None:
        self.size, self.ground = size, ground
        under = Image.new("RGBA", strip[0].size, ground)
        self._flat = [Image.alpha_composite(under, tile).convert("RGB") for tile in strip]
        self._pixels: dict[int, bytes] = {}

    def column(self, tiles: Sequence[int]) -> Image.Image:
        """Tiles one below another, which are consecutive in memory and so join without pasting."""
        for tile in set(tiles) - self._pixels.keys():
            self._pixels[tile] = resized(self._flat[tile], self.size).tobytes()
        size = self.size.width, self.size.height * len(tiles)
        return Image.frombytes("RGB", size, b"".join(map(self._pixels.__getitem__, tiles)))

    @cached_property
    def cover_colour(self) -> RGB:
        """The average of the middle of a covered cell, or white if that is a dither."""
        tile = self._flat[Tile.COVERED]
        width, height = tile.size
        middle = tile.crop((width // 4, height // 4, width - width // 4, height - height // 4))
        greys = middle.convert("L").tobytes()
        if max(greys) - min(greys) > _DITHER_CONTRAST:
            return 255, 255, 255
        red, green, blue = middle.resize((1, 1), Image.Resampling.BOX).tobytes()
        return red, green, blue
