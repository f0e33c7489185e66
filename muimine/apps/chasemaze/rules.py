"""One walk at a map, and the moves that lead from one state of it to the next."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from muimine.apps.chasemaze.maze import Cell, Maze, distances


class Mode(NamedTuple):
    """How a map is played: how often the target jumps, if at all, and whether in the hard way."""

    jump_ms: int | None = None
    """How often the target jumps; None in maze mode, where it stays."""
    hard: bool = False

    def __str__(self) -> str:
        """What best results are stored under."""
        kind = "maze" if self.jump_ms is None else f"chase-{self.jump_ms}"
        return f"{kind}-hard" if self.hard else kind


class Result(NamedTuple):
    """The time and the steps of a win. Of two, the lesser is the better."""

    ms: int
    steps: int


class Walk(NamedTuple):
    """One try at a map, as it stands after some steps."""

    maze: Maze
    mode: Mode
    player: Cell
    target: Cell
    steps: int = 0
    trail: frozenset[Cell] = frozenset()
    """The cells that hard mode has closed behind the player."""

    @property
    def won(self) -> bool:
        return self.player == self.target

    @property
    def trapped(self) -> bool:
        """Whether no moves can win any more. A target that jumps will come to any cell in reach."""
        if self.won:
            return False
        return not self.in_reach if self.mode.jump_ms else self.target not in self.in_reach

    @property
    def in_reach(self) -> list[Cell]:
        """Where else the player can still get to."""
        return _in_reach(self.maze.floor, self.trail, self.player)

    @property
    def fewest_steps(self) -> int:
        """The shortest route from the start to where the player is."""
        return distances(self.maze.floor, self.maze.start)[self.player]


def begin(maze: Maze, mode: Mode) -> Walk:
    return Walk(maze, mode, maze.start, maze.target)


def step(walk: Walk, dx: int, dy: int) -> Walk:
    """The state after a step: `walk` itself if the way is blocked."""
    x, y = here = walk.player
    there = x + dx, y + dy
    if walk.won or there not in walk.maze.floor or there in walk.trail:
        return walk
    trail = walk.trail | {here} if walk.mode.hard else walk.trail
    return walk._replace(player=there, steps=walk.steps + 1, trail=trail)


def jump(walk: Walk, random: Callable[[], float]) -> Walk:
    """Move the target to some other cell that the player can still get to."""
    places = [cell for cell in walk.in_reach if cell != walk.target]
    if walk.won or not places:
        return walk
    return walk._replace(target=places[int(random() * len(places))])


@lru_cache(maxsize=1)  # Asked several times of each state.
def _in_reach(floor: frozenset[Cell], trail: frozenset[Cell], player: Cell) -> list[Cell]:
    return list(distances(floor - trail, player))[1:]
