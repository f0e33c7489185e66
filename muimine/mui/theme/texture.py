"""A background made of a repeated picture."""

from __future__ import annotations

from PIL import Image, ImageOps

from muimine.mui.geometry import Point, Rect
from muimine.mui.resizing import enlarged
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.pens import RGB, mix

_DEPTH = 0.05


class Texture:
    """Paints the backdrop pen, which the black and white of a grey tile darken and lighten."""

    def __init__(self, grey: Image.Image) -> None:
        self._grey = grey
        self._tinted: tuple[RGB, int, Image.Image] | None = None

    def __call__(self, painter: Painter, rect: Rect) -> None:
        tile = self._tile(painter.pens.backdrop, painter.scale)
        fine = painter.within(rect).in_pixels()
        clip = fine.clip
        for y in range(clip.y - clip.y % tile.height, clip.bottom, tile.height):
            for x in range(clip.x - clip.x % tile.width, clip.right, tile.width):
                fine.picture(tile, Point(x, y))

    def _tile(self, pen: RGB, scale: int) -> Image.Image:
        if self._tinted is None or self._tinted[:2] != (pen, scale):
            dark, light = (mix(pen, (end, end, end), _DEPTH) for end in (0, 255))
            tile = ImageOps.colorize(self._grey, dark, light, pen)
            self._tinted = pen, scale, enlarged(tile, scale)
        return self._tinted[2]
