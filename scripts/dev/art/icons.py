"""The icons, the ghost and the backdrop pattern."""

from math import asin, atan2, cos, floor, pi, sin, sqrt
from random import Random

from PIL import Image

from art.canvas import (
    BLACK,
    WHITE,
    Picture,
    Size,
    ball,
    bevel,
    centre,
    enlarged,
    flat,
    gradient,
    lit,
    outlined,
    paint,
    put,
    shade,
    shadowed,
    sprite,
    sprites,
    strip,
)
from art.props import INK, boing_flag, rays, sea_mine
from art.skins.magicwb import stone
from art.strokes import stroke

_ICON = (48, 40)
_MAZE = """
#########.###
#...#.......#
#.#.#.#####.#
#.#...#...#.#
#.#####.#.#.#
#.....#.#...#
#####.#.#####
......#.....#
#############
"""
_POINTER = """
ccccccccc..
#rrrrrrrc..
#rrrrrrc...
#rrrrrc....
#rrrrrrc...
#rr#rrrrc..
#r#.#rrrrc.
##...#rrrrc
......#rrr#
.......#r#.
........#..
"""
_CHASE = """
.#.#...#.#...#.#...#.#...#.#...#.#..
#####.#####.#####.#####.#####.#####.
.#.#...#.#...#.#...#.#...#.#...#.#..
#####.#####.#####.#####.#####.#####.
.#.#...#.#...#.#...#.#...#.#...#.#..
....................................
....................................
...yyyyyyy..........................
..yy.....yy..................rr.....
.yy..yyyy.yy..............rr.rr.rr..
.yy.yy.yy.yy...............rrrrrr...
.yy.yy.yy.yy................rrrr....
.yy.yy.yy.yy...............rrrrrr...
.yy..yyyyyy...yy..yy..yy..rr.rr.rr..
..yy..........yy..yy..yy.....rr.....
...yyyyyyy..........................
....................................
....................................
.#.#...#.#...............#.#...#.#..
#####.#####.............#####.#####.
.#.#...#.#...............#.#...#.#..
#####.#####.............#####.#####.
.#.#...#.#...............#.#...#.#..
"""
_PROMPT = """
..................bbbbbbb
..##....##........bbbbbbb
.###.....##.......bbbbbbb
####......##......bbbbbbb
..##.......##.....bbbbbbb
..##.......##.....bbbbbbb
..##......##......bbbbbbb
..##.....##.......bbbbbbb
######..##........bbbbbbb
..................bbbbbbb
"""
# Two frames of gliding, one of pressing a cell, and one of shock.
_GHOST = """
.....######..... ................ ................ .....######.....
...##wwwwww##... .....######..... ................ ...##wwwwww##...
..#wwwwwwwwww#.. ...##wwwwww##... ................ ..#wwwwwwwwww#..
..#wwwwwwwwws#.. ..#wwwwwwwwww#.. ................ .##w###ww###w##.
.#www##ww##wws#. ..#wwwwwwwwws#.. .....######..... #w#w#w#ww#w#w#w#
.#www##ww##wws#. .#www##ww##wws#. ...##wwwwww##... #www###ww###www#
.#www##ww##wws#. .#www##ww##wws#. ..#wwwwwwwwww#.. .#wwwwwwwwwwws#.
.#wppwwwwwwpps#. .#www##ww##wws#. .#ww#wwwwww#ws#. ..#wwww##wwws#..
#wwwww#ww#wwwss# .#wppwwwwwwpps#. .#www##ww##wws#. ..#www####wws#..
#wwwwww##wwwwss# .#wwww#ww#wwws#. #www#wwwwww#wss# ..#www####wws#..
.#wwwwwwwwwwws#. #wwwwww##wwwwss# #wppwwwwwwwwpps# ..#www#pp#wws#..
.#wwwwwwwwwwss#. #wwwwwwwwwwwsss# #wwwwww##wwwwss# ..#wwww##wwss#..
.#wwswwwswwsss#. .#wwwwwwwwwwss#. #wwwwwwwwwwwsss# ..#wwwwwwwsss#..
.#ws#sws#sws#s#. .#swwswwswwsss#. #wwswwwswwwssss# .#wws#swws#sss#.
.###.###.###.##. .#s#sws#sws#ss#. #ws#sws##sws#ss# .#ws#.#ws#.#ss#.
................ .##.###.###.###. .##.###..###.##. ..##...##...##..
"""


def game_icon() -> Picture:
    icon = put(stone(*_ICON), boing_flag(5), 18, 3)
    return put(icon, shadowed(sea_mine(26), "#00000050"), 1, 11)


def maze_icon() -> Picture:
    walls = enlarged(sprite(_MAZE, {"#": "#3b67a2"}), 3)
    paper = bevel(flat((walls.width + 2, walls.height + 2), WHITE), BLACK, WHITE)
    icon = centre(centre(stone(*_ICON), paper), walls)
    pointer = sprite(_POINTER, {"r": "#ee4444", "c": "#eeeecc"})
    return put(icon, shadowed(outlined(pointer, BLACK), "#00000060"), 25, 19)


def chasemaze_icon() -> Picture:
    inks = {"#": "#6688dd", "y": "#ffdd44", "r": "#ff6655"}
    return centre(centre(stone(*_ICON), _sunken((42, 32), "#101430")), sprite(_CHASE, inks))


def shell_icon() -> Picture:
    """A small window, with a prompt and a cursor in it."""
    window = bevel(flat((40, 31), "#6688bb"), WHITE, BLACK)
    window = put(window, bevel(flat((7, 7), "#6688bb"), WHITE, BLACK), 0, 0)
    window = put(window, bevel(flat((33, 7), "#6688bb"), WHITE, BLACK), 7, 0)
    window = put(window, outlined(flat((1, 1), WHITE), BLACK), 2, 2)
    window = put(window, _sunken((36, 22), "#e4e4e4"), 2, 7)
    window = put(window, sprite(_PROMPT, {"#": BLACK, "b": "#3b67a2"}), 6, 13)
    return centre(stone(*_ICON), shadowed(window, "#00000050"))


def _sunken(size: Size, colour: str) -> Picture:
    return bevel(flat(size, colour), BLACK, WHITE)


def app_icon() -> Picture:
    """A Boing ball with horns, on a Workbench button."""
    size, blues = (64, 64), gradient(["#8fb0e0", "#5578b0"], 64)
    button = paint(size, lambda _, y: blues[y])
    for inset in range(3):
        button = bevel(button, "#dde8ff", "#223355", inset)
    mine = stroke(size, rays(32, 0, 24.5, 8), 7, INK)
    mine = centre(mine, stroke(size, [[(32, 32), (32, 32)]], 44, INK))
    return centre(button, shadowed(centre(mine, _boing_ball(38)), "#22335540", 2))


def _boing_ball(diameter: int) -> Picture:
    paints = (
        gradient(["#600808", "#b01010", "#ff3020"], 24),
        gradient(["#606070", "#d0d0dc", WHITE], 24),
    )
    tilt, check = 0.3, pi / 5

    def colour_at(u: float, v: float) -> str:
        across, down = u * cos(tilt) + v * sin(tilt), v * cos(tilt) - u * sin(tilt)
        longitude = atan2(across, sqrt(max(0, 1 - u * u - v * v)))
        square = floor(longitude / check) + floor(asin(down) / check)
        return shade(paints[square % 2], lit(u, v) + 0.15)

    return ball(diameter * 3, colour_at).reduce(3)


def ghost() -> Picture:
    return strip(sprites(_GHOST, {"#": "#1c1438", "w": WHITE, "s": "#c0c4f0", "p": "#ff9cb0"}))


def backdrop() -> Picture:
    """Linen: short threads, darker and lighter, that wrap round the edges so that it tiles."""
    side, chance = 64, Random(1998).random
    cloth = Image.new("L", (side, side), 128)
    for thread in range(520):
        x, y, length = int(chance() * side), int(chance() * side), 2 + int(chance() * 4)
        across = thread % 2
        for step in range(length):
            # Threads keep to alternate rows and columns, which is what makes them look woven.
            spot = (x + step, y & ~1) if across else (x & ~1, y + step)
            cloth.putpixel((spot[0] % side, spot[1] % side), 255 if across else 0)
    return cloth
