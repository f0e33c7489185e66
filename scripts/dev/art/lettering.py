"""Figures that several skins share."""

from art.canvas import Picture, put, sprite, sprites, tinted

_BOLD = """
...###.. .######. .######. ....###. ######## ..#####. ######## .######.
..####.. ###..### ###..### ...####. ###..... .###.... ######## ###..###
.#####.. .....### .....### ..#####. ###..... ###..... .....### ###..###
...###.. .....### .....### .##.###. #######. #######. ....###. ###..###
...###.. ....###. ..#####. ##..###. .....### ###..### ....###. .######.
...###.. ...###.. .....### ##..###. .....### ###..### ...###.. ###..###
...###.. ..###... .....### ######## .....### ###..### ...###.. ###..###
...###.. .###.... .....### ######## .....### ###..### ..###... ###..###
.####### ######## ###..### ....###. ###..### ###..### ..###... ###..###
.####### ######## .######. ....###. .######. .######. ..###... .######.
"""

QUESTION = """
.######.
###..###
###..###
....###.
...###..
...###..
........
...###..
...###..
"""

# Each letter is one bar of a seven-segment display, under its customary name.
_BARS = """
..aaaaaaa..
.f.aaaaa.b.
fff.....bbb
fff.....bbb
fff.....bbb
fff.....bbb
fff.....bbb
fff.....bbb
.f.ggggg.b.
..ggggggg..
.e.ggggg.c.
eee.....ccc
eee.....ccc
eee.....ccc
eee.....ccc
eee.....ccc
eee.....ccc
.e.ddddd.c.
..ddddddd..
"""
_LIT_BARS = (
    *("", "abcdef", "bc", "abdeg", "abcdg", "bcfg"),
    *("acdfg", "acdefg", "abc", "abcdefg", "abcdfg", "g"),
)


def bold_numbers(colours: list[str]) -> list[Picture]:
    """The numbers 1 to 8, eight pixels by ten."""
    return [tinted(*pair) for pair in zip(sprites(_BOLD, {}), colours, strict=True)]


def seven_segments(panel: Picture, on: str, off: str) -> list[Picture]:
    """The twelve counter digits, each on a panel of 13 by 23."""
    inks = ({bar: on if bar in lit else off for bar in "abcdefg"} for lit in _LIT_BARS)
    return [put(panel, sprite(_BARS, ink), 1, 2) for ink in inks]
