"""MagicWB: dithered stone over a blue floor, watched by a wizard.

Everything keeps to MagicWB's eight colours but the numbers, which need more to differ, and the
marble, which needs two more to stay quiet.
"""

from art.canvas import (
    BLACK,
    WHITE,
    Picture,
    bevel,
    centre,
    dither,
    flat,
    paint,
    put,
    shadowed,
    sprite,
    sprites,
)
from art.fonts.slim import proportional_font
from art.lettering import QUESTION, bold, counter, numbers, seven_segments
from art.marble import marble
from art.skin import CELL, Faces, Skin, Tiles

_DARK, _GREY, _LIGHT = "#7b7b7b", "#959595", "#afafaf"
_BLUE, _BEIGE, _SALMON = "#3b67a2", "#aa907c", "#ffa997"
_SLATE, _MIST = "#66707f", "#9e9e9e"
_NUMBERS = [WHITE, "#b3f897", "#fff200", "#5fcdfd", "#ffc7e8", "#7dfacc", "#f6c955", "#bfc6c2"]
_INKS = {"w": WHITE, "l": _LIGHT, "g": _GREY, "d": _DARK, "b": _BLUE, "t": _BEIGE, "s": _SALMON}

_FLAG = """
.##.........
#ww#####....
#w#sswss####
#w#swsssstt#
#w#sssssst#.
#w#sssstss#.
#w#stststtt#
#w#####tttt#
#w#....#####
#w#.........
#wl##.......
#####.......
"""
_MINE = """
......##......
..#..#wl#..#..
.#w########l#.
..##wwllgg##..
..#wwwlglgd#..
.##wwllggdd##.
#w#llglgdgd#d#
#l#lglgdgd##d#
.##gggdgd#d##.
..#gdgdd#d##..
..##dd##d###..
.#l########d#.
..#..#dd#..#..
......##......
"""
_CROSS = """
.##.......##.
#ws#.....#ws#
#sss#...#wst#
.#sss#.#wst#.
..#sss#wst#..
...#sssst#...
....#sss#....
...#wssss#...
..#wst#sss#..
.#wst#.#sss#.
#wst#...#sss#
#st#.....#st#
.##.......##.
"""
_WIZARD = """
...........#####......
.........##bbbbb##....
........#blbbb##bb#...
.......#blbbwb#.#ww#..
......#blbbwwwb#.##...
.....#blbbbbwbbb#.....
..####ssssstststt###..
.#bllblbbbbbbbbbbbbb#.
..##################..
...#wssssssssssssl#...
...#wssssssssssssl#...
..#wwssssssssssssll#..
..#wwssssssssssssll#..
..#wwsssssttsssstll#..
..#wwwwwwsttswwwlwl#..
..#wwwwwwwwwwwwwwll#..
...#wwwwwwwwwwwwll#...
...#wlwwwwwwwwlwll#...
....#wlwwwwwwlwll#....
.....#wwlwwlwlll#.....
......##wlwwll##......
........##wl##........
..........##..........
"""
_EXPRESSIONS = """
.wwww....wwww. .............. ..###....###.. ############## ..#..#..#..#..
...##....##... .wwww....wwww. .#www#..#www#. .#wb######wb#. ...##....##...
...##....##... ..#..#..#..#.. .#w#w#..#w#w#. .#b###..##b##. ...##....##...
...##....##... ...##....##... .#www#..#www#. ..###....###.. ..#..#..#..#..
.............. .............. ..###....###.. .............. ..............
.............. .............. .............. .............. ..............
...#......#... .............. ......##...... ...########... ..............
....######.... .....####..... .....####..... ...#wwwwww#... ....######....
......ss...... .............. .....#ss#..... ....#ssss#.... ...#..#ss##...
.............. .............. ......##...... .....####..... .......##.....
"""
_SPARKLES = """
...w..................
...w..................
.wwwww..............w.
...w...............www
...w................w.
"""


def draw() -> Skin:
    floor = paint(CELL, lambda x, y: BLACK if 15 in (x, y) and (x + y) % 2 == 0 else _BLUE)
    return Skin(
        title="MagicWB",
        pens={
            "background": _GREY,
            "shine": WHITE,
            "shadow": BLACK,
            "fill": _BLUE,
            "halfshine": _LIGHT,
            "halfshadow": _DARK,
            "mark": _SALMON,
            "backdrop": _DARK,
        },
        keys={
            "style": '"xen"',
            "font": '"font.bdf"',
            "backdrop": '"backdrop.png"',
            "background": '"background.png"',
        },
        extras={
            "font.bdf": proportional_font(),
            "backdrop.png": marble(192, [_SLATE, _DARK, _GREY, _LIGHT], base=0.3, veins=0.5),
            "background.png": marble(128, [_GREY, _MIST, _LIGHT], base=0.1, veins=0.4),
        },
        tiles=_tiles(floor),
        numbers=[centre(floor, shadowed(n, BLACK), -1, -1) for n in numbers(bold(), _NUMBERS)],
        faces=_faces(),
        digits=counter(
            paint((13, 23), lambda x, y: dither([_SALMON, _BEIGE], (y - 4) / 20, x, y)),
            seven_segments(),
        ),
    )


def stone(width: int, height: int) -> Picture:
    """A raised slab that darkens towards the bottom right, as MagicWB's icons do."""
    slab = paint(
        (width, height),
        lambda x, y: dither([_LIGHT, _GREY, _DARK], (x / width + y / height) * 0.7 - 0.2, x, y),
    )
    return bevel(slab, WHITE, BLACK)


def _tiles(floor: Picture) -> Tiles:
    covered, mine = stone(*CELL), sprite(_MINE, _INKS)
    blast = paint(
        CELL, lambda x, y: dither([WHITE, _SALMON], (abs(x - 7.5) + abs(y - 7.5) - 6) / 5, x, y)
    )
    return Tiles(
        covered=covered,
        pressed=bevel(flat(CELL, _BEIGE), BLACK, WHITE),
        question=centre(covered, shadowed(sprite(QUESTION, {"#": WHITE}), BLACK)),
        flag=centre(covered, sprite(_FLAG, _INKS)),
        wrong_flag=centre(floor, sprite(_CROSS, _INKS)),
        mine=centre(floor, mine),
        exploded=centre(blast, sprite(_MINE, _INKS | {"l": _SALMON, "g": _BEIGE, "d": BLACK})),
        empty=floor,
    )


def _faces() -> Faces:
    raised, sunk = stone(28, 28), bevel(flat((28, 28), _BEIGE), BLACK, WHITE)
    wizard = sprite(_WIZARD, _INKS)
    petrified = sprite(
        _WIZARD, _INKS | {"w": _LIGHT, "l": _DARK, "b": _DARK, "s": WHITE, "t": _LIGHT}
    )
    kind, dozing, startled, smug, dazed = sprites(_EXPRESSIONS, _INKS)
    night = bevel(flat((28, 28), _BLUE), WHITE, BLACK)
    return Faces(
        normal=centre(raised, put(wizard, kind, 4, 9)),
        pressed=centre(sunk, put(wizard, dozing, 4, 9), 1, 1),
        worried=centre(raised, put(wizard, startled, 4, 9)),
        won=put(centre(night, put(wizard, smug, 4, 9)), sprite(_SPARKLES, _INKS), 3, 2),
        lost=centre(raised, put(petrified, dazed, 4, 9)),
    )
