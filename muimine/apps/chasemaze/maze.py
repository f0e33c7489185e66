"""A map: its walls, its routes, and reading it from text."""

from __future__ import annotations

from collections.abc import Sequence, Set
from itertools import product
from typing import NamedTuple, TypeAlias

from muimine.errors import Problem
from muimine.i18n import tr

WIDTH, HEIGHT = 80, 23
PLAYER, TARGET, FLOOR = "@", "*", " "
DESCRIPTION_TAG = "DESC:"

Cell: TypeAlias = tuple[int, int]
"""A column and a row. Every step searches the map, and a named tuple would treble that work."""


class Maze(NamedTuple):
    """A chasemaze map: its walls, and where the player and the target begin."""

    rows: tuple[str, ...]
    """The walls as they were drawn, with floor where the player and the target were."""
    floor: frozenset[Cell]
    start: Cell
    target: Cell


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """Left, right, above and below."""
    x, y = cell
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def distances(floor: Set[Cell], origin: Cell) -> dict[Cell, int]:
    """The steps to every cell that can be reached, nearest first."""
    found, queue = {origin: 0}, [origin]
    for cell in queue:
        for beside in neighbours(cell):
            if beside in floor and beside not in found:
                found[beside] = found[cell] + 1
                queue.append(beside)
    return found


def blank_maze() -> Maze:
    floor = frozenset(product(range(WIDTH), range(HEIGHT)))
    return Maze((FLOOR * WIDTH,) * HEIGHT, floor, start=(0, 0), target=(WIDTH - 1, HEIGHT - 1))


def parse_maze(text: str) -> Maze:
    lines = text.removesuffix("\n").split("\n")[:HEIGHT] if text else []
    _check_shape(lines)
    start, target = _find(PLAYER, lines), _find(TARGET, lines)
    rows = tuple(line.replace(PLAYER, FLOOR).replace(TARGET, FLOOR) for line in lines)
    floor = frozenset(_cells_of(FLOOR, rows))
    if start is None:
        start = _farthest(floor, target) if target else _corner_of_largest_room(floor)
    if start is None:
        raise Problem(tr("The map has no room for the player."))
    target = target or _farthest(floor, start)
    if target is None:
        raise Problem(tr("The map has no room for the target."))
    return Maze(rows, floor, start, target)


def description(text: str) -> str:
    """What the notes under a map say of it, if anything."""
    notes = text.split("\n")[HEIGHT:]
    tagged = (note.partition(DESCRIPTION_TAG)[2] for note in notes if DESCRIPTION_TAG in note)
    return next(tagged, "").strip()


def _check_shape(lines: list[str]) -> None:
    for number, line in enumerate(lines, 1):
        if len(line) > WIDTH:
            # i18n: {length} is a number of characters.
            cause = tr("The line is too long: its length is {length}, not 80.", length=len(line))
            raise Problem(cause, line=number)
        if len(line) < WIDTH:
            # i18n: {length} is a number of characters.
            cause = tr("The line is too short: its length is {length}, not 80.", length=len(line))
            raise Problem(cause, line=number)
    if len(lines) < HEIGHT:
        # i18n: {count} is a number of lines.
        raise Problem(tr("The map is too short: it needs 23 lines, not {count}.", count=len(lines)))


def _cells_of(mark: str, rows: Sequence[str]) -> list[Cell]:
    return [(x, y) for y, row in enumerate(rows) for x, char in enumerate(row) if char == mark]


def _find(mark: str, lines: list[str]) -> Cell | None:
    places = _cells_of(mark, lines)
    if len(places) > 1:
        _, row = places[1]
        # i18n: {mark} is @ (the player) or * (the target).
        raise Problem(tr("A map may have only one {mark}.", mark=mark), line=row + 1)
    return places[0] if places else None


def _farthest(floor: Set[Cell], origin: Cell) -> Cell | None:
    """The end of the longest walk; or, if `origin` is walled in, a place anywhere else."""
    *_, last = distances(floor, origin)
    return last if last != origin else _corner_of_largest_room(floor - {origin})


def _corner_of_largest_room(floor: Set[Cell]) -> Cell | None:
    unvisited, rooms = set(floor), []
    for cell in sorted(floor):
        if cell in unvisited:
            room = distances(floor, cell)
            unvisited -= room.keys()
            rooms.append((len(room), cell))
    return max(rooms)[1] if rooms else None
