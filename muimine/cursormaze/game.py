"""The whole game, with no window: which scene is showing, and what the player's input does."""

from __future__ import annotations

import math
from enum import Enum, auto

from muimine.cursormaze.attempt import Attempt, Phase
from muimine.cursormaze.course import Course
from muimine.cursormaze.geometry import Point
from muimine.cursormaze.run import Ending
from muimine.cursormaze.scenes import BAR_HEIGHT, STAGE, Title, Victory
from muimine.store.store import Store

_STORED_AS = "cursormaze"
_CREEPING_SHARE = 0.4  # of the full speed


class Action(Enum):
    START = auto()
    RETRY = auto()
    CONTINUE = auto()
    MENU = auto()


class Game:
    """Places are on the stage, and `now` is a reading in seconds of a steady clock."""

    def __init__(self, course: Course, store: Store, now: float) -> None:
        self._store = store
        self._arrows: set[Point] = set()
        self._creeping = False
        self.pointer: Point | None = None
        self.scene: Title | Attempt | Victory = Title(now)
        self.choose(course, now)

    @property
    def running(self) -> bool:
        return isinstance(self.scene, Attempt) and self.scene.phase is Phase.RUNNING

    @property
    def moving(self) -> bool:
        """Whether anything changes with time alone."""
        scene = self.scene
        return not isinstance(scene, Attempt) or self.running or scene.arrived is not None

    def choose(self, course: Course, now: float) -> None:
        self.course = course
        self.best_times = self._stored_times()
        if not isinstance(self.scene, Title):
            self.scene = Title(now)

    def begin(self, start: int) -> None:
        """Try from a start point, counted from 0. A slip of the finger ends no run."""
        if 0 <= start < len(self.course.starts) and not self.running:
            self.scene = Attempt(self.course, start)

    def act(self, action: Action, now: float) -> None:
        scene = self.scene
        if action is Action.MENU:
            self.scene = Title(now)
        elif action is Action.CONTINUE and isinstance(scene, Attempt):
            scene.resume()
        else:
            self.begin(0 if isinstance(scene, Title) else scene.start)

    def pad_at(self, place: Point) -> int | None:
        """The start point that a click there would choose."""
        scene = self.scene
        if isinstance(scene, Attempt) and (scene.phase is Phase.OVER or not scene.begun):
            for start, pad in enumerate(self.course.pads):
                if pad.holds(_in_maze(place)):
                    return start
        return None

    def point(self, place: Point, now: float) -> None:
        self.pointer = place
        if isinstance(self.scene, Attempt):
            self.scene.point(_in_maze(place), now)
            self._notice_escape(now)

    def lose_pointer(self, now: float) -> None:
        """It has gone, we know not where. Whichever way that was, it led through the fence."""
        if self.pointer:
            x, y = self.pointer
            ways_out = (Point(-1, y), Point(STAGE.right, y), Point(x, -1), Point(x, STAGE.bottom))
            self.point(min(ways_out, key=lambda way: math.dist(way, (x, y))), now)
        self.pointer = None

    def arrow(self, direction: Point, held: bool, now: float) -> None:
        if isinstance(self.scene, Victory) and held:
            self.scene = self.scene.stepped(direction)
        if held == (direction in self._arrows):
            return  # A key that repeats must not start the next try before the player is ready.
        self._arrows ^= {direction}
        if held or self.running:
            self._steer(now)

    def creep(self, slowly: bool, now: float) -> None:
        self._creeping = slowly
        if self.running:
            self._steer(now)

    def pause(self, now: float) -> None:
        if isinstance(self.scene, Attempt):
            self.scene.pause(now)
            self._notice_escape(now)

    def leave(self, now: float) -> None:
        """The player has gone elsewhere, where keys may be let go without our hearing of it."""
        self.pause(now)
        self._arrows.clear()
        self._creeping, self.pointer = False, None

    def advance(self, now: float) -> None:
        if isinstance(self.scene, Attempt):
            self.scene.advance(now)
            self._notice_escape(now)

    def _steer(self, now: float) -> None:
        if isinstance(self.scene, Attempt):
            x, y = sum(arrow.x for arrow in self._arrows), sum(arrow.y for arrow in self._arrows)
            scale = (_CREEPING_SHARE if self._creeping else 1) / (math.hypot(x, y) or 1)
            self.scene.steer(Point(x * scale, y * scale), now)
            self._notice_escape(now)

    def _notice_escape(self, now: float) -> None:
        scene = self.scene
        if isinstance(scene, Attempt) and scene.run.ending is Ending.ESCAPED:
            ms = round(scene.run.time * 1000)
            is_best = self._store.offer_maze_result(
                _STORED_AS, self.course.key, str(scene.start + 1), ms
            )
            self.best_times = self._stored_times()
            self.scene = Victory(now, scene.start, ms / 1000, is_best)

    def _stored_times(self) -> list[float | None]:
        numbers = range(1, len(self.course.starts) + 1)
        results = (self._store.maze_best(_STORED_AS, self.course.key, str(n)) for n in numbers)
        return [result.ms / 1000 if result else None for result in results]


def _in_maze(place: Point) -> Point:
    return Point(place.x, place.y - BAR_HEIGHT)
