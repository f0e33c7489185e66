"""The small pictures of the screen: the icons, the pointer and the pattern inside windows."""

from math import sin

from art.canvas import Picture, bevel, dither, enlarged, flat, outlined, paint, put, sprite
from art.lessons_icon import SLATE, chalked_pattern
from art.skins.winter.props import INK, INKS, SNOW, flag, mine, shaded_ball, sparkle

_ICON, _PANE = (48, 44), (42, 36)
_ICICLES = {3: 4, 4: 2, 11: 2, 33: 2, 40: 3, 41: 6, 42: 2}
_MITTEN = """
.#####..........
#wpppp##........
#prrrrrr#..###..
#prrrrrrr##ppr#.
#prrrrrrrr#rrd#.
#rrrrrrwwrrrrd#.
.#rrrrrwrrrrd#..
.#drrwwrrrrrd#..
..#drwrrrrrd##..
...#drrrrrd#ww#.
....#ddrrd#wwws#
.....##dd#wwws#.
.......##wwws#..
.......#wwws#...
........#ss#....
.........##.....
"""
_MAZE = """
#######.#####
#...#.......#
#.#.#.###.#.#
#.#...#...#.#
#.#####.###.#
#.....#.....#
#####.#.#####
......#.....#
#############
"""
_PENGUIN = """
.....####.....
....#gggg#....
...#gggwww#...
...#ggww#w###.
...#ggwwwwooo#
...#rrrrrr###.
.rrrdrrrrd#...
rd#gggwwww#...
.#gg#gwwwww#..
#gg##gwwwww#..
.##.#gwwwww#..
....#gwwwws#..
....#ggwwss#..
...#oo####oo#.
...###....###.
"""
_PROMPT = """
..##...##......rrrrr
.###....##.....rrrrr
####.....##....rrrrr
..##......##...rrrrr
..##......##...rrrrr
..##.....##....rrrrr
..##....##.....rrrrr
######.##......rrrrr
"""
_FLAKE = """
....#.#....
.#...#...#.
..#..#..#..
...#.#.#...
#...###...#
.####.####.
#...###...#
...#.#.#...
..#..#..#..
.#...#...#.
....#.#....
"""


def icons() -> dict[str, Picture]:
    """By the names of their applications."""
    hill = paint(_PANE, lambda x, y: SNOW[3] if y > 24 + x // 9 else None)
    outdoors = put(_pane("#3c68b0", "#88b8e8"), hill, 0, 0)
    chase = put(outdoors, outlined(shaded_ball(18, SNOW), INK), 2, 11)
    walls = enlarged(sprite(_MAZE, {"#": "#1c6850"}), 3)
    panes = {
        "mines": put(put(outdoors, flag(), 20, 7), mine(), 0, 8),
        "lessons": put(flat(_PANE, SLATE), chalked_pattern(), 5, 12),
        "cursormaze": put(put(_pane(SNOW[3], SNOW[2]), walls, 2, 7), mitten(), 23, 19),
        "chasemaze": put(chase, sprite(_PENGUIN, INKS), 25, 15),
        "shell": put(_pane("#ffe070", "#ffb040"), sprite(_PROMPT, INKS), 7, 14),
    }
    return {name: _snowed_on(pane) for name, pane in panes.items()}


def mitten() -> Picture:
    return sprite(_MITTEN, INKS)


def snowflakes() -> Picture:
    """In a blue so thin that it suits a dark window and a light one."""
    ink = "#80a8f01c"
    tile, flake = flat((64, 64)), sprite(_FLAKE, {"#": ink})
    for x, y in (4, 6), (36, 38):
        tile = put(put(tile, flake, x, y), sparkle(ink), (x + 36) % 64, y + 8)
    return tile


def _pane(top: str, bottom: str) -> Picture:
    return paint(_PANE, lambda x, y: dither([top, bottom], y / 20 - 0.3, x, y))


def _snowed_on(pane: Picture) -> Picture:
    """In a wooden frame, with snow on top and icicles."""

    def snow_at(x: int, y: int) -> str | None:
        top = max(0, 3 - min(x, 45 - x)) + (sin(x / 5) > 0.3)
        bottom = 6 + round(sin(x / 2.4)) + _ICICLES.get(x, 0)
        return SNOW[4 if y < min(bottom - 1, 6) else 1] if top <= y <= bottom else None

    frame = bevel(bevel(flat((46, 40)), "#d08848", "#703818"), "#703818", "#d08848", 1)
    icon = put(flat(_ICON), outlined(put(frame, pane, 2, 2), INK), 0, 2)
    return put(icon, outlined(paint((46, 14), snow_at), INK), 0, 0)
