"""Black and white only: stippled keys, cartoon bombs, and a black cat."""

from PIL import ImageOps

from art.canvas import (
    BLACK,
    WHITE,
    Picture,
    bevel,
    centre,
    enlarged,
    flat,
    paint,
    put,
    sprite,
    sprites,
)
from art.lettering import DOTTED, QUESTION, bold, counter
from art.skin import CELL, Faces, Skin, Tiles

_INKS = {"w": WHITE}
_NEGATIVE = {"#": WHITE, "w": BLACK}

_SIGNS = """
............. ............. .........#..#
..####....... .##.......##. .......##....
..#######.... .###.....###. ......#..#.##
..#########.. ..###...###.. ....###......
..#######.... ...###.###... ..#######.#.#
..####....... ....#####.... .#########...
..##......... .....###..... ##ww#######..
..##......... ....#####.... #ww########..
..##......... ...###.###... #w#########..
.#####....... ..###...###.. ###########..
............. .###.....###. .######w##...
............. .##.......##. ..#######....
............. ............. ....###......
"""
_CAT = """
.##................##.
.###..............###.
.#w##............##w#.
.#ww##..........##ww#.
.#www############www#.
.#w################w#.
.####################.
.####################.
######################
######################
######################
######################
######################
######################
######################
.####################.
.####################.
..##################..
....##############....
.......########.......
"""
_EXPRESSIONS = """
.................. .................. ..wwww......wwww.. .................. ..................
...www......www... .................. .wwwwww....wwwwww. ....w........w.... ..w...w....w...w..
..ww#ww....ww#ww.. .................. .ww##ww....ww##ww. ...www......www... ...w.w......w.w...
..ww#ww....ww#ww.. ..w...w....w...w.. .ww##ww....ww##ww. ..ww.ww....ww.ww.. ....w........w....
..ww#ww....ww#ww.. ...www......www... .wwwwww....wwwwww. ..w...w....w...w.. ...w.w......w.w...
...www......www... .................. ..wwww......wwww.. .................. ..w...w....w...w..
........ww........ ........ww........ .................. ........ww........ ........ww........
ww..............ww ww..............ww w.......ww.......w w..w..........w..w ..................
.....w..ww..w..... .....w..ww..w..... .w.....wwww.....w. ...wwwwwwwwwwww... .w.....wwww.....w.
ww....ww..ww....ww ww....ww..ww....ww .......wwww....... ....ww.wwww.ww.... w.....w.ww.w.....w
.................. .................. ........ww........ ......wwwwww...... ........ww........
"""


def draw() -> Skin:
    floor = paint(CELL, lambda x, y: BLACK if 15 in (x, y) and x % 2 and y % 2 else WHITE)
    return Skin(
        title="Monochrome",
        # Pens are plain colours, so two greys stand in for the stipples of a one-bit screen.
        pens={
            "background": "#dddddd",
            "shine": WHITE,
            "shadow": BLACK,
            "fill": "#999999",
            "mark": WHITE,
            "backdrop": "#808080",
        },
        tiles=_tiles(floor),
        numbers=[centre(floor, figure, -1, -1) for figure in bold()[1:9]],
        faces=_faces(),
        digits=counter(
            flat((12, 20), BLACK), [enlarged(dots, 2) for dots in sprites(DOTTED, _NEGATIVE)]
        ),
    )


def _tiles(floor: Picture) -> Tiles:
    stipple = paint(CELL, lambda x, y: BLACK if (x + y) % 2 else WHITE)
    covered = bevel(bevel(stipple, BLACK, BLACK), WHITE, BLACK, inset=1)
    white_key = bevel(bevel(flat(CELL, WHITE), BLACK, BLACK), None, BLACK, inset=1)
    flag, cross, bomb = sprites(_SIGNS, _INKS)
    return Tiles(
        covered=covered,
        pressed=bevel(bevel(flat(CELL, WHITE), BLACK, BLACK), BLACK, None, inset=1),
        question=centre(white_key, sprite(QUESTION, {}), 0, -1),
        flag=centre(white_key, flag, 1, 1),
        wrong_flag=centre(floor, cross),
        mine=centre(floor, bomb),
        exploded=centre(flat(CELL, BLACK), sprites(_SIGNS, _NEGATIVE)[2]),
        empty=floor,
    )


def _faces() -> Faces:
    cat = sprite(_CAT, _INKS)
    calm, purring, startled, grinning, dazed = (
        put(cat, expression, 2, 7) for expression in sprites(_EXPRESSIONS, _INKS)
    )
    frame = bevel(flat((28, 28), WHITE), BLACK, BLACK)
    raised = bevel(frame, None, BLACK, inset=1)
    return Faces(
        normal=centre(raised, calm),
        pressed=ImageOps.invert(centre(raised, purring).convert("RGB")).convert("RGBA"),
        worried=centre(raised, startled),
        won=centre(raised, grinning),
        lost=centre(raised, dazed),
    )
