"""What is drawn over a field's cells. It has colours of its own, so it reads in every skin."""

from __future__ import annotations

from enum import Enum
from functools import lru_cache

from PIL import Image

from muimine.mines.grid import Cell
from muimine.mui.geometry import Rect
from muimine.mui.painter import Painter, text_art
from muimine.mui.pens import Colour, mix, stands_out
from muimine.play.advice import Advice

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_SAFE, _EVEN, _DEADLY = (0x60, 0xF0, 0x90), (0xFF, 0xF0, 0x80), (0xFF, 0x80, 0x60)
_SMALL_DIGITS = """
    ###..#..###.###.#.#.###.###.###.###.###.
    #.#.##....#...#.#.#.#...#.....#.#.#.#.#.
    #.#..#..###..##.###.###.###..#..###.###.
    #.#..#..#.....#...#...#.#.#..#..#.#...#.
    ###.###.###.###...#.###.###..#..###.###.
"""
_PITCH, _DIGIT_HEIGHT = 4, 5
_USUAL_CELL = 16


class Mark(Enum):
    """A ring around a cell. Each value is its colour."""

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


def paint_mark(painter: Painter, mark: Mark, cell: Rect) -> None:
    thickness = _scale(cell)
    rings = (_BLACK, mark.value) if mark is Mark.PROOF else (_BLACK, mark.value, mark.value, _BLACK)
    for n, colour in enumerate(rings):
        for extra in range(thickness):
            inset = (n - 1) * thickness + extra
            painter.outline(cell.inset(inset, inset), colour)


def reach(cell: Rect) -> Rect:
    """All that a mark on this cell may touch."""
    return cell.inset(-_scale(cell), -_scale(cell))


def paint_odds(painter: Painter, chance: float, cell: Rect, quiet_on: Colour | None) -> None:
    """A mine's chance in per cent. Only a certainty shows as 0 or 100.

    Given the cell's own colour as `quiet_on`, the figure blends in and has no plate to be seen.
    """
    percent = round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100)))
    plate = _plate(percent, _scale(cell), quiet_on)
    painter.within(cell).picture(plate, cell.middle(*plate.size).origin)


def _scale(cell: Rect) -> int:
    return max(1, min(cell.extent) // _USUAL_CELL)


@lru_cache(maxsize=256)
def _plate(percent: int, scale: int, quiet_on: Colour | None) -> Image.Image:
    ground, ink = (quiet_on, _quiet_ink(quiet_on)) if quiet_on else _plate_colours(percent)
    text, digits = str(percent), text_art(_SMALL_DIGITS, "#")
    plate = Image.new("RGB", (max(2, len(text)) * _PITCH + 3, _DIGIT_HEIGHT + 4), _BLACK)
    plate.paste(ground, (1, 1, plate.width - 1, plate.height - 1))
    left = (plate.width - len(text) * _PITCH + 1) // 2
    for place, digit in enumerate(map(int, text)):
        mask = digits.crop((digit * _PITCH, 0, (digit + 1) * _PITCH, _DIGIT_HEIGHT))
        plate.paste(ink, (left + place * _PITCH, 2), mask)
    if quiet_on:
        plate = plate.crop((1, 1, plate.width - 1, plate.height - 1))
    return plate.resize((plate.width * scale, plate.height * scale), Image.Resampling.NEAREST)


def _quiet_ink(ground: Colour) -> Colour:
    dark = mix(ground, _BLACK, 0.7)
    return dark if stands_out(dark, ground) else mix(ground, _WHITE, 0.7)


def _plate_colours(percent: int) -> tuple[Colour, Colour]:
    """Certainties are light on dark, so that they stand out to any eye."""
    if percent in (0, 100):
        return ((0xB0, 0, 0) if percent else (0, 0x78, 0x20)), _WHITE
    if percent < 30:
        return mix(_SAFE, _EVEN, percent / 30), _BLACK
    return mix(_EVEN, _DEADLY, (percent - 30) / 70), _BLACK
