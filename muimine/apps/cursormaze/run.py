"""The rules: one run through a course, as a series of straight, timed moves.

Collisions are swept in space and time. A move is followed in steps, each too short for the gap
to a thing to close at their combined top speeds, so nothing can be jumped over or slip past.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from muimine.apps.cursormaze.course import Course
from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.apps.cursormaze.things import Spinner, Thing

_TOUCHING = 0.01  # pixels


class Ending(Enum):
    """How a run ended: by escaping, or by what it touched."""

    ESCAPED = auto()
    WALL = auto()
    TOWER = auto()
    LIGHT = auto()
    OBSTACLE = auto()


class Run(NamedTuple):
    """Where the player is in a course, and when. Each move gives a new one."""

    course: Course
    place: Vector
    time: float = 0
    sprung_at: float | None = None
    ending: Ending | None = None

    @property
    def spinners(self) -> Iterable[Spinner]:
        if self.sprung_at is None:
            return self.course.spinners
        return [spinner.sprung(self.sprung_at) for spinner in self.course.spinners]

    def moved(self, place: Vector, time: float) -> Run:
        """The run after a steady move that arrives at `place` at `time`, or ends on the way."""
        if self.ending:
            return self
        time = max(time, self.time)
        share, ending = 1.0, None
        for thing, result in self._endings(place):
            touch = self._first_touch(thing, place, time, share)
            if touch is not None:
                share, ending = touch, result
        if self.course.trap and self.sprung_at is None:
            touch = self._first_touch(self.course.trap, place, time, share)
            if touch is not None:
                # The rest of the move happens in a different maze: one with turning spinners.
                there = self._partway(place, time, touch)
                return there._replace(sprung_at=there.time).moved(place, time)
        if ending:
            return self._partway(place, time, share)._replace(ending=ending)
        return self._replace(place=place, time=time)

    def _endings(self, place: Vector) -> Iterator[tuple[Thing, Ending]]:
        """Whatever could end the run on its way to `place`."""
        course = self.course
        (left, right), (top, bottom) = map(sorted, zip(self.place, place, strict=True))
        swath = Box(left, top, right - left, bottom - top).grown(1)
        yield course.exit, Ending.ESCAPED
        yield from ((wall, Ending.WALL) for wall in course.walls if wall.box.overlaps(swath))
        yield from ((tower, Ending.TOWER) for tower in course.towers)
        yield from ((beam, Ending.LIGHT) for beam in course.beams)
        yield from ((spinner, Ending.OBSTACLE) for spinner in self.spinners)
        yield from ((slider, Ending.OBSTACLE) for slider in course.sliders)

    def _first_touch(self, thing: Thing, place: Vector, time: float, limit: float) -> float | None:
        """What share of the move, up to `limit`, is made before it touches `thing`."""
        duration = time - self.time
        closing = math.dist(self.place, place) + thing.top_speed * duration
        share = 0.0
        while share <= limit:
            gap = thing.distance(self.place.towards(place, share), self.time + duration * share)
            if gap <= _TOUCHING:
                return share
            share += gap / closing if closing else math.inf
        return None

    def _partway(self, place: Vector, time: float, share: float) -> Run:
        return self._replace(
            place=self.place.towards(place, share), time=self.time + (time - self.time) * share
        )
