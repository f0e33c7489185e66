"""Large shaded objects, drawn at any size for the Deluxe skin, the icons and the logo."""

from collections.abc import Sequence
from math import cos, radians, sin

from art.canvas import Picture, ball, centre, flat, gradient, lit, outlined, paint, put, shade
from art.strokes import Path, arc, stroke

INK = "#10121c"
_STEEL = ["#0c0e16", "#0c0e16", "#161a28", "#2c344c", "#7886a8"]
_RED = gradient(["#a81410", "#f83c28"], 4)
_WHITE = gradient(["#b4b8cc", "#ffffff"], 4)


def sphere(diameter: int, stops: Sequence[str]) -> Picture:
    """A glossy ball, shaded from the first colour to the last."""
    ramp = gradient(stops, 32)
    body = ball(diameter * 3, lambda u, v: shade(ramp, lit(u, v))).reduce(3)
    radius = diameter / 2
    glint = arc(radius, radius, radius * 0.7, radius * 0.7, 215, 250)
    return centre(body, stroke(body.size, [glint], diameter / 11, "#ffffffe0", blur=1.5))


def rays(middle: float, inner: float, outer: float, count: int, start: float = 0) -> list[Path]:
    """Evenly spread spokes round the point middle, middle."""
    angles = [radians(start + 360 * index / count) for index in range(count)]
    return [[(middle + r * cos(a), middle + r * sin(a)) for r in (inner, outer)] for a in angles]


def sea_mine(size: int, stops: Sequence[str] = _STEEL) -> Picture:
    """A horned mine that fills a square of an even size."""
    box, middle, horn = (size, size), size / 2, size / 8
    tip = middle - horn / 2 - 0.3
    mine = stroke(box, rays(middle, 0, tip, 8), horn, INK)
    mine = centre(mine, stroke(box, rays(middle, tip - horn / 4, tip, 8), horn / 2.4, "#e8b048"))
    return centre(mine, sphere(round(size * 0.36) * 2, stops))


def boing_flag(check: int) -> Picture:
    """A waving flag in the Boing ball's red and white, with squares `check` pixels wide."""
    width, height, swell = 4 * check, 3 * check, max(1, check // 4)

    def cloth(x: int, y: int) -> str | None:
        phase = radians(360 * x / width)
        row = y - swell + round(swell * sin(phase))
        if not 0 <= row < height:
            return None
        return shade(_WHITE if (x // check + row // check) % 2 else _RED, 0.85 + 0.6 * cos(phase))

    side = 6 * check + 2
    pole = paint((2, side - 4), lambda x, _: ("#ffe9a8", "#c08828")[x])
    foot = paint((8, 2), lambda _, y: ("#ffe9a8", "#c08828")[y])
    flag = put(
        flat((width + 7, side)), outlined(paint((width, height + 2 * swell), cloth), INK), 5, 1
    )
    return put(
        flag, outlined(put(put(flat((8, side - 2)), pole, 2, 0), foot, 0, side - 4), INK), 0, 0
    )
