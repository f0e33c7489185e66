"""Bright numbers on a dark floor, in colours that stay apart for colour-blind players.

Nothing else depends on hue: tiles and the robot's moods differ in shape and brightness.
"""

from art.canvas import (
    WHITE,
    Picture,
    bevel,
    centre,
    flat,
    put,
    sprite,
    sprites,
    tinted,
)
from art.lettering import QUESTION, bold, counter, numbers, seven_segments
from art.skin import CELL, Faces, Skin, Tiles

_NIGHT, _SLATE, _STEEL, _MIST = "#14161c", "#343a48", "#8892a4", "#c4ccd8"
_SKY, _YELLOW, _VERMILION = "#4ab6ef", "#f1e443", "#d55e00"
_NUMBERS = [_SKY, "#009568", _YELLOW, "#ac729c", "#fcfeff", "#4466ff", "#abfdbd", "#ada7a4"]
_INKS = {"#": _NIGHT, "w": WHITE, "m": _MIST, "s": _STEEL, "o": _VERMILION, "y": _YELLOW, "b": _SKY}

_SIGNS = """
.####....... yy........yy .....ww.....
.##oo###.... yyy......yyy .w...ww...w.
.##ooooo###. .yyy....yyy. ..w.wwww.w..
.##oooooooo# ..yyy..yyy.. ...wwwwww...
.##oooooooo# ...yyyyyy... ..ww##wwww..
.##ooooo###. ....yyyy.... wwww##wwwwww
.##oo###.... ....yyyy.... wwwwwwwwmwww
.####....... ...yyyyyy... ..wwwwwwmw..
.##......... ..yyy..yyy.. ...wwwmmw...
.##......... .yyy....yyy. ..w.wwww.w..
#####....... yyy......yyy .w...ww...w.
#####....... yy........yy .....ww.....
"""
_ROBOT = """
...........##...........
..........#oo#..........
..........#oo#..........
...........##...........
....################....
...#wwwwwwwwwwwwwwww#...
..#ww##############wm#..
..#w################m#..
..#w################m#..
###w################m###
#o#w################m#o#
#o#w################m#o#
#o#w################m#o#
#o#w################m#o#
###w################m###
..#w################m#..
..#w################m#..
..#w################m#..
..#ww##############mm#..
...#mmmmmmmmmmmmmmmm#...
....################....
"""
_EXPRESSIONS = """
.............. .............. .wwww....wwww. ...y......y... .w...w..w...w.
...bb....bb... .............. .w..w....w..w. ..yyy....yyy.. ..w.w....w.w..
...bb....bb... .............. .w..w....w..w. yyyyyyyyyyyyyy ...w......w...
...bb....bb... .bbbb....bbbb. .wwww....wwww. ..yyy....yyy.. ..w.w....w.w..
.............. .............. .............. .yy.yy..yy.yy. .w...w..w...w.
.............. .............. ......ww...... .............. ..............
..b........b.. .............. .....w..w..... ..yyyyyyyyyy.. ..............
..bb......bb.. ....b....b.... .....w..w..... ..yyyyyyyyyy.. ...ww..ww..ww.
...bbbbbbbb... .....bbbb..... .....w..w..... ...yyyyyyyy... .ww..ww..ww...
.............. .............. ......ww...... .....yyyy..... ..............
"""


def draw() -> Skin:
    floor = bevel(flat(CELL, _NIGHT), None, _SLATE)
    return Skin(
        title="Colour-blind",
        pens={
            "background": _MIST,
            "shine": WHITE,
            "shadow": _NIGHT,
            "fill": _SKY,
            "mark": _YELLOW,
            "backdrop": _STEEL,
        },
        tiles=_tiles(floor),
        numbers=[centre(floor, number, -1, -1) for number in numbers(bold(), _NUMBERS)],
        faces=_faces(),
        digits=counter(flat((13, 23), _NIGHT), [tinted(bars, WHITE) for bars in seven_segments()]),
    )


def _tiles(floor: Picture) -> Tiles:
    covered = bevel(bevel(flat(CELL, "#a4aebe"), WHITE, _SLATE), _MIST, _STEEL, inset=1)
    flag, cross, mine = sprites(_SIGNS, _INKS)
    black_mine = sprites(_SIGNS, _INKS | {"w": _NIGHT, "#": WHITE, "m": _SLATE})[2]
    return Tiles(
        covered=covered,
        pressed=bevel(flat(CELL, "#596274"), _NIGHT, _STEEL),
        question=centre(covered, sprite(QUESTION, _INKS)),
        flag=centre(covered, flag),
        wrong_flag=centre(floor, cross),
        mine=centre(floor, mine),
        exploded=centre(flat(CELL, _YELLOW), black_mine),
        empty=floor,
    )


def _faces() -> Faces:
    calm, resting, startled, starry, broken = (
        put(sprite(_ROBOT, _INKS), expression, 5, 7) for expression in sprites(_EXPRESSIONS, _INKS)
    )
    raised = bevel(flat((28, 26), "#a4aebe"), WHITE, _NIGHT)
    return Faces(
        normal=centre(raised, calm),
        pressed=centre(bevel(flat(raised.size, _SKY), _NIGHT, WHITE), resting, 1, 1),
        worried=centre(raised, startled),
        won=centre(raised, starry),
        lost=centre(raised, broken),
    )
