"""Points, extents and rectangles, with y growing downwards.

They are in units, the pixels of the Amiga's screen, unless a name or a docstring says pixels. Those
are the monitor's, of which a unit is `Screen.scale` each way.
"""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple


class Axis(IntEnum):
    """Across or down.

    Also an index into a Point or an Extent, so that one routine serves both directions.
    """

    ACROSS = 0
    DOWN = 1

    @property
    def other(self) -> Axis:
        return Axis(1 - self)


class Point(NamedTuple):
    """A place, from the top left."""

    x: int
    y: int

    def in_units(self, scale: int) -> Point:
        """The unit that holds this pixel."""
        return Point(self.x // scale, self.y // scale)


class Extent(NamedTuple):
    """A width and a height."""

    width: int
    height: int

    def in_pixels(self, scale: int) -> Extent:
        return Extent(self.width * scale, self.height * scale)

    def in_units(self, scale: int) -> Extent:
        """The fewest units that hold so many pixels."""
        return Extent(-(-self.width // scale), -(-self.height // scale))

    def holds(self, other: Extent) -> bool:
        return other.width <= self.width and other.height <= self.height


class Rect(NamedTuple):
    """A rectangle. It is false when it holds no pixel."""

    x: int
    y: int
    width: int
    height: int

    def __bool__(self) -> bool:
        return self.width > 0 and self.height > 0

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def origin(self) -> Point:
        return Point(self.x, self.y)

    @property
    def extent(self) -> Extent:
        return Extent(self.width, self.height)

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width // 2, self.y + self.height // 2)

    @property
    def box(self) -> tuple[int, int, int, int]:
        """As Pillow wants it."""
        return self.x, self.y, self.right, self.bottom

    def holds(self, point: Point) -> bool:
        return self.x <= point.x < self.right and self.y <= point.y < self.bottom

    def covers(self, other: Rect) -> bool:
        return self & other == other

    def __and__(self, other: Rect) -> Rect:
        # Every stroke of paint is clipped here, so it does without calls.
        left, top, width, height = self
        x, y, other_width, other_height = other
        right, bottom = x + other_width, y + other_height
        x, y = left if left > x else x, top if top > y else y
        right = left + width if left + width < right else right
        bottom = top + height if top + height < bottom else bottom
        return Rect(x, y, right - x, bottom - y)

    def __or__(self, other: Rect) -> Rect:
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def in_pixels(self, scale: int) -> Rect:
        x, y, width, height = self
        return Rect(x * scale, y * scale, width * scale, height * scale)

    def in_units(self, scale: int) -> Rect:
        """Every unit that these pixels touch."""
        x, y = self.x // scale, self.y // scale
        return Rect(x, y, -(-self.right // scale) - x, -(-self.bottom // scale) - y)

    def moved(self, dx: int, dy: int) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, dx: int, dy: int) -> Rect:
        return self.trimmed(dx, dy, dx, dy)

    def trimmed(self, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> Rect:
        return Rect(
            self.x + left, self.y + top, self.width - left - right, self.height - top - bottom
        )

    def band(self, axis: Axis, offset: int, length: int) -> Rect:
        """The slice that begins `offset` along `axis`."""
        if axis is Axis.ACROSS:
            return Rect(self.x + offset, self.y, length, self.height)
        return Rect(self.x, self.y + offset, self.width, length)

    def middle(self, width: int, height: int) -> Rect:
        """A rectangle of the given size, centred on this one."""
        return Rect(
            self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height
        )

    def resized(self, width: int, height: int) -> Rect:
        """With the very same `centre`, so that any series of changes leads back to the start."""
        x, y = self.centre
        return Rect(x - width // 2, y - height // 2, width, height)

    def stretched(self, drawn_in: Extent, onto: Rect) -> Rect:
        """Where this part of a drawing lies once the whole drawing is fitted to `onto`."""
        left, right = (round(x * onto.width / drawn_in.width) for x in (self.x, self.right))
        top, bottom = (round(y * onto.height / drawn_in.height) for y in (self.y, self.bottom))
        return Rect(onto.x + left, onto.y + top, right - left, bottom - top)

    def kept_in(self, room: Rect) -> Rect:
        """Moved the least that puts it inside `room`. If it is too big, its top left shows."""
        return self._replace(
            x=clamp(self.x, room.x, room.right - self.width),
            y=clamp(self.y, room.y, room.bottom - self.height),
        )


NOWHERE = Rect(0, 0, 0, 0)


def clamp(value: int, least: int, most: int) -> int:
    """Where the limits cross, `least` wins."""
    return max(least, min(value, most))
