"""Rings around a field's cells. They are lined with black, so they read in every skin."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum

from muimine.mines.grid import Cell
from muimine.mui.geometry import Rect
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.pens import RGB
from muimine.play.advice import Advice

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_LEAST_LINED = 10  # In a smaller cell, a black line inside the ring would hide what the cell shows.


class Mark(Enum):
    """A ring around a cell. Each value is its colour, unless the skin has one under its name."""

    CURSOR = _WHITE
    PROOF = (0xFF, 0xB0, 0x00)
    SAFE = (0x20, 0xF0, 0x60)
    MINE = (0xFF, 0x30, 0x30)
    GUESS = (0xFF, 0x70, 0xFF)


def advice_marks(advice: Advice | None) -> dict[Cell, Mark]:
    if advice is None:
        return {}
    marks = dict.fromkeys(advice.proof, Mark.PROOF)
    if advice.target:
        marks[advice.target] = Mark[advice.kind.name]
    return marks


def paint_mark(painter: Painter, mark: Mark, cell: Rect, colours: Mapping[str, RGB]) -> None:
    """The ring grows with the cell. Its black lines grow half as fast, to leave the cell clear."""
    side, line = min(cell.extent), _line(cell)
    ring = max(1, round(side / (14 if mark is Mark.PROOF else 9)))
    lined = mark is not Mark.PROOF and side >= _LEAST_LINED
    painter.outline(reach(cell), _BLACK, line + ring + line * lined)
    painter.outline(cell, colours.get(mark.name.lower(), mark.value), ring)


def reach(cell: Rect) -> Rect:
    """All that a mark on this cell may touch."""
    return cell.inset(-_line(cell), -_line(cell))


def _line(cell: Rect) -> int:
    return max(1, round(min(cell.extent) / 26))
