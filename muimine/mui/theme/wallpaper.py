"""A picture as a background."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from PIL import Image, ImageOps

from muimine.mui.geometry import Extent, Point, Rect
from muimine.mui.resizing import resized
from muimine.mui.theme.pens import RGB

if TYPE_CHECKING:
    from muimine.mui.theme.painter import Painter

_LEAST_TILE = 128  # A tiny pattern is repeated up to this first, or painting it would be slow.


class Fit(StrEnum):
    """How a picture covers an area of another size."""

    TILE = "tile"
    CENTRE = "centre"
    FILL = "fill"


class Wallpaper:
    """An RGBA picture for the backdrop or for windows. A pen shows through it and around it."""

    def __init__(self, image: Image.Image, fit: Fit) -> None:
        self.image = image
        self.fit = fit
        # Each is kept for this picture alone, and goes when it does.
        self._flat = lru_cache(maxsize=1)(self._flatten)
        self._filled = lru_cache(maxsize=4)(self._fill)
        self._grounds: dict[RGB, Callable[[Painter, Rect], None]] = {}

    def over(self, pen: RGB) -> Callable[[Painter, Rect], None]:
        """As a theme's background. It is always the same one, so that like themes are equal."""
        return self._grounds.setdefault(pen, partial(self._paint, pen))

    def average(self, pen: RGB) -> RGB:
        red, green, blue = self._flat(pen).resize((1, 1), Image.Resampling.BOX).tobytes()
        return red, green, blue

    def _paint(self, pen: RGB, painter: Painter, rect: Rect) -> None:
        """The picture is anchored to `rect`, so a part that is repainted alone lines up."""
        painter, image = painter.within(rect), self._flat(pen)
        if not (clip := painter.clip):
            return
        if self.fit is Fit.FILL:
            pixels = rect.in_pixels(painter.scale)
            painter.in_pixels().picture(self._filled(pen, pixels.extent), pixels.origin)
        elif self.fit is Fit.CENTRE:
            painter.fill(rect, pen)
            painter.picture(image, rect.middle(*image.size).origin)
        else:
            for y in range(clip.y - (clip.y - rect.y) % image.height, clip.bottom, image.height):
                for x in range(clip.x - (clip.x - rect.x) % image.width, clip.right, image.width):
                    painter.picture(image, Point(x, y))

    def _flatten(self, pen: RGB) -> Image.Image:
        width, height = self.image.size
        across, down = (
            -(-_LEAST_TILE // side) if self.fit is Fit.TILE else 1 for side in (width, height)
        )
        flat = Image.new("RGB", (width * across, height * down), pen)
        for n in range(across * down):
            flat.paste(self.image, (n % across * width, n // across * height), self.image)
        return flat

    def _fill(self, pen: RGB, extent: Extent) -> Image.Image:
        """Cropped to the area's shape. Pixel art that is much enlarged stays sharp."""
        flat = self._flat(pen)
        zoom = max(extent.width / flat.width, extent.height / flat.height)
        if zoom < 2:
            return ImageOps.fit(flat, extent, Image.Resampling.BILINEAR)
        shown = Rect(0, 0, *flat.size).middle(*(max(1, round(side / zoom)) for side in extent))
        return resized(flat.crop(shown.box), extent)
