"""The view behind the windows: mountains, firs, a cabin, and a Boing ball left out in the snow.

It is 16:10. A 16:9 screen loses a strip at the top and the bottom, which therefore hold nothing of
note, and the game's window hides the middle, so the cabin stands at the right.
"""

from collections.abc import Callable, Sequence
from math import asin, floor, hypot, sin
from random import Random
from typing import NamedTuple

from art.canvas import Picture, ball, dither, flat, paint
from art.skins.winter.props import sparkle
from art.skins.winter.sky import ICONS_END, SIZE, day_sky, night_sky


class _Light(NamedTuple):
    """The colours of the land at one time of day. Each ramp runs from dark to light."""

    rock: Sequence[str]
    snow: Sequence[str]
    forest: str
    fir: Sequence[str]
    wood: Sequence[str]
    lamp: Sequence[str]
    """Two shades of a window, and the glow that it casts on the snow."""
    red: str


_NIGHT = _Light(
    rock=("#1e2a5c", "#2c3c74", "#44589a", "#7088c4"),
    snow=("#2c4080", "#3a5498", "#4c6cb0", "#7090cc", "#b4c8f0"),
    forest="#16244e",
    fir=("#081828", "#103440"),
    wood=("#24141c", "#50302c", "#744830"),
    lamp=("#ffa838", "#ffe890", "#ffc06050"),
    red="#c03048",
)
_DAY = _Light(
    rock=("#8ca4d4", "#a8bce4", "#c4d4f0", "#ffffff"),
    snow=("#acc4e8", "#c4d8f4", "#dce8fc", "#f0f6ff", "#ffffff"),
    forest="#6c94b0",
    fir=("#14483c", "#287050"),
    wood=("#48241c", "#8c5030", "#b87840"),
    lamp=("#e8a040", "#ffe890", "#ffffff00"),
    red="#e03040",
)
_FOOT = 318
# Where each mountain has its peak, from the back to the front.
_PEAKS = (630, 212), (345, 226), (250, 196), (545, 178), (440, 210), (165, 228), (40, 280)
# Where each fir stands, and its height, from the back to the front.
_FIRS = (
    (196, 331, 30), (214, 335, 40), (452, 329, 34), (472, 333, 46), (592, 329, 58), (166, 352, 52),
    (134, 366, 76), (620, 366, 104),
)  # fmt: skip
_BULBS = ("#ff5060", "#ffe070", "#60d0ff", "#80ff90", "#ff90e0")


def scenes() -> dict[str, Picture]:
    """By night and by day, each also with lights on the firs."""
    pictures = {}
    for name, scene, light in ("night", night_sky(), _NIGHT), ("day", day_sky(), _DAY):
        _draw_land(scene, light)
        pictures[name], pictures[f"{name}-lights"] = scene, scene.copy()
        for fir in _FIRS:
            _hang_lights(pictures[f"{name}-lights"], *fir)
    return pictures


def _draw_land(scene: Picture, light: _Light) -> None:
    chance = Random(1992).random
    for x, top in _PEAKS:
        _stand(scene, _mountain(_FOOT - top, light), x, _FOOT)
    for x in range(ICONS_END, SIZE[0], 4):
        height = 4 + int((5 + 9 * chance()) * min(1, (x - ICONS_END) / 60))
        _stand(scene, _distant_fir(height, light.forest), x, round(_far_hill(x)) + 3)
    _draw_hill(scene, _far_hill, light.snow[:3])
    _draw_hill(scene, lambda x: 330 + 9 * sin(x / 75 + 3.6) + 2 * sin(x / 29), light.snow[:4])
    _stand(scene, _glow(light), 528, 358)
    _stand(scene, _smoke(light), 560, 283)
    _stand(scene, _cabin(light), 528, 340)
    _draw_hill(scene, lambda x: 366 + 8 * sin(x / 90 + 3.3), light.snow[1:4])
    for x, y, height in _FIRS:
        _stand(scene, _mound(height // 2 + 4, light.snow[1]), x - height // 10, y + 2)
        _stand(scene, _fir(height, light), x, y)
    _stand(scene, _mound(18, light.snow[0]), 568, 356)
    _stand(scene, _boing_ball(light), 572, 354)
    for step in range(7):
        _stand(scene, flat((3, 1), light.snow[0]), 527 - 4 * step + step % 2 * 5, 343 + 2 * step)


def _stand(scene: Picture, thing: Picture, x: int, y: int) -> None:
    """Add a picture to the scene, with the middle of its foot at x, y."""
    scene.alpha_composite(thing, (x - thing.width // 2, y - thing.height))


def _far_hill(x: int) -> float:
    return 304 + 8 * sin(x / 58 + 1) + 3 * sin(x / 21)


def _draw_hill(scene: Picture, crest: Callable[[int], float], ramp: Sequence[str]) -> None:
    """Bright along its crest, and shading off below."""
    tops, depth = [round(crest(x)) for x in range(SIZE[0])], 26
    slope = paint((SIZE[0], depth), lambda x, y: dither(ramp, 1 - y / depth, x, tops[x] + y))
    for x, top in enumerate(tops):
        scene.paste(ramp[0], (x, top, x + 1, SIZE[1]))
        scene.paste(slope.crop((x, 0, x + 1, depth)), (x, top))


def _mountain(height: int, light: _Light) -> Picture:
    """Capped with snow, and lit on the right of a ridge that wanders down from its peak."""
    middle = round(height * 1.7)

    def colour_at(column: int, y: int) -> str | None:
        x = column - middle
        if y < abs(x) * 0.62 + 2 * sin(x / 7) + sin(x / 3):
            return None
        is_lit = x > min(y / 12, 2) * abs((y + height) % 18 - 9) / 2 - y * 0.35
        if y < height * 0.62 - 36 + abs(x % 14 - 7) + 5 * sin(x / 11 + height):
            return light.rock[2 + is_lit]
        return dither(light.rock[:2], (height - 14 - y) / 36, x, y) if is_lit else light.rock[0]

    return paint((2 * middle, height), colour_at)


def _boing_ball(light: _Light) -> Picture:
    def colour_at(u: float, v: float) -> str:
        across, down = 0.95 * u + 0.3 * v, 0.95 * v - 0.3 * u
        is_red = (floor(asin(across) * 1.9) + floor(asin(down) * 1.9)) % 2
        return light.red if is_red else light.snow[4]

    return ball(16, colour_at).crop((0, 0, 16, 14))


def _distant_fir(height: int, colour: str) -> Picture:
    return paint((9, height), lambda x, y: colour if abs(x - 4) <= y / 3 - y % 2 / 2 else None)


def _mound(width: int, colour: str) -> Picture:
    return paint(
        (width, 5), lambda x, y: colour if hypot(2 * x / width - 1, y / 2.4 - 0.8) < 1 else None
    )


def _fir(height: int, light: _Light) -> Picture:
    """Tiers of boughs, each with snow on its shoulders."""
    middle, trunk = height // 3, height // 12
    tier = (height - trunk) / (3 + height // 30)

    def colour_at(x: int, y: int) -> str | None:
        out = abs(x - middle)
        if y >= height - trunk:
            return light.wood[0] if out <= height // 40 + 1 else None
        down = y % tier / tier
        if out > y * 0.17 + down * tier * 0.36 + 0.4:
            return None
        snow_line = 0.5 + 0.13 * sin(x * 0.9 + y // tier * 2) + out / height * 0.7
        if (0.22 if y > tier else -1) - out / height < down < snow_line:
            return light.snow[4 if x >= middle + sin(y) else 2]
        return dither(light.fir, (x - middle) / 8 + down - 0.5, x, y)

    return paint((2 * middle + 1, height), colour_at)


def _hang_lights(scene: Picture, x: int, foot: int, height: int) -> None:
    """Strings of bulbs that slant across a fir, and a star on its top."""
    top, count = foot - height, 0
    for down in range(height // 4, height - height // 8, 6 + height // 14):
        reach = round(down * 0.2)
        for out in range(-reach, reach + 1, 5):
            bulb, count = _BULBS[count % len(_BULBS)], count + 1
            y = top + down + round(out / 4 - out * out / (6 * reach))
            _stand(scene, _bulb(bulb), x + out, y + 3)
    _stand(scene, sparkle(_BULBS[1], 1 + height // 40), x, top + 2)


def _bulb(colour: str) -> Picture:
    return ball(6, lambda u, v: colour if hypot(u, v) < 0.3 else colour + "38")


def _cabin(light: _Light) -> Picture:
    """Its gable end, of logs, under a thick roof of snow."""

    def colour_at(x: int, y: int) -> str | None:
        out = abs(x - 42)
        under_roof = y - out * 0.62
        if 0 <= under_roof < 8 + sin(x / 2.5) and out < 42 - (under_roof < 2):
            return light.snow[4 if under_roof < 5 + (x > 42) else 3]
        if under_roof < 0:
            chimney = light.snow[4] if y < 5 else light.wood[1 + (x // 3 + y // 2) % 2]
            return chimney if 59 <= x < 67 and y > 2 else None
        if under_roof < 11 and out < 40:
            return light.wood[0]
        if out < 32 + (y % 4 in (1, 2)) * 2:
            return light.wood[(0, 2, 1, 1)[y % 4] if under_roof > 14 else y % 4 > 0]
        return light.snow[3] if out in (35, 38, 41) and under_roof < 16 - out % 2 * 3 else None

    def window_at(x: int, y: int) -> str:
        return light.wood[0] if x % 6 == 0 or y % 6 == 0 else light.lamp[x % 6 + y % 6 < 7]

    cabin, window = paint((85, 58), colour_at), paint((13, 13), window_at)
    for x in 16, 56:
        cabin.paste(window, (x, 36))
        cabin.paste(light.snow[4], (x - 1, 49, x + 14, 51))
    cabin.paste(window.crop((0, 0, 7, 7)), (39, 20))
    cabin.paste(light.wood[0], (35, 36, 50, 58))
    cabin.paste(light.red, (37, 38, 48, 58))
    cabin.paste(light.lamp[1], (45, 48, 47, 50))
    return cabin


def _glow(light: _Light) -> Picture:
    def colour_at(x: int, y: int) -> str:
        level = 1.3 - 1.3 * hypot(x / 56 - 1, y / 18)
        return dither(["#00000000", light.lamp[2]], level, x, y)

    return paint((112, 18), colour_at)


def _smoke(light: _Light) -> Picture:
    def colour_at(x: int, y: int) -> str:
        risen = 59 - y
        away = abs(x - 19 - risen / 3.5 - 3 * sin(risen / 7)) / (2.5 + risen / 8)
        return dither(["#00000000", light.snow[4] + "90"], (1.3 - away) * y / 64, x, y)

    return paint((60, 60), colour_at)
