"""A cell's chance of being a mine, drawn as a figure on a coloured plate that suits the cell."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from muimine.mui.geometry import Rect
from muimine.mui.resizing import resized
from muimine.mui.theme import own_font
from muimine.mui.theme.painter import Painter, text_art
from muimine.mui.theme.pens import RGB, is_lighter, mix, stands_out

_BLACK, _MID_GREY, _WHITE = (0, 0, 0), (112, 112, 112), (255, 255, 255)
_SAFE, _EVEN, _DEADLY = (0x60, 0xF0, 0x90), (0xFF, 0xF0, 0x80), (0xFF, 0x80, 0x60)
_SURELY_SAFE, _SURELY_DEADLY = (0, 0x78, 0x20), (0xB0, 0, 0)
_EVEN_PERCENT = 30
_SMALL_DIGITS = """
    ###..#..###.###.#.#.###.###.###.###.###.
    #.#.##....#...#.#.#.#...#.....#.#.#.#.#.
    #.#..#..###..##.###.###.###..#..###.###.
    #.#..#..#.....#...#...#.#.#..#..#.#...#.
    ###.###.###.###...#.###.###..#..###.###.
"""
_SMALL_PITCH = 4
# The least sides of a cell that hold the small digits, and those of the screen's font.
_SMALL_FROM, _LARGE_FROM = 13, 22
_CELL_FOR_FONT = 25


class OddsColours(NamedTuple):
    """The colours through which the plates of the odds run, as the chance of a mine grows."""

    safe: RGB = _SAFE
    even: RGB = _EVEN
    deadly: RGB = _DEADLY

    def ground_and_ink(self, percent: int) -> tuple[RGB, RGB]:
        """Certainties are light on dark, so that they stand out to any eye."""
        if percent == 0:
            return _SURELY_SAFE if self.safe == _SAFE else _darkened(self.safe), _WHITE
        if percent == 100:
            return _SURELY_DEADLY if self.deadly == _DEADLY else _darkened(self.deadly), _WHITE
        if percent < _EVEN_PERCENT:
            ground = mix(self.safe, self.even, percent / _EVEN_PERCENT)
        else:
            ground = mix(self.even, self.deadly, (percent - _EVEN_PERCENT) / (100 - _EVEN_PERCENT))
        return ground, _BLACK if is_lighter(ground, _MID_GREY) else _WHITE


def paint_odds(
    painter: Painter, chance: float, cell: Rect, colours: OddsColours, quiet_on: RGB | None
) -> None:
    """A mine's chance in per cent. Only a certainty shows as 0 or 100.

    Given the cell's own colour as `quiet_on`, the figure blends in and has no plate to be seen.
    """
    percent = round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100)))
    side = min(cell.extent)
    if side >= _SMALL_FROM:
        plate = _plate(percent, side, colours, quiet_on)
        painter.within(cell).picture(plate, cell.middle(*plate.size).origin)
    elif not quiet_on:  # There is no room for a figure, but the colour still tells.
        painter.fill(cell.inset(1, 1), colours.ground_and_ink(percent)[0])


@lru_cache(maxsize=256)
def _plate(percent: int, side: int, colours: OddsColours, quiet_on: RGB | None) -> Image.Image:
    ground, ink = (quiet_on, _quiet_ink(quiet_on)) if quiet_on else colours.ground_and_ink(percent)
    rim, padding = max(1, side // 32), max(1, side // 16)
    figure, two_digits = (_figure(text, side) for text in (str(percent), "88"))
    plate = Rect(0, 0, max(figure.width, two_digits.width), figure.height).inset(-padding, -padding)
    whole = plate if quiet_on else plate.inset(-rim, -rim)
    plate = plate.moved(-whole.x, -whole.y)
    image = Image.new("RGB", whole.extent, _BLACK)
    image.paste(ground, plate.box)
    image.paste(ink, plate.middle(*figure.size).box, figure)
    return image


def _figure(text: str, side: int) -> Image.Image:
    """A mask of some digits. They grow in half steps, and three are narrower than two."""
    if side < _LARGE_FROM:
        return _joined([_small_digit(int(digit)) for digit in text])
    # The stroke through the font's zero would make it look like an eight.
    masks = (own_font.text_mask(digit).convert("L") for digit in text.replace("0", "O"))
    mask = _joined([each.crop(each.getbbox()) for each in masks])
    zoom = round(2 * side / _CELL_FOR_FONT) / 2
    width = min(round(mask.width * zoom), side * 3 // 4)
    return resized(mask, (width, round(mask.height * zoom)))


def _small_digit(digit: int) -> Image.Image:
    digits, left = text_art(_SMALL_DIGITS, "#"), digit * _SMALL_PITCH
    return digits.crop((left, 0, left + _SMALL_PITCH - 1, digits.height))


def _joined(masks: Sequence[Image.Image]) -> Image.Image:
    row, x = Image.new("L", (sum(mask.width + 1 for mask in masks) - 1, masks[0].height)), 0
    for mask in masks:
        row.paste(mask, (x, 0))
        x += mask.width + 1
    return row


def _quiet_ink(ground: RGB) -> RGB:
    dark = mix(ground, _BLACK, 0.7)
    return dark if stands_out(dark, ground) else mix(ground, _WHITE, 0.7)


def _darkened(colour: RGB) -> RGB:
    return mix(colour, _BLACK, 0.55)
