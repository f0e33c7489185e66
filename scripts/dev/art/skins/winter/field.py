"""The cells: a cushion of snow while covered, and the dark ice beneath once open."""

from math import atan2, cos, hypot, sin, tau

from art.canvas import (
    Picture,
    ball,
    bevel,
    centre,
    dither,
    flat,
    gradient,
    outlined,
    paint,
    put,
    shade,
    shadowed,
    sprite,
    tinted,
)
from art.skin import Tiles
from art.skins.winter.figures import figures
from art.skins.winter.props import INK, INKS, SNOW, flag, mine, shaded_ball, sparkle

_CELL = (32, 32)
_ICE, _GLINT, _SEAM, _CREVICE = "#1a3a6a", "#224678", "#122a52", "#54709f"
_FIRE = ("#98183c", "#e03040", "#ff9020", "#ffe070", "#ffffff")
_NUMBERS = "#afdeff", "#69ffac", "#ff8b71", "#b092ff", "#ffe040", "#1bc5c5", "#fffcf6", "#b8a8a0"
_DRIFT = """
...wwww....
.ww....www.
s..ssss...s
"""
_TRACKS = """
......s.s
.......ss
......sss
.........
s.s......
.ss......
sss......
"""


def strips() -> list[list[Picture]]:
    """The sixteen tiles four times over. They differ only in faint marks on the snow and ice."""
    snow, glitter = _snow(), sparkle(SNOW[4], 2)
    return [
        _tiles(snow, _ice()),
        _tiles(put(put(snow, glitter, 19, 17), sparkle(SNOW[4]), 10, 21), _ice(13, 14, 17)),
        _tiles(put(snow, sprite(_DRIFT, INKS | {"s": SNOW[2]}), 8, 13), _ice(46, 49, 50)),
        _tiles(put(snow, sprite(_TRACKS, INKS | {"s": SNOW[2]}), 11, 9), _ice()),
    ]


def explosion() -> list[Picture]:
    """A flash, and then a ring of powder snow that flies outward and thins."""
    flashes = [centre(flat(_CELL), _burst(radius)) for radius in (8, 13, 17)]
    return [
        *flashes,
        _puffs(centre(flat(_CELL), _burst(12)), reach=9, diameter=11),
        *(_puffs(flat(_CELL), *ring) for ring in ((9, 13), (11, 9), (13, 6), (14, 3))),
    ]


def _tiles(snow: Picture, ice: Picture) -> list[Picture]:
    frost = centre(ice, ball(28, lambda u, v: shade([_CREVICE, "#3c5c90"], hypot(u, v) - 0.35)))
    cross = paint(
        (20, 20), lambda x, y: INKS["p"] if min(abs(x - y), abs(x + y - 19)) < 3 else None
    )
    *shapes, question = figures()
    tiles = Tiles(
        covered=snow,
        pressed=_snow(pressed=True),
        question=centre(snow, _figure(question, "#2c5ca8", SNOW[1]), 0, -1),
        flag=put(snow, flag(), 5, 3),
        wrong_flag=centre(ice, shadowed(outlined(cross, INK), _SEAM)),
        mine=centre(frost, mine()),
        exploded=centre(centre(flat(_CELL, _FIRE[1]), _burst(21)), mine(snowy=False)),
        empty=ice,
    )
    numbers = zip(shapes, _NUMBERS, strict=True)
    return [*tiles, *(centre(ice, _figure(*number, INK)) for number in numbers)]


def _snow(*, pressed: bool = False) -> Picture:
    """A square with round corners, whose rim catches the light or, when pressed, is in shade."""

    def colour_at(x: int, y: int) -> str:
        u, v = x - 15, y - 15
        past_x, past_y = max(abs(u) - 11, 0), max(abs(v) - 11, 0)
        rim = hypot(past_x, past_y)
        if rim > 4.6:
            return _CREVICE
        away = (past_x * (1 if u > 0 else -1) + past_y * (1 if v > 0 else -1)) / (rim or 1)
        if pressed:
            return dither(SNOW, 0.25 + away * rim / 14, x, y)
        if rim > 2.5:
            return shade(SNOW, 0.72 - away * (0.62 if rim > 3.5 else 0.42))
        return dither(SNOW, 0.75 - max(0, u + 1.6 * v - 8) / 70, x, y)

    return paint(_CELL, colour_at)


def _ice(*glints: int) -> Picture:
    """Each glint is a diagonal line, given as the sum of x and y along it."""
    ice = paint(
        _CELL, lambda x, y: _GLINT if x + y in glints and 2 < min(x, y) <= max(x, y) < 28 else _ICE
    )
    return bevel(bevel(ice, _GLINT, None), None, _SEAM)


def _figure(shape: Picture, colour: str, shadow: str) -> Picture:
    """With frost along its upper edges."""
    body = put(tinted(shape, gradient([colour, SNOW[4]], 3)[1]), tinted(shape, colour), 0, 1)
    body.putalpha(shape.getchannel("A"))
    return shadowed(body, shadow, 2)


def _burst(radius: int) -> Picture:
    def colour_at(x: int, y: int) -> str | None:
        u, v = x - 15.5, y - 15.5
        heat = 1 - hypot(u, v) / (radius * (0.85 - 0.15 * cos(8 * atan2(v, u))))
        return shade(_FIRE, 0.3 + 1.3 * heat) if heat > 0 else None

    return paint(_CELL, colour_at)


def _puffs(frame: Picture, reach: int, diameter: int) -> Picture:
    puff = shaded_ball(diameter, SNOW)
    for angle in (tau * (n + 0.3) / 7 for n in range(7)):
        frame = centre(frame, puff, round(reach * cos(angle)), round(reach * sin(angle)))
    return frame
