"""The whole game, with no window: which scene is showing, and what the player's input does."""

from __future__ import annotations

import math
from collections.abc import Sequence
from enum import Enum, auto

from muimine.apps.cursormaze.attempt import Attempt, Phase
from muimine.apps.cursormaze.course import Course
from muimine.apps.cursormaze.geometry import Vector
from muimine.apps.cursormaze.run import Ending
from muimine.apps.cursormaze.scenes import BAR_HEIGHT, STAGE, Title, Victory
from muimine.store.store import Store

_STORED_AS = "cursormaze"
_CREEPING_SHARE = 0.4  # of the full speed


class ButtonAction(Enum):
    """What a button on Cursor Maze's stage does."""

    START = auto()
    RETRY = auto()
    CONTINUE = auto()
    NEXT_COURSE = auto()
    MENU = auto()


class MazeGame:
    """Cursor Maze as a whole: the course, the scene that is showing, and the best times.

    Places are on the stage, and `now` is a reading in seconds of a steady clock.
    """

    def __init__(self, course: Course, store: Store, now: float) -> None:
        self._store = store
        self._arrows: set[Vector] = set()
        self._creeping = False
        self.pointer: Vector | None = None
        self.courses: Sequence[Course] = [course]
        """All that can be chosen, from the easiest."""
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

    @property
    def next_course(self) -> Course | None:
        """The one to offer after a win: the next that is unfinished, or else simply the next."""
        later = self.courses[self.courses.index(self.course) + 1 :]
        return first_unfinished(later, self._store) if later else None

    def choose(self, course: Course, now: float) -> None:
        self.course = course
        self.best_times = _stored_times(self.course, self._store)
        if not isinstance(self.scene, Title):
            self.scene = Title(now)

    def begin(self, start: int) -> None:
        """Try from a start point, counted from 0. A slip of the finger ends no run."""
        if 0 <= start < len(self.course.starts) and not self.running:
            self.scene = Attempt(self.course, start)

    def act(self, action: ButtonAction, now: float) -> None:
        scene = self.scene
        if action is ButtonAction.MENU:
            self.scene = Title(now)
        elif (
            action is ButtonAction.NEXT_COURSE and isinstance(scene, Victory) and scene.next_course
        ):
            self.choose(scene.next_course, now)
        elif action is ButtonAction.CONTINUE and isinstance(scene, Attempt):
            scene.resume()
        else:
            self.begin(0 if isinstance(scene, Title) else scene.start)

    def pad_at(self, place: Vector) -> int | None:
        """The start point that a click there would choose."""
        scene = self.scene
        if isinstance(scene, Attempt) and (scene.phase is Phase.OVER or not scene.begun):
            for start, pad in enumerate(self.course.pads):
                if pad.holds(_in_maze(place)):
                    return start
        return None

    def point(self, place: Vector, now: float) -> None:
        self.pointer = place
        if isinstance(self.scene, Attempt):
            self.scene.point(_in_maze(place), now)
            self._notice_escape(now)

    def lose_pointer(self, now: float) -> None:
        """It has gone, we know not where. Whichever way that was, it led through the fence."""
        if self.pointer:
            x, y = self.pointer
            ways_out = (
                Vector(-1, y),
                Vector(STAGE.right, y),
                Vector(x, -1),
                Vector(x, STAGE.bottom),
            )
            self.point(min(ways_out, key=lambda way: math.dist(way, (x, y))), now)
        self.pointer = None

    def arrow(self, direction: Vector, held: bool, now: float) -> None:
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
            self.scene.steer(Vector(x * scale, y * scale), now)
            self._notice_escape(now)

    def _notice_escape(self, now: float) -> None:
        scene = self.scene
        if isinstance(scene, Attempt) and scene.run.ending is Ending.ESCAPED:
            ms = round(scene.run.time * 1000)
            is_best = self._store.offer_maze_result(
                _STORED_AS, self.course.key, str(scene.start + 1), ms
            )
            self.best_times = _stored_times(self.course, self._store)
            self.scene = Victory(now, scene.start, ms / 1000, is_best, self.next_course)


def first_unfinished(courses: Sequence[Course], store: Store) -> Course:
    """The first that has not been escaped from, by any start point, or else simply the first."""
    unfinished = (one for one in courses if set(_stored_times(one, store)) == {None})
    return next(unfinished, courses[0])


def _stored_times(course: Course, store: Store) -> list[float | None]:
    numbers = range(1, len(course.starts) + 1)
    results = (store.maze_best(_STORED_AS, course.key, str(n)) for n in numbers)
    return [result.ms / 1000 if result else None for result in results]


def _in_maze(place: Vector) -> Vector:
    return Vector(place.x, place.y - BAR_HEIGHT)
