"""What stands in a maze. Where a thing is depends on the time and on nothing else."""

from __future__ import annotations

import math
from typing import NamedTuple, Protocol

from muimine.apps.cursormaze.geometry import Box, Vector

_ARC_DEGREES = 6  # Fine enough that the longest beam's arc is under a pixel from true.


class Thing(Protocol):
    """Anything in a maze that can be touched."""

    @property
    def top_speed(self) -> float:
        """No part of it moves faster than this many pixels a second."""

    def distance(self, point: Vector, time: float) -> float:
        """How far `point` is from it: 0 or less when they touch."""

    def outline(self, time: float, margin: float = 0) -> list[Vector]:
        """A polygon around everything that is within `margin` of it."""


class Block(NamedTuple):
    """A wall, or the exit."""

    box: Box

    @property
    def top_speed(self) -> float:
        return 0

    def distance(self, point: Vector, time: float) -> float:
        return self.box.distance(point)

    def outline(self, time: float, margin: float = 0) -> list[Vector]:
        return self.box.grown(margin).corners()


class Disc(NamedTuple):
    """A tower, or the trap."""

    centre: Vector
    radius: float

    @property
    def top_speed(self) -> float:
        return 0

    def distance(self, point: Vector, time: float) -> float:
        return math.dist(point, self.centre) - self.radius

    def outline(self, time: float, margin: float = 0) -> list[Vector]:
        return _arc(self.centre, self.radius + margin, 0, 360)


class Beam(NamedTuple):
    """The cone of light that a tower sweeps over the floor and the walls alike."""

    tower: Disc
    reach: float
    spread: float
    angle: float
    speed: float

    @property
    def top_speed(self) -> float:
        return abs(math.radians(self.speed)) * self.reach

    def heading(self, time: float) -> float:
        return self.angle + self.speed * time

    def distance(self, point: Vector, time: float) -> float:
        ahead, aside = point.seen_from(self.tower.centre, self.heading(time))
        # The cone is symmetrical, so only its right-hand edge need be considered.
        along, beyond = Vector(ahead, abs(aside)).seen_from(Vector(0, 0), self.spread / 2)
        if math.atan2(abs(aside), ahead) <= math.radians(self.spread / 2):
            return math.hypot(ahead, aside) - self.reach
        return math.hypot(along - min(max(along, 0), self.reach), beyond)

    def outline(self, time: float, margin: float = 0) -> list[Vector]:
        centre, reach = self.tower.centre, self.reach + margin
        left, right = self.heading(time) - self.spread / 2, self.heading(time) + self.spread / 2
        return [
            centre.along(left, -margin, -margin),
            centre.along(left, reach, -margin),
            *_arc(centre, reach, left, right),
            centre.along(right, reach, margin),
            centre.along(right, -margin, margin),
        ]


class Spinner(NamedTuple):
    """A bar that turns about its middle, from the time `since`."""

    centre: Vector
    length: float
    width: float
    angle: float
    speed: float
    since: float = math.inf

    @property
    def top_speed(self) -> float:
        return abs(math.radians(self.speed)) * math.hypot(self.length, self.width) / 2

    def heading(self, time: float) -> float:
        return self.angle + self.speed * max(time - self.since, 0)

    def distance(self, point: Vector, time: float) -> float:
        return self._bar().distance(point.seen_from(self.centre, self.heading(time)))

    def outline(self, time: float, margin: float = 0) -> list[Vector]:
        corners = self._bar().grown(margin).corners()
        return [self.centre.along(self.heading(time), *corner) for corner in corners]

    def sprung(self, time: float) -> Spinner:
        return self._replace(since=min(self.since, time))

    def _bar(self) -> Box:
        return Box.around(Vector(0, 0), self.length, self.width)


class SlidingBlock(NamedTuple):
    """A box that travels at `dx`, `dy` pixels a second and bounces inside `within`."""

    box: Box
    dx: float
    dy: float
    within: Box

    @property
    def top_speed(self) -> float:
        return math.hypot(self.dx, self.dy)

    def at(self, time: float) -> Box:
        box, room = self.box, self.within
        return box._replace(
            x=_bounced(box.x + self.dx * time, room.x, room.right - box.width),
            y=_bounced(box.y + self.dy * time, room.y, room.bottom - box.height),
        )

    def distance(self, point: Vector, time: float) -> float:
        return self.at(time).distance(point)

    def outline(self, time: float, margin: float = 0) -> list[Vector]:
        return self.at(time).grown(margin).corners()


def _bounced(place: float, low: float, high: float) -> float:
    span = high - low
    return high - abs((place - low) % (2 * span) - span) if span > 0 else low


def _arc(centre: Vector, radius: float, first: float, last: float) -> list[Vector]:
    steps = math.ceil((last - first) / _ARC_DEGREES)
    return [centre.along(first + (last - first) * n / steps, radius) for n in range(steps + 1)]
