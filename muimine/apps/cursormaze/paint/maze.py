"""The maze from above: a picture of all that stands still, and what moves drawn over it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageChops, ImageDraw

from muimine.apps.cursormaze.course import HEIGHT, WIDTH, Course
from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.apps.cursormaze.paint.brushes import (
    GOLD,
    INK,
    WHITE,
    bevel,
    copper,
    pen,
    rgb,
    shifted,
    stamp,
)
from muimine.apps.cursormaze.run import Run
from muimine.apps.cursormaze.things import Beam, Disc, Spinner
from muimine.mui.theme import own_font

_TILE = 20
_SHADOW = (0, 0, 40, 105)
_LIGHT_BANDS = ((1, 140), (0.8, 60), (0.6, 70), (0.4, 90))  # size and opacity
_STRIPES = 7


def picture(run: Run, start: int) -> Image.Image:
    course, time = run.course, run.time
    image = _scenery(course, start).copy()
    draw = pen(image)
    if course.trap:
        _trap(image, course.trap, sprung=run.sprung_at is not None)
    for spinner in run.spinners:
        _spinner(draw, spinner, time)
    for slider in course.sliders:
        _slider(image, slider.at(time))
    for beam in course.beams:
        _beam(draw, beam, time)
    for beam in course.beams:
        stamp(image, _tower(beam.tower.radius), beam.tower.centre)
        _lamp(draw, beam, time)
    return image


def moving_parts(run: Run) -> list[Box]:
    """Around the player and all that is in motion, with room for their shadows."""
    course, time = run.course, run.time
    boxes = [Box(*run.place, 0, 0), *(slider.at(time) for slider in course.sliders)]
    boxes += (_bounds(spinner.outline(time)) for spinner in run.spinners if time >= spinner.since)
    for beam in course.beams:
        centre, radius = beam.tower
        cone = _turned(_bands(beam)[0], centre, beam.heading(time))
        boxes.append(_bounds([*cone, *Box.around(centre, 1.6 * radius, 1.6 * radius).corners()]))
    return [box.grown(6) for box in boxes]


def pad(image: Image.Image, box: Box, number: int, lit: bool = False) -> None:
    pen(image).rounded_rectangle(box.moved(2, 2).pixels(), 4, _SHADOW)
    pen(image).rounded_rectangle(box.grown(1).pixels(), 5, GOLD if lit else WHITE, INK)
    image.paste(rgb(0x14A), (round(box.x) + 4, round(box.y) + 1), own_font.text_mask(str(number)))


def ring(image: Image.Image, centre: Vector, radius: float) -> None:
    pen(image).ellipse(_square(centre, radius + 1), outline=INK, width=4)
    pen(image).ellipse(_square(centre, radius), outline=GOLD, width=2)


def player(image: Image.Image, place: Vector) -> None:
    x, y = math.floor(place.x), math.floor(place.y)
    for size, colour in ((4, INK), (3, rgb(0x4F6)), (1, WHITE)):
        pen(image).polygon([(x - size, y), (x, y - size), (x + size, y), (x, y + size)], colour)


def crash(image: Image.Image, place: Vector) -> None:
    for size, colour in ((15, INK), (13, rgb(0xF31)), (9, GOLD), (4, WHITE)):
        points = [place.along(n * 22.5 + 8, size * (0.5 if n % 2 else 1)) for n in range(16)]
        pen(image).polygon(points, colour)


@lru_cache(maxsize=4)
def _scenery(course: Course, start: int) -> Image.Image:
    image = _floor().copy()
    _exit(image, course.exit.box)
    walls = Image.new("L", image.size)
    for wall in course.walls:
        ImageDraw.Draw(walls).rectangle(wall.box.pixels(), 255)
    shadow = Image.new("L", image.size)
    for step in range(1, 5):
        shadow.paste(_SHADOW[3], (step, step), walls)
        for tower in course.towers:
            centre = Vector(tower.centre.x + 2 * step, tower.centre.y + 2 * step)
            ImageDraw.Draw(shadow).ellipse(_square(centre, tower.radius), _SHADOW[3])
    image.paste(_SHADOW[:3], (0, 0), shadow)
    # The walls are bevelled as one shape, so that no seam shows where two of them meet.
    image.paste(masonry(image.size), (0, 0), walls)
    for dx, colour in ((-2, 0x99B), (1, 0xFFF), (-1, 0x557)):
        inner = ImageChops.darker(shifted(walls, dx, 0), shifted(walls, 0, dx))
        image.paste(rgb(colour), (0, 0), ImageChops.subtract(walls, inner))
    pad(image, course.pads[start], start + 1)
    return image


def masonry(size: tuple[int, int]) -> Image.Image:
    image = Image.new("RGB", size, rgb(0xDDE))
    for row, y in enumerate(range(0, size[1], 8)):
        pen(image).line([(0, y + 7), (size[0], y + 7)], rgb(0xBBD))
        for x in range(row % 2 * 8, size[0], 16):
            pen(image).line([(x + 5, y), (x + 5, y + 7)], rgb(0xBBD))
    return image


@cache
def _floor() -> Image.Image:
    image = copper((WIDTH, HEIGHT), (0x25C, 0x14B, 0x13A))
    draw = pen(image)
    for y in range(0, HEIGHT, _TILE):
        for x in range(0, WIDTH, _TILE):
            left, top, right, bottom = Box(x, y, _TILE, _TILE).pixels()
            if (x + y) // _TILE % 2:
                draw.rectangle((left, top, right, bottom), (0, 0, 60, 18))
            draw.line([(left, bottom), (left, top), (right, top)], (140, 200, 255, 26))
            draw.line([(left, bottom), (right, bottom), (right, top)], (0, 0, 50, 44))
    return image


def _exit(image: Image.Image, box: Box) -> None:
    """A chequered flag of grass, with no word on it to translate."""
    left, top, right, bottom = box.pixels()
    for spread in (9, 6, 3):
        pen(image).rounded_rectangle(box.grown(spread).pixels(), spread, (90, 255, 120, 34))
    pen(image).rectangle((left, top, right, bottom), rgb(0x1A3))
    for row, y in enumerate(range(top, bottom, 6)):
        for x in range(left + row % 2 * 6, right, 12):
            pen(image).rectangle((x, y, min(x + 5, right), min(y + 5, bottom)), rgb(0xCFC))
    pen(image).rectangle((left, top, right, bottom), outline=rgb(0x052))


def _trap(image: Image.Image, trap: Disc, sprung: bool) -> None:
    x, y = round(trap.centre.x), round(trap.centre.y)
    pen(image).ellipse((x - 3, y - 3, x + 2, y + 2), rgb(0x402 if sprung else 0xF44), INK)
    pen(image).point((x - 1, y - 1), rgb(0xF44 if sprung else 0xFDC))


def _spinner(draw: ImageDraw.ImageDraw, spinner: Spinner, time: float) -> None:
    turning, half = time >= spinner.since, spinner.width / 2 - 0.5
    ends = [(spinner.length - 1) * (n / _STRIPES - 0.5) for n in range(_STRIPES + 1)]
    left, right = (
        _turned([(end, side) for end in ends], spinner.centre, spinner.heading(time))
        for side in (-half, half)
    )
    outline = [left[0], left[-1], right[-1], right[0]]
    draw.polygon([(x + 3, y + 3) for x, y in outline], _SHADOW)
    draw.polygon(outline, WHITE if turning else rgb(0xCCD))
    red = rgb(0xF22 if turning else 0xB45)
    for n in range(0, _STRIPES, 2):
        draw.polygon([left[n], left[n + 1], right[n + 1], right[n]], red)
    draw.polygon(outline, outline=INK)
    draw.ellipse(_square(spinner.centre, half + 0.5), GOLD, INK)


def _slider(image: Image.Image, box: Box) -> None:
    pen(image).rectangle(box.moved(4, 4).pixels(), _SHADOW)
    image.paste(_warning_stripes(round(box.width), round(box.height)), box.pixels()[:2])


@lru_cache(maxsize=32)
def _warning_stripes(width: int, height: int) -> Image.Image:
    image = Image.new("RGB", (width, height), rgb(0xFC1))
    for x in range(-height, width, 12):
        slant = [(x, height), (x + height, 0), (x + height + 5, 0), (x + 5, height)]
        pen(image).polygon(slant, rgb(0x223))
    whole = Box(0, 0, width, height)
    bevel(image, whole.grown(-1), rgb(0xFFB), rgb(0xA60))
    bevel(image, whole, INK, INK)
    return image


def _beam(draw: ImageDraw.ImageDraw, beam: Beam, time: float) -> None:
    bands = [_turned(band, beam.tower.centre, beam.heading(time)) for band in _bands(beam)]
    for band, (_, alpha) in zip(bands, _LIGHT_BANDS, strict=True):
        draw.polygon(band, (255, 255, 130, alpha))
    draw.polygon(bands[0], outline=(255, 255, 190, 190))


@lru_cache(maxsize=32)
def _bands(beam: Beam) -> list[list[Vector]]:
    """Cones within cones, pointing along the x axis."""
    level = beam._replace(tower=Disc(Vector(0, 0), 0), angle=0)
    return [
        level._replace(reach=beam.reach * size, spread=beam.spread * size).outline(0)
        for size, _ in _LIGHT_BANDS
    ]


def _lamp(draw: ImageDraw.ImageDraw, beam: Beam, time: float) -> None:
    centre, size, angle = beam.tower.centre, beam.tower.radius * 0.3, beam.heading(time)
    body = [(-size, -size * 0.7), (size * 1.5, -size), (size * 1.5, size), (-size, size * 0.7)]
    draw.polygon(_turned(body, centre, angle), rgb(0xD33))
    draw.ellipse(_square(centre.along(angle, size * 1.6), size + 0.5), rgb(0xFFC))


@lru_cache(maxsize=32)
def _tower(radius: float) -> Image.Image:
    side = 2 * round(radius)
    sprite, centre = Image.new("RGBA", (side, side)), Vector(side / 2, side / 2)
    draw, rim = ImageDraw.Draw(sprite), _square(centre, radius)
    draw.ellipse(rim, rgb(0x88A))
    draw.pieslice(rim, 135, 315, rgb(0xEEF))
    for gap in range(15, 360, 45):
        draw.pieslice(rim, gap, gap + 14, rgb(0x557))
    draw.ellipse(rim, outline=INK)
    draw.ellipse(_square(centre, radius * 0.7), rgb(0x335), INK)
    return sprite


@lru_cache(maxsize=4)
def thumbnail(course: Course, width: int) -> Image.Image:
    image = picture(Run(course, course.starts[0]), 0)
    for box in course.pads:
        pen(image).rectangle(box.pixels(), WHITE)
    return image.resize((width, width * HEIGHT // WIDTH), Image.Resampling.BOX)


def _square(centre: Vector, radius: float) -> tuple[int, int, int, int]:
    return Box.around(centre, 2 * radius, 2 * radius).pixels()


def _turned(
    shape: Sequence[tuple[float, float]], centre: Vector, degrees: float
) -> list[tuple[int, int]]:
    """The pixels under a shape that is turned about (0, 0) and then moved to `centre`."""
    (left, top), (cos, sin) = centre, Vector(0, 0).along(degrees, 1)
    return [
        (math.floor(left + x * cos - y * sin), math.floor(top + x * sin + y * cos))
        for x, y in shape
    ]


def _bounds(points: Sequence[tuple[float, float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
