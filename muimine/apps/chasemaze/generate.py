"""Making a new map."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from muimine.apps.chasemaze.maze import (
    DESCRIPTION_TAG,
    FLOOR,
    HEIGHT,
    PLAYER,
    TARGET,
    WIDTH,
    Cell,
    neighbours,
    parse_maze,
)

# Characters are twice as tall as wide, so a room is two columns by one row and looks square.
# The last room of each row takes the column that is left over.
_WALL_COLUMNS = (*range(0, WIDTH - 3, 3), WIDTH - 1)
_ACROSS, _DOWN = len(_WALL_COLUMNS) - 1, HEIGHT // 2
_BRANCHING = 0.12
"""How often digging restarts from an old room. With none there are few forks, so few choices."""


def generate_map(seed: int) -> str:
    """A maze with one way between any two rooms, and the target as far off as it can be."""
    random = Random(seed).random
    entrance_row = int(random() * _DOWN)
    walls = {
        (x, y) for y in range(HEIGHT) for x in range(WIDTH) if y % 2 == 0 or x in _WALL_COLUMNS
    }
    for one, other in _passages((0, entrance_row), random):
        walls -= _doorway(one, other)
    rows = [[_glyph((x, y), walls) for x in range(WIDTH)] for y in range(HEIGHT)]
    rows[entrance_row * 2 + 1][1] = PLAYER
    x, y = parse_maze(_text(rows)).target
    rows[y][x] = TARGET
    return f"{_text(rows)}{DESCRIPTION_TAG} a generated maze (seed {seed})\n"


def _passages(entrance: Cell, random: Callable[[], float]) -> list[tuple[Cell, Cell]]:
    """The pairs of rooms to join, by the growing tree method."""
    undug = {(x, y) for x in range(_ACROSS) for y in range(_DOWN)} - {entrance}
    growing, passages = [entrance], []
    while undug:
        if random() < _BRANCHING:
            growing.append(growing.pop(int(random() * len(growing))))
        room = growing[-1]
        if choices := [cell for cell in neighbours(room) if cell in undug]:
            chosen = choices[int(random() * len(choices))]
            undug.remove(chosen)
            growing.append(chosen)
            passages.append((room, chosen))
        else:
            growing.pop()
    return passages


def _doorway(one: Cell, other: Cell) -> set[Cell]:
    (_, upper), (x, y) = sorted((one, other))
    if upper == y:
        return {(_WALL_COLUMNS[x], y * 2 + 1)}
    return {(column, y * 2) for column in range(_WALL_COLUMNS[x] + 1, _WALL_COLUMNS[x + 1])}


def _glyph(cell: Cell, walls: set[Cell]) -> str:
    if cell not in walls:
        return FLOOR
    left, right, above, below = (beside in walls for beside in neighbours(cell))
    across, upright = left or right, above or below
    return "+" if across and upright else "-" if across else "|"


def _text(rows: list[list[str]]) -> str:
    return "".join("".join(row) + "\n" for row in rows)
