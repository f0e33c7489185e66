"""Smooth pen strokes, for the pictures that are too large to set out pixel by pixel."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, hypot, radians, sin

from PIL import Image, ImageChops

from art.canvas import Picture, Size, flat

Point = tuple[float, float]
Path = Sequence[Point]


def arc(
    x: float, y: float, across: float, down: float, start: int = 0, end: int = 360
) -> list[Point]:
    """Part of an ellipse round x, y. Angles are degrees clockwise from three o'clock."""
    steps = max(2, abs(end - start) // 20)
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + across * cos(angle), y + down * sin(angle)) for angle in angles]


# On a body 10 wide and 16 tall.
FIGURES: dict[str, list[Path]] = {
    "0": [arc(5, 8, 5, 8)],
    "1": [[(1.5, 3), (5.5, 0), (5.5, 16)], [(1.5, 16), (9.5, 16)]],
    "2": [[*arc(5, 4.3, 4.7, 4.3, 195, 400), (0.3, 16), (10, 16)]],
    "3": [arc(4.8, 3.7, 4.4, 3.7, 205, 450), arc(4.8, 11.7, 5, 4.3, 270, 515)],
    "4": [[(7.5, 16), (7.5, 0), (-0.5, 11.5), (10.5, 11.5)]],
    "5": [[(9, 0), (1.5, 0), *arc(4.7, 11, 5.2, 5, 228, 510)]],
    "6": [arc(5, 11.2, 5, 4.8), arc(7.5, 10.5, 7.5, 10.5, 180, 275)],
    "7": [[(0, 0), (10, 0), (3.5, 16)]],
    "8": [arc(5, 3.6, 4.2, 3.6), arc(5, 11.6, 5, 4.4)],
    "9": [arc(5, 4.8, 5, 4.8), arc(2.5, 5.5, 7.5, 10.5, 0, 95)],
    "-": [[(1, 8), (9, 8)]],
    "?": [[*arc(5, 4, 4.5, 4, 190, 420), (5, 9.3), (5, 10.5)], [(5, 15.9), (5, 16)]],
}


def stroke(
    size: Size, paths: Sequence[Path], width: float, colour: str, blur: float = 1
) -> Picture:
    """Draw paths with a round pen whose edge fades over `blur` pixels."""
    cover = bytearray(size[0] * size[1])
    reach = (width + blur) / 2
    for start, end in (segment for path in paths for segment in pairwise(path)):
        for y in _span(start[1], end[1], reach, size[1]):
            for x in _span(start[0], end[0], reach, size[0]):
                depth = (reach - _distance((x + 0.5, y + 0.5), start, end)) / blur
                cover[y * size[0] + x] = max(cover[y * size[0] + x], min(int(depth * 256), 255))
    picture = flat(size, colour)
    mask = Image.frombytes("L", size, bytes(cover))
    picture.putalpha(ImageChops.multiply(picture.getchannel("A"), mask))
    return picture


def placed(paths: Sequence[Path], x: float, y: float, scale: float = 1) -> list[Path]:
    """Paths enlarged, then moved so that their origin is at x, y."""
    return [[(x + u * scale, y + v * scale) for u, v in path] for path in paths]


def _span(first: float, second: float, reach: float, limit: int) -> range:
    low, high = sorted((first, second))
    return range(max(0, int(low - reach)), min(limit, int(high + reach) + 1))


def _distance(point: Point, start: Point, end: Point) -> float:
    x, y = point[0] - start[0], point[1] - start[1]
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = min(max((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0), 1)
    return hypot(x - along * dx, y - along * dy)
