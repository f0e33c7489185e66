"""The red arrow. It is drawn on the canvas, so at any scale its tip is where a click lands."""

from functools import cache

from PIL import Image

from muimine.mui.resizing import enlarged

_COLOURS = {
    ".": (0, 0, 0, 0),
    "#": (0, 0, 0, 255),
    "r": (238, 68, 68, 255),
    "c": (238, 238, 204, 255),
}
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


@cache
def arrow(scale: int = 1) -> Image.Image:
    rows = _ARROW.split()
    pixels = b"".join(bytes(_COLOURS[char]) for row in rows for char in row)
    return enlarged(Image.frombytes("RGBA", (len(rows[0]), len(rows)), pixels), scale)
