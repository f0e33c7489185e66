"""One try at a course: when the clock runs, and how the pointer and the keys become moves.

`now` is always a reading in seconds of a clock that never goes back.
"""

from __future__ import annotations

import math
from enum import Enum, auto

from muimine.apps.cursormaze.course import Course
from muimine.apps.cursormaze.geometry import Vector
from muimine.apps.cursormaze.run import Run

KEY_SPEED = 100  # pixels a second
SETTLING = 0.5  # The pointer rests this long before the clock starts: passing over is not enough.
RETURN_RADIUS = 5
_STILL = Vector(0, 0)


class Phase(Enum):
    """Whether an attempt's clock has started, is running, or has stopped."""

    WAITING = auto()  # for the pointer to reach the pad, or the place where the run was paused
    RUNNING = auto()
    PAUSED = auto()
    OVER = auto()


class Attempt:
    """One try at a course, from one start point, by pointer or by keys."""

    def __init__(self, course: Course, start: int) -> None:
        self.start = start
        self.run = Run(course, course.starts[start])
        self.phase = Phase.WAITING
        self.begun = False
        self.by_keys = False
        self.arrived: float | None = None  # when the waiting pointer came to the right place
        self._pointer = self.run.place
        self._velocity = _STILL
        self._zero = 0.0  # the `now` at which the run's own clock would have read 0

    def point(self, place: Vector, now: float) -> None:
        if self.phase is Phase.WAITING:
            self.advance(now)
        self._pointer = place
        if self.phase is Phase.WAITING:
            if not self._in_position(place):
                self.arrived = None
            elif self.arrived is None:
                self.arrived = now
        # Knocking the mouse must not end a run that is being steered by keys.
        elif self.phase is Phase.RUNNING and not self.by_keys:
            self._move(place, now - self._zero)

    def steer(self, direction: Vector, now: float) -> None:
        """The keys are now held in `direction`: (0, 0) for none, length 1 for full speed."""
        self.advance(now)
        self._velocity = Vector(direction.x * KEY_SPEED, direction.y * KEY_SPEED)
        if self.phase is Phase.WAITING and direction != _STILL:
            self._go(now, by_keys=True)

    def advance(self, now: float) -> None:
        if self.arrived is not None and now - self.arrived >= SETTLING:
            self._take_up_pointer(now)
        if self.phase is Phase.RUNNING:
            time, (x, y) = now - self._zero, self.run.place
            held = time - self.run.time if self.by_keys else 0
            self._move(Vector(x + self._velocity.x * held, y + self._velocity.y * held), time)

    def pause(self, now: float) -> None:
        self.arrived = None
        self.advance(now)
        if self.phase is Phase.RUNNING:
            self.phase = Phase.PAUSED

    def resume(self) -> None:
        if self.phase is Phase.PAUSED:
            self.phase = Phase.WAITING

    def _in_position(self, place: Vector) -> bool:
        if not self.begun:
            return self.run.course.pads[self.start].holds(place)
        close = math.dist(place, self.run.place) <= RETURN_RADIUS
        return close and self.run.moved(place, self.run.time).ending is None

    def _take_up_pointer(self, now: float) -> None:
        if self.begun:
            # The last few pixels are paid for, or a run made of pauses would take no time.
            walk = math.dist(self._pointer, self.run.place) / KEY_SPEED
            self.run = self.run.moved(self._pointer, self.run.time + walk)
        else:
            self.run = self.run._replace(place=self._pointer)
        self._go(now, by_keys=False)

    def _go(self, now: float, by_keys: bool) -> None:
        self.phase, self.begun, self.by_keys, self.arrived = Phase.RUNNING, True, by_keys, None
        self._zero = now - self.run.time

    def _move(self, place: Vector, time: float) -> None:
        self.run = self.run.moved(place, time)
        if self.run.ending:
            self.phase = Phase.OVER
