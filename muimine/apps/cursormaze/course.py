"""A course: everything that a script says about one maze."""

from __future__ import annotations

from typing import NamedTuple

from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.apps.cursormaze.things import Beam, Block, Disc, SlidingBlock, Spinner

WIDTH = 600
HEIGHT = 300
TRAP_RADIUS = 2.5
_PAD_SIDE = 16
_FENCE = 8

_AREA = Box(0, 0, WIDTH, HEIGHT)
FLOOR = _AREA.grown(-_FENCE)
# Every course has these walls, so that nobody can walk round the outside.
FENCE = (
    Block(Box(0, 0, WIDTH, _FENCE)),
    Block(Box(0, FLOOR.bottom, WIDTH, _FENCE)),
    Block(Box(0, 0, _FENCE, HEIGHT)),
    Block(Box(FLOOR.right, 0, _FENCE, HEIGHT)),
)


class Course(NamedTuple):
    """One maze of Cursor Maze, as its script describes it."""

    name: str
    key: str  # What best times are filed under. It changes whenever the layout does.
    starts: tuple[Vector, ...]
    exit: Block
    walls: tuple[Block, ...] = FENCE
    trap: Disc | None = None
    beams: tuple[Beam, ...] = ()
    spinners: tuple[Spinner, ...] = ()
    sliders: tuple[SlidingBlock, ...] = ()

    @property
    def towers(self) -> list[Disc]:
        return [beam.tower for beam in self.beams]

    @property
    def pads(self) -> list[Box]:
        return [Box.around(start, _PAD_SIDE, _PAD_SIDE) for start in self.starts]
