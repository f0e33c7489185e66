"""The maze from above: a picture of all that stands still, and what moves drawn over it."""

from __future__ import annotations

import math
from functools import cache, lru_cache

from PIL import Image, ImageChops, ImageDraw

from muimine.cursormaze.course import HEIGHT, WIDTH, Course
from muimine.cursormaze.geometry import Box, Point
from muimine.cursormaze.paint.brushes import GOLD, INK, WHITE, bevel, copper, pen, rgb, shifted
from muimine.cursormaze.run import Run
from muimine.cursormaze.things import Beam, Disc, Spinner
from muimine.mui import font

_TILE = 20
_SHADOW = (0, 0, 40, 105)
_LIGHT_BANDS = ((1, 1, 140), (0.8, 0.8, 60), (0.6, 0.6, 70), (0.4, 0.4, 90))  # reach, spread, alpha


def picture(run: Run, start: int) -> Image.Image:
    course, time = run.course, run.time
    image = _scenery(course).copy()
    pad(image, course.pads[start], start + 1)
    if course.trap:
        _trap(image, course.trap, sprung=run.sprung_at is not None)
    for spinner in run.spinners:
        _spinner(image, spinner, time)
    for slider in course.sliders:
        _slider(image, slider.at(time))
    for beam in course.beams:
        _beam(image, beam, time)
    for beam in course.beams:
        _tower(image, beam, time)
    return image


def pad(image: Image.Image, box: Box, number: int, lit: bool = False) -> None:
    pen(image).rounded_rectangle(box.moved(2, 2).pixels(), 4, _SHADOW)
    pen(image).rounded_rectangle(box.grown(1).pixels(), 5, GOLD if lit else WHITE, INK)
    image.paste(rgb(0x14A), (round(box.x) + 4, round(box.y) + 1), font.text_mask(str(number)))


def ring(image: Image.Image, centre: Point, radius: float) -> None:
    pen(image).ellipse(_square(centre, radius + 1), outline=INK, width=4)
    pen(image).ellipse(_square(centre, radius), outline=GOLD, width=2)


def player(image: Image.Image, place: Point) -> None:
    x, y = math.floor(place.x), math.floor(place.y)
    for size, colour in ((4, INK), (3, rgb(0x4F6)), (1, WHITE)):
        pen(image).polygon([(x - size, y), (x, y - size), (x + size, y), (x, y + size)], colour)


def crash(image: Image.Image, place: Point) -> None:
    for size, colour in ((15, INK), (13, rgb(0xF31)), (9, GOLD), (4, WHITE)):
        points = [place.along(n * 22.5 + 8, size * (0.5 if n % 2 else 1)) for n in range(16)]
        pen(image).polygon(points, colour)


@lru_cache(maxsize=4)
def _scenery(course: Course) -> Image.Image:
    image = _floor().copy()
    _exit(image, course.exit.box)
    walls = Image.new("L", image.size)
    for wall in course.walls:
        ImageDraw.Draw(walls).rectangle(wall.box.pixels(), 255)
    shadow = Image.new("L", image.size)
    for step in range(1, 5):
        shadow.paste(_SHADOW[3], (step, step), walls)
        for tower in course.towers:
            centre = Point(tower.centre.x + 2 * step, tower.centre.y + 2 * step)
            ImageDraw.Draw(shadow).ellipse(_square(centre, tower.radius), _SHADOW[3])
    image.paste(_SHADOW[:3], (0, 0), shadow)
    # The walls are bevelled as one shape, so that no seam shows where two of them meet.
    image.paste(masonry(image.size), (0, 0), walls)
    for dx, colour in ((-2, 0x99B), (1, 0xFFF), (-1, 0x557)):
        inner = ImageChops.darker(shifted(walls, dx, 0), shifted(walls, 0, dx))
        image.paste(rgb(colour), (0, 0), ImageChops.subtract(walls, inner))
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


def _spinner(image: Image.Image, spinner: Spinner, time: float) -> None:
    draw, centre, angle = pen(image), spinner.centre, spinner.heading(time)
    outline, half = spinner.outline(time, -0.5), spinner.width / 2 - 0.5
    draw.polygon(_on_pixels(outline, 3), _SHADOW)
    draw.polygon(_on_pixels(outline), rgb(0xFFF if time >= spinner.since else 0xCCD))
    stripe = (spinner.length - 1) / 7
    for n in (-3.5, -1.5, 0.5, 2.5):
        corners = Box(n * stripe, -half, stripe, 2 * half).corners()
        colour = rgb(0xF22 if time >= spinner.since else 0xB45)
        draw.polygon(_on_pixels([centre.along(angle, *corner) for corner in corners]), colour)
    draw.polygon(_on_pixels(outline), outline=INK)
    draw.ellipse(_square(centre, half + 0.5), GOLD, INK)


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


def _beam(image: Image.Image, beam: Beam, time: float) -> None:
    for reach, spread, alpha in _LIGHT_BANDS:
        band = beam._replace(reach=beam.reach * reach, spread=beam.spread * spread)
        pen(image).polygon(_on_pixels(band.outline(time)), (255, 255, 130, alpha))
    pen(image).polygon(_on_pixels(beam.outline(time)), outline=(255, 255, 190, 190))


def _tower(image: Image.Image, beam: Beam, time: float) -> None:
    draw, (centre, radius), angle = pen(image), beam.tower, beam.heading(time)
    draw.ellipse(_square(centre, radius), rgb(0x88A))
    draw.pieslice(_square(centre, radius), 135, 315, rgb(0xEEF))
    for gap in range(15, 360, 45):
        draw.pieslice(_square(centre, radius), gap, gap + 14, rgb(0x557))
    draw.ellipse(_square(centre, radius), outline=INK)
    draw.ellipse(_square(centre, radius * 0.7), rgb(0x335), INK)
    size = radius * 0.3
    lamp = [(-size, -size * 0.7), (size * 1.5, -size), (size * 1.5, size), (-size, size * 0.7)]
    draw.polygon(_on_pixels([centre.along(angle, *corner) for corner in lamp]), rgb(0xD33))
    draw.ellipse(_square(centre.along(angle, size * 1.6), size + 0.5), rgb(0xFFC))


@lru_cache(maxsize=4)
def thumbnail(course: Course, width: int) -> Image.Image:
    image = picture(Run(course, course.starts[0]), 0)
    for box in course.pads:
        pen(image).rectangle(box.pixels(), WHITE)
    return image.resize((width, width * HEIGHT // WIDTH), Image.Resampling.BOX)


def _square(centre: Point, radius: float) -> tuple[int, int, int, int]:
    return Box.around(centre, 2 * radius, 2 * radius).pixels()


def _on_pixels(points: list[Point], offset: int = 0) -> list[tuple[int, int]]:
    return [(math.floor(x) + offset, math.floor(y) + offset) for x, y in points]
