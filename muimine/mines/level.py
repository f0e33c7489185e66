"""Sizes of field, the names that people give them, and what makes a list of them unusable."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

MAX_SIDE = 1000


class Size(NamedTuple):
    """A field's width, height and number of mines, which is what a best time belongs to."""

    width: int
    height: int
    mines: int

    @property
    def cells(self) -> int:
        return self.width * self.height

    def __str__(self) -> str:
        return f"{self.width}x{self.height}/{self.mines}"


class Level(NamedTuple):
    """A size of field with a name."""

    name: str
    size: Size


BEGINNER = Size(8, 8, 10)
INTERMEDIATE = Size(16, 16, 40)
EXPERT = Size(30, 16, 99)


class Flaw(Enum):
    """A reason why a level cannot be used."""

    NO_NAME = auto()
    BAD_SIDE = auto()
    BAD_MINES = auto()
    SAME_NAME = auto()
    SAME_SIZE = auto()


class Refusal(NamedTuple):
    """The level at `place` has `flaw`; `twin` is the earlier level that it repeats, if any."""

    place: int
    flaw: Flaw
    twin: Level | None = None


def size_flaw(size: Size) -> Flaw | None:
    if not (1 <= size.width <= MAX_SIDE and 1 <= size.height <= MAX_SIDE):
        return Flaw.BAD_SIDE
    return None if 1 <= size.mines < size.cells else Flaw.BAD_MINES


def first_refusal(levels: Sequence[Level]) -> Refusal | None:
    names: dict[str, Level] = {}
    sizes: dict[Size, Level] = {}
    for place, level in enumerate(levels):
        name = level.name.strip().casefold()
        if not name:
            return Refusal(place, Flaw.NO_NAME)
        if flaw := size_flaw(level.size):
            return Refusal(place, flaw)
        if name in names:
            return Refusal(place, Flaw.SAME_NAME, names[name])
        if level.size in sizes:
            return Refusal(place, Flaw.SAME_SIZE, sizes[level.size])
        names[name] = sizes[level.size] = level
    return None
