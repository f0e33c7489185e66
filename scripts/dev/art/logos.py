"""The wordmarks: slanted slab letters with a copper gradient and a bevel."""

from collections.abc import Sequence

from art.canvas import (
    BLACK,
    WHITE,
    Picture,
    banded,
    centre,
    flat,
    gradient,
    outlined,
    paint,
    put,
    shadowed,
    strip,
)
from art.props import sea_mine

# `#` is a full block; a digit is half a block, with its right angle where the digit lies on a
# numeric keypad.
_MUI = """
##1.3## ##..## ####
####### ##..## .##.
##9#7## ##..## .##.
##...## ##..## .##.
##...## ##..## .##.
##...## ###### .##.
##...## 9####7 ####
"""
_MINE = """
##1.3## .. ...... ......
####### .. ...... ......
##9#7## ## #####1 3####1
##...## ## ##.9## ##..##
##...## ## ##..## ######
##...## ## ##..## ##....
##...## ## ##..## 9#####
"""
_BLOCK, _SLANT = 5, 5
_CHROME = [
    *gradient(["#2244aa", "#66aaff", WHITE], 9),
    *gradient(["#332266", "#6655bb", "#ccddff"], 8),
]
_COPPER = [
    *gradient(["#dd3311", "#ffaa22", "#ffffaa"], 9),
    *gradient(["#771111", "#dd4411", "#ffcc55"], 8),
]


def logo() -> Picture:
    words = strip([_word(_MUI, [_CHROME] * 3), _word(_MINE, [_COPPER] * 4)], gap=-5)
    return put(centre(flat((220, 48)), words), sea_mine(16), 145, 0)


def mui_logo() -> Picture:
    hues = [
        gradient(["#ffccbb", "#ff4433", "#881111"], 12),
        gradient(["#ffffcc", "#ffcc22", "#aa5500"], 12),
        gradient(["#cceeff", "#4488ee", "#112288"], 12),
    ]
    return centre(flat((110, 44)), _word(_MUI, hues, gap=6))


def _word(sheet: str, ramps: Sequence[Sequence[str]], gap: int = 3) -> Picture:
    rows = [line.split() for line in sheet.strip().splitlines()]
    letters = [
        banded(_letter(grid), ramp)
        for grid, ramp in zip(zip(*rows, strict=True), ramps, strict=True)
    ]
    return shadowed(outlined(_embossed(_slanted(strip(letters, gap))), BLACK), "#00000060", 2)


def _letter(grid: Sequence[str]) -> Picture:
    def colour_at(x: int, y: int) -> str | None:
        u, v, last = x % _BLOCK, y % _BLOCK, _BLOCK - 1
        inside = {
            "#": True,
            ".": False,
            "1": u <= v,
            "9": u >= v,
            "3": u + v >= last,
            "7": u + v <= last,
        }
        return BLACK if inside[grid[y // _BLOCK][x // _BLOCK]] else None

    return paint((len(grid[0]) * _BLOCK, len(grid) * _BLOCK), colour_at)


def _slanted(word: Picture) -> Picture:
    slanted = flat((word.width + (word.height - 1) // _SLANT, word.height))
    for y in range(word.height):
        slanted.paste(word.crop((0, y, word.width, y + 1)), ((word.height - 1 - y) // _SLANT, y))
    return slanted


def _embossed(word: Picture) -> Picture:
    """Lighten the edges that face the top left, and darken those that face away."""
    alpha = word.getchannel("A")

    def solid(x: int, y: int) -> bool:
        return 0 <= x < word.width and 0 <= y < word.height and bool(alpha.getpixel((x, y)))

    def colour_at(x: int, y: int) -> str | None:
        if not solid(x, y):
            return None
        if not (solid(x - 1, y) and solid(x, y - 1)):
            return "#ffffffb0"
        return None if solid(x + 1, y) and solid(x, y + 1) else "#00000060"

    return centre(word, paint(word.size, colour_at))
