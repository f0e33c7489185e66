"""Naming the pattern that a deduction is a case of. Known mines are taken off its numbers first."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from muimine.solver.bounds import TOTAL, Bound
from muimine.solver.clues import Clue

PATTERNS = (
    "1-1", "1-2", "pair", "1-2-1", "1-2-2-1", "hole", "triangle", "1-3-1-corner", "2-2-2-corner",
    "chain", "contradiction", "mine-count",
)  # fmt: skip
"""Every id, the easiest first."""

_ROWS = {"1-2-1": (1, 2, 1), "1-2-2-1": (1, 2, 2, 1)}
_CORNERS = {(1, 3, 1): "1-3-1-corner", (2, 2, 2): "2-2-2-corner"}


class FoundPattern(NamedTuple):
    """One of `PATTERNS`, and the places of the numbers that make it."""

    name: str
    places: tuple[int, ...] = ()


def pattern_of(argument: Bound, clues: Mapping[int, Clue], stride: int) -> FoundPattern | None:
    """None for a single number. A pair may be part of a longer row of the `clues`."""
    if argument.clue.at == TOTAL:
        return FoundPattern("mine-count")
    used = sorted((each.clue for each in argument.family()), key=lambda clue: clue.mines)
    places = tuple(clue.at for clue in used)
    match used:
        case [_]:
            return None
        case [low, high]:
            return _row(low, high, clues, stride) or FoundPattern(_pair(low, high, stride), places)
        case [_, _, _] if corner := _corner(used, stride):
            return FoundPattern(corner, places)
    return FoundPattern("chain", places)


def _pair(low: Clue, high: Clue, stride: int) -> str:
    if (low.mines, high.mines) not in ((1, 1), (1, 2)):
        return "pair"
    if len(low.cells & high.cells) == 3:
        return "triangle"
    if high.mines == 1:
        inner, outer = sorted((low, high), key=lambda clue: len(clue.cells))
        return "hole" if _is_hole(inner, outer, stride) else "1-1"
    return "1-2"


def _is_hole(inner: Clue, outer: Clue, stride: int) -> bool:
    """The outer number lies in a wall, between the inner one's two cells."""
    step = outer.at - inner.at
    sideways = _across(step, stride)
    return abs(step) in (1, stride) and inner.cells == {outer.at - sideways, outer.at + sideways}


def _row(one: Clue, two: Clue, clues: Mapping[int, Clue], stride: int) -> FoundPattern | None:
    """Each 2 of the row must face three cells of the same wall."""
    step = two.at - one.at
    for name, needs in _ROWS.items() if abs(step) in (1, stride) else ():
        row = [one, two, *(clues.get(one.at + n * step) for n in range(2, len(needs)))]
        if tuple(clue and clue.mines for clue in row) == needs:
            for side in _across(step, stride), -_across(step, stride):
                if all(
                    clue and clue.cells == {clue.at + side + n * step for n in (-1, 0, 1)}
                    for clue in row[1:-1]
                ):
                    return FoundPattern(name, tuple(clue.at for clue in row if clue))
    return None


def _corner(three: list[Clue], stride: int) -> str | None:
    """One number on the corner of an opening, facing five cells, with the others on each side."""
    for place, middle in enumerate(three):
        one, other = three[:place] + three[place + 1 :]
        arms = {abs(one.at - middle.at), abs(other.at - middle.at)}
        if arms == {1, stride} and len(middle.cells) == 5:
            return _CORNERS.get((one.mines, middle.mines, other.mines))
    return None


def _across(step: int, stride: int) -> int:
    return stride if abs(step) == 1 else 1
