"""Plan 9: flat pale cyan on pale yellow, thin lines, and a white rabbit."""

from art.canvas import BLACK, WHITE, Picture, bevel, centre, flat, put, sprite, sprites
from art.lettering import counter, numbers
from art.plain_icons import ICONS_KEY, plain_icons
from art.skin import CELL, Faces, Skin, Tiles

_PAPER, _YELLOW, _OLIVE = "#ffffea", "#eeee9e", "#99994c"
_TAG, _CYAN, _TEAL, _PURPLE = "#eaffff", "#9eeeee", "#55aaaa", "#8888cc"
_NUMBERS = ["#2066cd", "#158134", "#d02d28", "#452286", "#6b3900", "#00899b", BLACK, "#777878"]
_INKS = {"w": WHITE, "r": "#ff5d5d", "p": "#ffb8c0", "v": _PURPLE, "t": "#005555", "y": _YELLOW}

_FIGURES = """
..###.. ...##.. .####.. .####.. ....##. .###### ...###. ####### ..###.. ..###.. .......
.##.##. .####.. ##..##. ##..##. ...###. .##.... ..##... ####### .##.##. .##.##. .......
##...## ...##.. .....## ....##. ...###. .##.... .##.... .....## .##.##. ##...## .......
##...## ...##.. .....## ....##. ..#.##. .##.... ##..... ....##. .##.##. ##...## .......
##...## ...##.. ....##. ..###.. .##.##. .#####. ######. ....##. ..###.. ##...## .......
##...## ...##.. ...##.. ....##. .#..##. .....## ###..## ...##.. .##.##. ##..### #######
##...## ...##.. ..##... .....## ##..##. .....## ##...## ...##.. ##...## .###### .......
##...## ...##.. .##.... .....## ####### .....## ##...## ..##... ##...## .....## .......
##...## ...##.. ##..... .....## ....##. .....## ##...## ..##... ##...## ....##. .......
.##.##. ...##.. ####### ##..##. ....##. ##..##. .##.##. .##.... .##.##. ...##.. .......
..###.. .###### ####### .####.. ....##. .####.. ..###.. .##.... ..###.. .###... .......
"""
_SIGNS = """
...ttttt... .###....... rr.......rr .....#.....
..tt...tt.. .#rr###.... rrr.....rrr .#.#####.#.
..tt...tt.. .#rrrrr###. .rrr...rrr. ..#vvvvv#..
.......tt.. .#rrrrrrrr# ..rrr.rrr.. .#vwwvvvv#.
......tt... .#rrrrr###. ...rrrrr... .#vwvvvvv#.
.....tt.... .#rr###.... ....rrr.... ##vvvvvvv##
....tt..... .###....... ...rrrrr... .#vvvvvvv#.
....tt..... .#......... ..rrr.rrr.. .#vvvvvvv#.
........... .#......... .rrr...rrr. ..#vvvvv#..
....tt..... .#......... rrr.....rrr .#.#####.#.
....tt..... ####....... rr.......rr .....#.....
"""
# Ears up, one ear folded, and both ears drooping.
_EARS = """
.....##........##..... .....##............... ......................
....#ww#......#ww#.... ....#ww#.............. ......................
...#wppw#....#wppw#... ...#wppw#.....#####... ......................
...#wppw#....#wppw#... ...#wppw#....#wwwww#.. ......................
...#wppw#....#wppw#... ...#wppw#....#wp#www#. ...####........####...
...#wppw#....#wppw#... ...#wppw#....#wpp#ww#. .##wwww#......#wwww##.
....#wpw#....#wpw#.... ....#wpw#....#wpw###.. #wwpppww#....#wwpppww#
....#wpw######wpw#.... ....#wpw######wpw#.... #wpp#wpw######wpw#ppw#
"""
_HEAD = """
....#wwwwwwwwwwww#....
...#wwwwwwwwwwwwww#...
..#wwwwwwwwwwwwwwww#..
..#wwwwwwwwwwwwwwww#..
.#wwwwwwwwwwwwwwwwww#.
.#wwwwwwwwwwwwwwwwww#.
#wwwwwwwwwwwwwwwwwwww#
#wwwwwwwwwwwwwwwwwwww#
#wwwwwwwwwwwwwwwwwwww#
#wwwwwwwwwwwwwwwwwwww#
.#wwwwwwwwwwwwwwwwww#.
..##wwwwwwwwwwwwww##..
....###wwwwwwww###....
.......########.......
"""
_EXPRESSIONS = """
.................. .................. ....###....###.... .................. ..................
.................. .................. ...#...#..#...#... .################. ...#...#..#...#...
....##......##.... ...##........##... ...#.#.#..#.#.#... ..#v######v#####.. ....#.#....#.#....
....##......##.... .....##....##..... ...#...#..#...#... ..######..######.. .....#......#.....
....##......##.... ...##........##... ....###....###.... ...####....####... ....#.#....#.#....
.pp.....rr.....pp. .pp.....rr.....pp. ........rr........ ........rr........ ...#...#rr#...#...
.pp..#..##..#..pp. .pp.....##.....pp. .................. ....#........#.... ..................
......##..##...... ......##..##...... ........##........ .....########..... .......####.......
.......#..#....... .................. .......####....... ......#r##r#...... ......#.rr.#......
........##........ .................. .......####....... .......####....... ........rr........
.................. .................. ........##........ .................. ..................
"""


def draw() -> Skin:
    floor = bevel(flat(CELL, _PAPER), None, _YELLOW)
    figures = sprites(_FIGURES, {})
    return Skin(
        title="Plan 9",
        pens={
            "background": _PAPER,
            "shine": WHITE,
            "shadow": _PURPLE,
            "fill": _CYAN,
            "text": BLACK,
            "halfshine": _TAG,
            "halfshadow": _YELLOW,
            "mark": _TEAL,
            "backdrop": "#777777",
        },
        keys={"style": '"flat"', "icons": ICONS_KEY},
        extras=plain_icons(_INKS["t"], _PAPER, _INKS["r"], _TEAL),
        tiles=_tiles(floor),
        numbers=[centre(floor, number) for number in numbers(figures, _NUMBERS)],
        faces=_faces(),
        digits=counter(flat((11, 19), _PAPER), figures),
    )


def _tiles(floor: Picture) -> Tiles:
    covered = bevel(flat(CELL, _CYAN), None, _TEAL)
    question, flag, cross, mine = sprites(_SIGNS, _INKS)
    return Tiles(
        covered=covered,
        pressed=bevel(flat(CELL, _YELLOW), None, _OLIVE),
        question=centre(covered, question),
        flag=centre(covered, flag),
        wrong_flag=centre(floor, cross),
        mine=centre(floor, mine),
        exploded=centre(
            bevel(flat(CELL, _INKS["r"]), None, "#aa0000"), sprites(_SIGNS, _INKS | {"v": BLACK})[3]
        ),
        empty=floor,
    )


def _faces() -> Faces:
    up, folded, drooping = sprites(_EARS, _INKS)
    calm, squeezed, startled, smug, dazed = sprites(_EXPRESSIONS, _INKS)
    return Faces(
        normal=_rabbit(_CYAN, _TEAL, folded, calm),
        pressed=_rabbit(_PURPLE, "#000099", drooping, squeezed),
        worried=_rabbit(_CYAN, _TEAL, up, startled),
        won=_rabbit(_YELLOW, _OLIVE, up, smug),
        lost=_rabbit(_INKS["p"], _INKS["r"], drooping, dazed),
    )


def _rabbit(colour: str, border: str, ears: Picture, expression: Picture) -> Picture:
    button = bevel(flat((28, 28), colour), border, border)
    return put(put(put(button, ears, 3, 3), sprite(_HEAD, _INKS), 3, 11), expression, 5, 12)
