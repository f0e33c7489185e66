"""Workbench 1.3: four colours, chunky figures, and a floppy disk for a face."""

from PIL import Image

from art.canvas import WHITE, Picture, centre, flat, outlined, put, sprite, sprites, tinted
from art.lettering import counter
from art.plain_icons import ICONS_KEY, plain_icons
from art.skin import CELL, Faces, Skin, Tiles

_BLUE, _BLACK, _ORANGE = "#0055aa", "#000022", "#ff8800"
_INKS = {"#": _BLACK, "w": WHITE, "b": _BLUE, "o": _ORANGE}

_SIGNS = """
..bbbbbbbb... .####........ .oo.......oo. ......#......
.bbb....bbb.. .##oo###..... .ooo.....ooo. ..#.#####.#..
.bbb....bbb.. .##ooooo###.. ..ooo...ooo.. ...#######...
........bbb.. .##oooooooo#. ...ooo.ooo... ..##ww#####..
......bbbb... .##oooooooo#. ....ooooo.... ..##ww#####..
.....bbb..... .##ooooo###.. .....ooo..... .###########.
.....bbb..... .##oo###..... ....ooooo.... ..#########..
............. .####........ ...ooo.ooo... ..######o##..
.....bbb..... .##.......... ..ooo...ooo.. ...###oo##...
.....bbb..... .##.......... .ooo.....ooo. ..#.#####.#..
............. #####........ .oo.......oo. ......#......
"""

# The grids below are drawn at half height and stretched, like a 640 by 200 screen.
_FIGURES = """
.######. ...##... .######. #######. ....###. ######## ..#####. ######## .######. .######. ........
##...### .####... ##....## ......## ..##.##. ##...... .##..... ......## ##....## ##....## ........
##.##.## ...##... ....###. ..#####. ##...##. #######. #######. ....###. .######. .####### .######.
###...## ...##... .###.... ......## ######## ......## ##....## ...##... ##....## .....##. ........
.######. .######. ######## #######. .....##. #######. .######. ...##... .######. .#####.. ........
"""
_DISK = """
.#########################....
#ooooo#wwwwwwww###ww#ooooo##..
#ooooo#wwwwwwww###ww#ooooooo##
#ooooo###############oooooooo#
#oooooooooooooooooooooooooooo#
#ooowwwwwwwwwwwwwwwwwwwwwwooo#
#ooowwwwwwwwwwwwwwwwwwwwwwooo#
#ooowwwwwwwwwwwwwwwwwwwwwwooo#
#ooowwwwwwwwwwwwwwwwwwwwwwooo#
#ooowwwwwwwwwwwwwwwwwwwwwwooo#
#ooowwwwwwwwwwwwwwwwwwwwwwooo#
#ooowwwwwwwwwwwwwwwwwwwwwwooo#
#ooowwwwwwwwwwwwwwwwwwwwwwooo#
#ooowwwwwwwwwwwwwwwwwwwwwwooo#
.############################.
"""
_EXPRESSIONS = """
....##......##.... .................. ..####......####.. ################## ..##..##..##..##..
....##......##.... ...####....####... .##..##....##..##. .##bb###..###bb##. ....##......##....
.................. .................. ..####......####.. ..#####....#####.. ..##..##..##..##..
.##............##. ...############... .................. .................. ..................
...###......###... ....##oooooo##.... .......####....... .##............##. .....########.....
......######...... ......######...... ......##oo##...... ...############... ...##....ooo.##...
.................. .................. .......####....... ......######...... .........ooo......
"""


def draw() -> Skin:
    tiles = _tiles()
    figures = [_stretched(figure) for figure in sprites(_FIGURES, {})]
    return Skin(
        title="Workbench 1.3",
        pens={
            "background": _BLUE,
            "shine": WHITE,
            "shadow": _BLACK,
            "text": WHITE,
            "fill": _ORANGE,
            "mark": _ORANGE,
            "backdrop": _BLUE,
        },
        keys={"style": '"workbench13"', "icons": ICONS_KEY},
        extras=plain_icons(_BLACK, WHITE, _ORANGE, _BLUE),
        tiles=tiles,
        numbers=[put(tiles.empty, tinted(figure, WHITE), 4, 2) for figure in figures[1:9]],
        faces=Faces(*map(_stretched, _faces())),
        digits=counter(flat((12, 24), _BLACK), [_stretched(tinted(f, _ORANGE)) for f in figures]),
    )


def _stretched(picture: Picture) -> Picture:
    return picture.resize((picture.width, picture.height * 2), Image.Resampling.NEAREST)


def _tiles() -> Tiles:
    floor = put(flat(CELL, _BLUE), flat((1, 1), WHITE), 15, 15)
    question, flag, cross, mine = sprites(_SIGNS, _INKS)
    covered = _icon(WHITE)
    return Tiles(
        covered=covered,
        pressed=_icon(_ORANGE),
        question=centre(covered, question, 0, -1),
        flag=centre(covered, flag, 0, -1),
        wrong_flag=centre(floor, outlined(cross, _BLACK)),
        mine=centre(floor, outlined(mine, WHITE)),
        exploded=centre(flat(CELL, _ORANGE), outlined(mine, WHITE)),
        empty=floor,
    )


def _icon(colour: str) -> Picture:
    """A flat square that casts a hard shadow on the blue."""
    return put(put(flat(CELL, _BLUE), flat((14, 14), _BLACK), 2, 2), flat((14, 14), colour), 0, 0)


def _faces() -> list[Picture]:
    backdrop, disk = flat((30, 15), _BLUE), sprite(_DISK, _INKS)
    # Workbench 1.3 shows a selected icon with its colours complemented.
    complement = {"#": WHITE, "w": _BLACK, "o": _BLUE, "b": _ORANGE}
    expressions = sprites(_EXPRESSIONS, _INKS)
    faces = [put(centre(backdrop, disk), expression, 6, 6) for expression in expressions]
    selected = centre(backdrop, sprite(_DISK, complement))
    faces[1] = put(selected, sprites(_EXPRESSIONS, complement)[1], 6, 6)
    return faces
