"""Figures that several skins share."""

from collections.abc import Sequence

from art.canvas import Picture, centre, sprite, sprites, tinted

# 0 to 9 and a minus sign.
_BOLD = """
.######. ...###.. .######. .######. ....###. ######## ..#####. ######## .######. .######. ........
###..### ..####.. ###..### ###..### ...####. ###..... .###.... ######## ###..### ###..### ........
###..### .#####.. .....### .....### ..#####. ###..... ###..... .....### ###..### ###..### ........
###..### ...###.. .....### .....### .##.###. #######. #######. ....###. ###..### ###..### ........
###..### ...###.. ....###. ..#####. ##..###. .....### ###..### ....###. .######. ###..### .######.
###..### ...###.. ...###.. .....### ##..###. .....### ###..### ...###.. ###..### ###..### .######.
###..### ...###.. ..###... .....### ######## .....### ###..### ...###.. ###..### .####### ........
###..### ...###.. .###.... .....### ######## .....### ###..### ..###... ###..### .....### ........
###..### .####### ######## ###..### ....###. ###..### ###..### ..###... ###..### ....###. ........
.######. .####### ######## .######. ....###. .######. .######. ..###... .######. .#####.. ........
"""
# The same eleven, on a grid small enough to be drawn with large or oblong dots.
DOTTED = """
.###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###. .....
#...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...# .....
#...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# .....
#...# ..#.. ...#. .###. #..#. ....# ####. ..#.. .###. .#### #####
#...# ..#.. ..#.. ....# ##### ....# #...# .#... #...# ....# .....
#...# ..#.. .#... ....# ...#. #...# #...# .#... #...# ....# .....
.###. .###. ##### ####. ...#. .###. .###. .#... .###. .###. .....
"""
QUESTION = """
.######.
###..###
###..###
.....###
...####.
...###..
...###..
........
...###..
...###..
"""

# Each letter is one bar of a seven-segment display, under its customary name.
_BARS = """
.aaaaaaa.
f.aaaaa.b
ff.....bb
ff.....bb
ff.....bb
ff.....bb
ff.....bb
ff.....bb
f.ggggg.b
.ggggggg.
e.ggggg.c
ee.....cc
ee.....cc
ee.....cc
ee.....cc
ee.....cc
ee.....cc
e.ddddd.c
.ddddddd.
"""
_LIT_BARS = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg g"


def numbers(figures: Sequence[Picture], colours: Sequence[str]) -> list[Picture]:
    """The figures 1 to 8 out of a set of eleven, each in its colour."""
    return [tinted(*pair) for pair in zip(figures[1:9], colours, strict=True)]


def counter(panel: Picture, figures: Sequence[Picture]) -> list[Picture]:
    """The twelve counter digits: the bare panel, then each of eleven figures on it."""
    return [panel, *(centre(panel, figure) for figure in figures)]


def bold() -> list[Picture]:
    return sprites(_BOLD, {})


def seven_segments() -> list[Picture]:
    """The eleven figures as lit bars, 9 pixels by 19."""
    return [
        sprite(_BARS, {bar: "#000000" if bar in lit else None for bar in "abcdefg"})
        for lit in _LIT_BARS.split()
    ]
