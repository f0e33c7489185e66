"""Searching for a way out that a person could follow.

The floor is a grid of points, held as the bits of one integer. At each tick the set of points
that could have been reached spreads by one and loses those that a hazard is near. Whatever the
search finds is then played through the real rules before it is believed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from muimine import progress
from muimine.apps.cursormaze.course import HEIGHT, WIDTH, Course
from muimine.apps.cursormaze.geometry import Vector
from muimine.apps.cursormaze.run import Ending, Run
from muimine.apps.cursormaze.things import Thing

_STEP = 3  # pixels
_TICK = 1 / 30  # seconds, which makes 90 pixels a second
_CLEARANCE = 2  # pixels kept from everything, since no hand is exact
_PATIENCE = round(120 / _TICK)
_TRAP_TRIES = 40
_TICKS_BETWEEN_TRIES = 10
_COLUMNS, _ROWS = WIDTH // _STEP, HEIGHT // _STEP

_Blocked = Callable[[int], int]  # The points that are out of bounds at a tick.


class Route(NamedTuple):
    """A way out of a maze: where to be at each tick."""

    places: list[Vector]

    @property
    def seconds(self) -> float:
        return (len(self.places) - 1) * _TICK

    def moves(self) -> Iterator[tuple[Vector, float]]:
        return ((place, tick * _TICK) for tick, place in enumerate(self.places))

    def played(self, course: Course) -> Run:
        run = Run(course, self.places[0])
        for place, time in self.moves():
            run = run.moved(place, time)
        return run


class Search:
    """Searches one course. What it works out about the hazards serves every start point."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._walls = _near([*course.walls, *course.towers], 0)
        self._exit = _inside(course.exit)
        dormant = [spinner for spinner in course.spinners if spinner.since > 0]
        always = [spinner for spinner in course.spinners if spinner.since == 0]
        moving: list[Thing] = [*course.beams, *course.sliders, *always]
        self._resting = _near([spinner._replace(speed=0) for spinner in dormant], 0)
        woken = [spinner.sprung(0) for spinner in dormant]
        self._moving = cache(lambda tick: _near(moving, tick))
        # The trap springs somewhere between two ticks, so these need a wider berth.
        self._woken = cache(lambda tick: _near(woken, tick, doubt=1.5))

    def routes(self, start: Vector) -> dict[bool, Route | None]:
        """The way out with the trap not sprung and, if it can be reached at all, sprung."""
        with progress.part(0, 0.4):
            routes = {False: self._avoiding_trap(start)}
        with progress.part(0.4, 0.5):
            can_spring = next(self._to_trap(start), None)
        if can_spring:
            with progress.part(0.5, 1):
                routes[True] = self._springing_trap(start)
        return routes

    def _avoiding_trap(self, start: Vector) -> Route | None:
        trap = _near([self._course.trap], 0) if self._course.trap else 0
        steps = self._steps(_bit(start), 0, lambda tick: self._unsprung(tick) | trap, self._exit)
        return self._proven(next(steps, None), sprung=False)

    def _springing_trap(self, start: Vector) -> Route | None:
        """A route that goes to the trap, springs it, and still gets out."""
        # The first moment at which the trap can be reached may be a fatal one to be there.
        for _, there in zip(progress.each(range(_TRAP_TRIES)), self._to_trap(start), strict=False):
            onward = self._from_trap(there[-1], len(there) - 1)
            if onward and (route := self._proven(there + onward[1:], sprung=True)):
                return route
        return None

    def _to_trap(self, start: Vector) -> Iterator[list[int]]:
        trap = _inside(self._course.trap) if self._course.trap else 0
        return self._steps(_bit(start), 0, lambda tick: self._unsprung(tick) | self._exit, trap)

    def _from_trap(self, trap: int, sprung: int) -> list[int] | None:
        def blocked(tick: int) -> int:
            return self._walls | self._moving(tick) | self._woken(tick - sprung)

        return next(self._steps(trap, sprung, blocked, self._exit), None)

    def _unsprung(self, tick: int) -> int:
        return self._walls | self._resting | self._moving(tick)

    def _steps(self, origin: int, first: int, blocked: _Blocked, goal: int) -> Iterator[list[int]]:
        """Ways from `origin` at the tick `first` to `goal`, the quickest first."""
        if not _flood(origin, self._walls) & goal:
            return
        reached, due = [origin & ~blocked(first)], first
        for tick in range(first + 1, _PATIENCE):
            progress.report(tick, _PATIENCE)
            points = _spread(reached[-1]) & ~blocked(tick)
            if points & goal and tick >= due:
                yield _traced(reached, points & goal)
                due = tick + _TICKS_BETWEEN_TRIES
            if not points:
                return
            reached.append(points & ~goal)

    def _proven(self, steps: list[int] | None, sprung: bool) -> Route | None:
        if steps is None:
            return None
        route = Route([_place(bit) for bit in steps])
        run = route.played(self._course)
        as_meant = run.ending is Ending.ESCAPED and (run.sprung_at is not None) == sprung
        return route if as_meant else None


def _spread(points: int) -> int:
    """The fence keeps any point from wrapping round to the next row."""
    return points | points << 1 | points >> 1 | points << _COLUMNS | points >> _COLUMNS


def _flood(points: int, walls: int) -> int:
    everywhere = (1 << _COLUMNS * _ROWS) - 1
    while (wider := points | _spread(points) & everywhere & ~walls) != points:
        points = wider
    return points


def _traced(reached: list[int], arrivals: int) -> list[int]:
    """Walk back through the ticks, standing still wherever that will do."""
    steps = [arrivals & -arrivals]
    for points in reversed(reached):
        choices = steps[-1] & points or _spread(steps[-1]) & points
        steps.append(choices & -choices)
    return steps[::-1]


def _near(things: Iterable[Thing], tick: int, doubt: float = 0.5) -> int:
    """The points that are not safe at `tick`, give or take `doubt` ticks."""
    image = Image.new("1", (WIDTH, HEIGHT))
    for thing in things:
        drift = _STEP / 2 + thing.top_speed * doubt * _TICK if thing.top_speed else 0
        ImageDraw.Draw(image).polygon(thing.outline(tick * _TICK, _CLEARANCE + drift), fill=1)
    grid = image.resize((_COLUMNS, _ROWS), Image.Resampling.NEAREST)
    return int.from_bytes(grid.tobytes("raw", "1;R"), "little")


def _inside(thing: Thing) -> int:
    """Exactly the points that touch a thing which stands still."""
    inside, candidates = 0, _near([thing], 0)
    while bit := candidates & -candidates:
        candidates ^= bit
        if thing.distance(_place(bit), 0) <= 0:
            inside |= bit
    return inside


def _bit(place: Vector) -> int:
    return 1 << int(place.y // _STEP) * _COLUMNS + int(place.x // _STEP)


def _place(bit: int) -> Vector:
    row, column = divmod(bit.bit_length() - 1, _COLUMNS)
    return Vector((column + 0.5) * _STEP, (row + 0.5) * _STEP)
