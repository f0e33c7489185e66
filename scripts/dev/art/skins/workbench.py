"""The default: Workbench 3 blue buttons on pale grey, Boing flags, and a yellow smiley."""

from art.canvas import (
    BLACK,
    WHITE,
    Picture,
    ball,
    banded,
    bevel,
    centre,
    flat,
    gradient,
    lit,
    outlined,
    shade,
    shadowed,
    sprite,
    sprites,
    tinted,
)
from art.lettering import QUESTION, bold, counter, numbers, seven_segments
from art.skin import CELL, Faces, Skin, Tiles

_GREY, _BLUE, _NAVY = "#aaaaaa", "#6688bb", "#223355"
_NUMBERS = ["#0a54ef", "#136930", "#b52329", "#201376", "#612a04", "#037889", BLACK, "#666565"]
_INKS = {
    "w": WHITE, "g": "#99a0b0", "d": "#444a5a", "r": "#ff4422", "R": "#bb1111",
    "y": "#ffdd33", "o": "#ff9911", "b": "#66bbff", "p": "#ff8877",
}  # fmt: skip

_FLAG = """
.####.......
#y#rr###..##
#y#rrwww##r#
#y#rrwwwrrr#
#y#wwwwwrrr#
#y#wwrrrrrr#
#y#wwrrrwww#
#y###rrrwww#
#y#..###ww#.
#y#.....##..
#o#.........
###.........
"""
_MINE = """
......#......
......#......
..#.#####.#..
...#ddd###...
..#dwwd####..
..#dwgd####..
###ddd#######
..#######d#..
..######dd#..
...###ddd#...
..#.#####.#..
......#......
......#......
"""
_BLAST = """
y......y......y
.yo...oyo...oy.
.oyyo.yyy.oyyo.
..yyyyywyyyyy..
..oyywwwwwyyo..
...ywwwwwwwy...
.oyywwwwwwwyyo.
yyywwwwwwwwwyyy
.oyywwwwwwwyyo.
...ywwwwwwwy...
..oyywwwwwyyo..
..yyyyywyyyyy..
.oyyo.yyy.oyyo.
.yo...oyo...oy.
y......y......y
"""
_CROSS = """
RR.......RR
RRR.....RRR
.RRR...RRR.
..RRR.RRR..
...RRRRR...
....RRR....
...RRRRR...
..RRR.RRR..
.RRR...RRR.
RRR.....RRR
RR.......RR
"""
_EXPRESSIONS = """
.................. .................. ...###......###... .................. ..................
.................. .................. ..#............#.. .................. ..................
.....##....##..... .....##........... ....###....###.... ################## ..##..##..##..##..
....#w##..#w##.... ....#w##.......... ...#www#..#www#... .#bw#######bw####. ...####....####...
....####..####.... ....####...###.... ...#w###..###w#... .#wb####..#wb####. ....##......##....
....####..####.... ....####..#...#... ...#w###..###w#... ..######..######.. ...####....####...
.....##....##..... .....##........... ...#www#..#www#... ...####....####... ..##..##..##..##..
.pp............pp. .pp............pp. ....###....###.... .................. ..................
.pp#..........#pp. .pp############pp. .................. ...############... ..................
...##........##... ...#wwwwwwwwww#... ........##........ ...#wwwwwwwwww#... ......######......
....##......##.... ....##########.... .......####....... ....#wwwwwwww#.... ....##########....
.....########..... .....##rrrr##..... .......####....... .....##wwww##..... ...##....#rr###...
.......####....... .......####....... .......#rr#....... .......####....... .........#rr#.....
.................. .................. ........##........ .................. ..........##......
"""
_SUNNY = ["#dd8800", "#dd8800", "#ffbb11", "#ffdd33", "#ffdd33", "#ffee88"]
_SEASICK = ["#558833", "#558833", "#88bb44", "#aadd66", "#aadd66", "#ddf0aa"]


def draw() -> Skin:
    floor = bevel(flat(CELL, "#dddddd"), None, _GREY)
    return Skin(
        title="Workbench",
        pens={"background": _GREY, "shine": WHITE, "shadow": BLACK, "fill": _BLUE},
        tiles=_tiles(floor),
        numbers=[centre(floor, number, -1, -1) for number in numbers(bold(), _NUMBERS)],
        faces=_faces(),
        digits=_digits(),
    )


def _tiles(floor: Picture) -> Tiles:
    covered = bevel(bevel(flat(CELL, _BLUE), "#ccddff", _NAVY), "#88aadd", "#5070a0", inset=1)
    mine = sprite(_MINE, _INKS)
    faded_mine = sprite(_MINE, {"#": "#777777", "d": "#999999", "g": _GREY, "w": WHITE})
    blast = centre(flat(CELL, "#dd2211"), sprite(_BLAST, _INKS))
    return Tiles(
        covered=covered,
        pressed=bevel(flat(CELL, "#b4c4dd"), _NAVY, WHITE),
        question=centre(covered, shadowed(sprite(QUESTION, {"#": WHITE}), _NAVY)),
        flag=centre(covered, sprite(_FLAG, _INKS)),
        wrong_flag=centre(centre(floor, faded_mine), sprite(_CROSS, _INKS)),
        mine=centre(floor, mine),
        exploded=centre(blast, mine),
        empty=floor,
    )


def _digits() -> list[Picture]:
    figures = seven_segments()
    unlit = centre(flat((13, 23), BLACK), tinted(figures[8], "#241410"))
    copper = gradient(["#ffee66", "#ffaa22", "#ff4422"], figures[8].height)
    return counter(unlit, [banded(figure, copper) for figure in figures])


def _faces() -> Faces:
    raised = bevel(flat((26, 26), _GREY), WHITE, BLACK)
    sunk = bevel(flat((26, 26), _BLUE), BLACK, WHITE)
    smile, wink, gasp, shades, dead = sprites(_EXPRESSIONS, _INKS)
    return Faces(
        normal=centre(raised, _head(_SUNNY, smile)),
        pressed=centre(sunk, _head(_SUNNY, wink), 1, 1),
        worried=centre(raised, _head(_SUNNY, gasp)),
        won=centre(raised, _head(_SUNNY, shades)),
        lost=centre(raised, _head(_SEASICK, dead)),
    )


def _head(ramp: list[str], expression: Picture) -> Picture:
    head = ball(20, lambda u, v: shade(ramp, lit(u, v)))
    return centre(outlined(head, BLACK), expression)
