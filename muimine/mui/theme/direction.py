"""Mirroring the screen for a language that is read from right to left."""

from __future__ import annotations

from enum import Enum

from muimine.mui.geometry import Rect
from muimine.mui.theme.painter import Align

_KEY_STEPS = {"left": -1, "right": 1}


class Direction(Enum):
    """The way that things follow each other across the screen. The value is the sign of that step.

    Everything is worked out as if from left to right, and then passed through one of these.
    Only places change: the light still falls from the top left, and no drawing is turned over.
    """

    LEFT_TO_RIGHT = 1
    RIGHT_TO_LEFT = -1

    def place(self, part: Rect, whole: Rect) -> Rect:
        """Where a part of `whole` really lies. Given that, it answers with the first again."""
        if self is Direction.LEFT_TO_RIGHT:
            return part
        return part._replace(x=whole.x + whole.right - part.right)

    def align(self, align: Align = Align.LEFT) -> Align:
        """The side that text really keeps to. By default, the one where lines begin."""
        return align if self is Direction.LEFT_TO_RIGHT else Align(Align.RIGHT.value - align.value)

    def step(self, key_name: str) -> int:
        """1 for the arrow key that leads onward, -1 for the one that leads back, and else 0."""
        return _KEY_STEPS.get(key_name, 0) * self.value
