"""The pointer. It is drawn on the canvas, so at any scale its hotspot is where a click lands."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from PIL import Image

from muimine.mui.geometry import Point, Rect
from muimine.mui.resizing import enlarged
from muimine.mui.theme.pens import RGB

_INKS = {"#": (0, 0, 0), "r": (238, 68, 68), "c": (238, 238, 204)}
_ARROW = """
    cc#............
    #rcc#..........
    #rrrcc#........
    .#rrrrcc#......
    .#rrrrrrcc#....
    ..#rrrrrrrcc#..
    ..#rrrrrrr###..
    ...#rrrrrc#....
    ...#rrrrrrc#...
    ....#rr#rrrc#..
    ....#r#.#rrrc#.
    .....##..#rrrc#
    ..........#rr#.
    ...........##..
"""


class Pointer(NamedTuple):
    """The mouse pointer's RGBA picture, and the place in it that points. Both are in units."""

    image: Image.Image
    hotspot: Point = Point(0, 0)

    def pixels(self, at: Point, scale: int) -> Rect:
        """What it covers while it points at a pixel."""
        x, y = self.hotspot
        return Rect(-x, -y, *self.image.size).in_pixels(scale).moved(*at)


def drawn_pointer(drawing: str, inks: Mapping[str, RGB]) -> Image.Image:
    """The picture of a drawing in text. A character that has no ink is clear."""
    rows, colours = drawing.split(), {char: bytes((*ink, 255)) for char, ink in inks.items()}
    pixels = b"".join([colours.get(char, bytes(4)) for row in rows for char in row])
    return Image.frombytes("RGBA", (len(rows[0]), len(rows)), pixels)


@cache
def arrow(scale: int = 1) -> Image.Image:
    """Workbench 3's red arrow, whose tip is at the top left."""
    return enlarged(drawn_pointer(_ARROW, _INKS), scale)
