"""The sky behind the backdrop's hills, by night and by day."""

from math import hypot, sin
from random import Random

from art.canvas import Picture, ball, dither, flat, gradient, paint, put
from art.skins.winter.props import SNOW, sparkle

SIZE = (640, 400)
ICONS_END = 96
"""The icons stand to the left of this, where nothing may compete with their labels."""

_HORIZON = 290
_NIGHT = gradient(["#080c28", "#101c48", "#203470", "#48508c"], 12)
_DAY = gradient(["#78b0ec", "#9cccf4", "#cce4f8", "#ffecdc"], 12)
_AURORA = ("#40f0b000", "#6080e018", "#40c8c030", "#40e8b050", "#70ffb878")
_CRATERS = (-0.3, -0.35, 0.24), (0.35, 0.1, 0.3), (-0.25, 0.45, 0.17), (0.25, -0.55, 0.12)


def night_sky() -> Picture:
    sky, chance = _bands(_NIGHT), Random(1985).random
    for n in range(230):
        x, y = ICONS_END + int(chance() * (SIZE[0] - ICONS_END)), int(chance() * chance() * 260)
        colour = ("#5868a8", "#8898d0", SNOW[2])[n % 3]
        sky.alpha_composite(sparkle(colour, 0 if n % 17 else 1), (x, y + 14))
    sky = put(sky, paint((SIZE[0] - ICONS_END, 170), _aurora_at), ICONS_END, 20)
    return put(put(sky, _halo("#a0b8ff"), 530, 28), ball(34, _moon_at), 558, 56)


def day_sky() -> Picture:
    sky = put(_bands(_DAY), _halo("#ffffff"), 530, 28)
    sky = put(sky, ball(34, lambda u, v: "#fff8d0" if hypot(u, v) < 0.88 else "#ffe898"), 558, 56)
    for x, y, size in (130, 70, 13), (300, 44, 9), (420, 120, 11), (560, 140, 8), (220, 160, 7):
        sky = put(sky, _cloud(size), x, y)
    return sky


def _bands(ramp: list[str]) -> Picture:
    """The dither repeats every four columns, so only those are worked out."""
    sky, columns = flat(SIZE), paint((4, SIZE[1]), lambda x, y: dither(ramp, y / _HORIZON, x, y))
    for x in range(0, SIZE[0], 4):
        sky.paste(columns, (x, 0))
    return sky


def _aurora_at(x: int, y: int) -> str | None:
    """A curtain that is brightest at its hem, and fades upward in rays and towards both ends."""
    above = 112 + 24 * sin(x / 62 + 0.6) + 9 * sin(x / 23) - y
    height = 66 + 12 * sin(x / 5.3) * sin(x / 13) + 16 * sin(x / 41)
    glow = min(1 + above / 7, 1 - above / height) * min(1, x / 130, (560 - x) / 170)
    return dither(_AURORA, glow, x, y) if glow > 0 else None


def _halo(colour: str) -> Picture:
    ramp = [f"{colour}{alpha:02x}" for alpha in (0, 16, 32, 56)]
    return paint((90, 90), lambda x, y: dither(ramp, 1.5 - hypot(x - 44.5, y - 44.5) / 30, x, y))


def _moon_at(u: float, v: float) -> str:
    in_crater = any(hypot(u - x, v - y) < radius for x, y, radius in _CRATERS)
    return "#d4d4c8" if in_crater or hypot(u + 0.15, v + 0.12) > 1 else "#f8f4dc"


def _cloud(size: int) -> Picture:
    puffs = (1.2, 2.3, 1.1), (2.7, 1.6, 1.5), (4.3, 2, 1.2), (5.6, 2.5, 0.9)

    def colour_at(x: int, y: int) -> str | None:
        inside = any(hypot(x / size - u, y / size - v) < radius for u, v, radius in puffs)
        return dither(SNOW[2:], 3.4 - 1.2 * y / size, x, y) if inside else None

    return paint((7 * size, round(2.8 * size)), colour_at)
