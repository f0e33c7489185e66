"""What lies behind the windows: a pattern, and icons down the left."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from muimine.mui import font
from muimine.mui.geometry import Axis, Point, Rect
from muimine.mui.painter import Align, Painter
from muimine.mui.pens import Colour, make_pens, mix
from muimine.mui.resizing import enlarged
from muimine.mui.text import LINE, wrap

_COLUMN = 72
_SPACING = 14
_TEXTURE_DEPTH = 0.05


class Icon(NamedTuple):
    image: Image.Image
    label: str
    open: Callable[[], object]


class Backdrop:
    """`texture` is a grey tile whose black and white darken and lighten the backdrop pen."""

    def __init__(self, texture: Image.Image | None = None, icons: Sequence[Icon] = ()) -> None:
        self._texture = texture or Image.new("L", (64, 64), 128)
        self._tile: tuple[Colour, int, Image.Image] | None = None
        self.icons = icons
        self.selected: Icon | None = None

    def places(self, room: Rect) -> list[Rect]:
        """Where each icon lies, its label included."""
        labels = [_lines(icon) for icon in self.icons]
        width = max([_COLUMN, *(font.text_width(line) + 8 for lines in labels for line in lines)])
        places, y = [], room.y + _SPACING
        for icon, lines in zip(self.icons, labels, strict=True):
            places.append(Rect(room.x, y, width, icon.image.height + 2 + len(lines) * LINE))
            y = places[-1].bottom + _SPACING
        return places

    def icon_at(self, point: Point, room: Rect) -> Icon | None:
        places = zip(self.icons, self.places(room), strict=True)
        return next((icon for icon, place in places if place.holds(point)), None)

    def paint(self, painter: Painter, room: Rect) -> None:
        tile, fine = self._tinted(painter.pens.backdrop, painter.scale), painter.in_pixels()
        clip = fine.clip
        for y in range(clip.y - clip.y % tile.height, clip.bottom, tile.height):
            for x in range(clip.x - clip.x % tile.width, clip.right, tile.width):
                fine.picture(tile, Point(x, y))
        for icon, place in zip(self.icons, self.places(room), strict=True):
            if place & painter.clip:
                self._paint_icon(painter, icon, place)

    def _paint_icon(self, painter: Painter, icon: Icon, place: Rect) -> None:
        picture = place.band(Axis.DOWN, 0, icon.image.height).middle(*icon.image.size)
        painter.picture(icon.image, picture.origin)
        if icon is self.selected:
            painter.stencil(
                icon.image.getchannel("A").point(lambda a: a // 2),
                picture.origin,
                painter.pens.fill,
            )
        ink = make_pens({"background": painter.pens.backdrop}).text
        for n, line in enumerate(_lines(icon)):
            row = place.band(Axis.DOWN, picture.height + 2 + n * LINE, LINE)
            painter.text(line, row, Align.CENTRE, ink)

    def _tinted(self, pen: Colour, scale: int) -> Image.Image:
        if self._tile is None or self._tile[:2] != (pen, scale):
            dark, light = (mix(pen, (end, end, end), _TEXTURE_DEPTH) for end in (0, 255))
            tinted = ImageOps.colorize(self._texture, dark, light, pen)
            self._tile = pen, scale, enlarged(tinted, scale)
        return self._tile[2]


def _lines(icon: Icon) -> list[str]:
    return wrap(icon.label, max(_COLUMN, *map(font.text_width, icon.label.split(" "))))
