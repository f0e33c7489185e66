"""The stage, and the two scenes that come before and after the maze."""

from __future__ import annotations

from typing import NamedTuple

from muimine.apps.cursormaze import course
from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.apps.cursormaze.things import SlidingBlock

BAR_HEIGHT = 30  # The timer's bar, above the maze.
STAGE = Box(0, 0, course.WIDTH, BAR_HEIGHT + course.HEIGHT)

_BALLOON_STEP = 20
BALLOON_SKIN = Box(0, 0, 40, 48)  # An oval. The string hangs below it, and touches nothing.
_TRAVELLING_WALL = SlidingBlock(Box(0, 150, 24, 180), 130, 0, STAGE)


class Title(NamedTuple):
    """Cursor Maze's title scene, and when it began."""

    since: float


class Victory(NamedTuple):
    """The scene after an escape, with its time and its balloon."""

    since: float
    start: int
    seconds: float
    is_best: bool
    next_course: course.Course | None = None
    balloon: Box = Box(480, 180, 40, 70)

    def wall(self, now: float) -> Box:
        return _TRAVELLING_WALL.at(now - self.since)

    def touching(self, now: float) -> bool:
        skin = BALLOON_SKIN.moved(self.balloon.x, self.balloon.y)
        near, centre = self.wall(now).nearest(skin.centre), skin.centre
        across, down = (near.x - centre.x) / skin.width, (near.y - centre.y) / skin.height
        return across**2 + down**2 <= 0.5**2

    def stepped(self, direction: Vector) -> Victory:
        x, y, width, height = self.balloon
        room = Box(0, 0, STAGE.width - width, STAGE.height - height)
        wanted = Vector(x + direction.x * _BALLOON_STEP, y + direction.y * _BALLOON_STEP)
        return self._replace(balloon=Box(*room.nearest(wanted), width, height))
