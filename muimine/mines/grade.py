"""How hard the reasoning is that a No Guess board needs."""

from enum import IntEnum


class Grade(IntEnum):
    """What it takes to clear a board. The values are stored in users' databases and game codes.

    A halt is a moment when single numbers and pairs of numbers prove nothing, but more numbers or
    the count of mines do.
    """

    NONE = 0
    """The board was dealt with no grade in mind."""
    EASY = 1
    """Single numbers clear it."""
    MEDIUM = 2
    """It needs pairs of numbers, and has no halt."""
    HARD = 3
    """It has a halt."""
    EVIL = 4
    """It has four halts, or two on a small field."""

    @property
    def word(self) -> str:
        """As in `--grade`, the settings and JSON. It is never translated."""
        return self.name.lower()


GRADES = {grade.word: grade for grade in Grade if grade}
