"""Places and shapes, in pixels from the top left. Angles turn clockwise from three o'clock."""

from __future__ import annotations

import math
from typing import NamedTuple


class Vector(NamedTuple):
    """A place or a direction in a maze, in its pixels."""

    x: float
    y: float

    def towards(self, other: Vector, share: float) -> Vector:
        return Vector(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)

    def along(self, degrees: float, ahead: float, aside: float = 0) -> Vector:
        """The point `ahead` in that direction, and `aside` to the right of it."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return Vector(self.x + ahead * cos - aside * sin, self.y + ahead * sin + aside * cos)

    def seen_from(self, origin: Vector, degrees: float) -> Vector:
        """The reverse of `along`: how far ahead of `origin` this is, and how far aside."""
        return Vector(0, 0).along(-degrees, self.x - origin.x, self.y - origin.y)


class Box(NamedTuple):
    """A rectangle in a maze, in its pixels."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Vector, width: float, height: float) -> Box:
        return cls(centre.x - width / 2, centre.y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Vector:
        return Vector(self.x + self.width / 2, self.y + self.height / 2)

    def corners(self) -> list[Vector]:
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return [Vector(left, top), Vector(right, top), Vector(right, bottom), Vector(left, bottom)]

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, dx: float, dy: float) -> Box:
        return self._replace(x=self.x + dx, y=self.y + dy)

    def holds(self, point: Vector) -> bool:
        return self.x <= point.x <= self.right and self.y <= point.y <= self.bottom

    def overlaps(self, other: Box) -> bool:
        across = -self.width < self.x - other.x < other.width
        return across and -self.height < self.y - other.y < other.height

    def nearest(self, point: Vector) -> Vector:
        return Vector(min(max(point.x, self.x), self.right), min(max(point.y, self.y), self.bottom))

    def distance(self, point: Vector) -> float:
        return math.dist(point, self.nearest(point))

    def pixels(self) -> tuple[int, int, int, int]:
        """The first and last column and row that it covers, as Pillow's drawing wants them."""
        return round(self.x), round(self.y), round(self.right) - 1, round(self.bottom) - 1
