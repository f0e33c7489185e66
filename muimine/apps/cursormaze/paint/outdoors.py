"""The world outside: the sky over the prison, the shapes that bounce in it, and the balloon."""

from __future__ import annotations

import math
import random
from functools import cache

from PIL import Image, ImageChops, ImageDraw

from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.apps.cursormaze.paint.brushes import (
    INK,
    WHITE,
    bevel,
    copper,
    pen,
    rgb,
    shifted,
    stamp,
)
from muimine.apps.cursormaze.paint.maze import masonry
from muimine.apps.cursormaze.scenes import BALLOON_SKIN, STAGE, Victory
from muimine.apps.cursormaze.things import Beam, Disc, SlidingBlock

_SIZE = int(STAGE.width), int(STAGE.height)
_CLOUDS = ((40, 62, 120, 5), (400, 22, 90, 3), (250, 150, 150, 8), (560, 200, 110, 11))
_WATCHTOWERS = (Vector(92, 272), Vector(508, 272))
_BALL_FRAMES = 12
_BALLS = (
    SlidingBlock(Box(40, 282, 44, 44), 120, 0, STAGE),
    SlidingBlock(Box(3, 60, 36, 36), 0, 95, STAGE),
)
_GEMS = (
    SlidingBlock(Box(500, 2, 26, 26), -150, 0, STAGE),
    SlidingBlock(Box(564, 240, 30, 30), 0, -120, STAGE),
)


def prison_sky(time: float) -> Image.Image:
    image = _sky((0x028, 0x15C, 0x39F, 0x8CF, 0xDEF)).copy()
    _clouds(image, time)
    for n, lamp in enumerate(_WATCHTOWERS):
        angle = 270 + 38 * math.sin(0.6 * time + 2.4 * n)
        for spread in (16, 8):
            beam = Beam(Disc(lamp, 0), reach=420, spread=spread, angle=angle, speed=0)
            pen(image).polygon(beam.outline(0), (*WHITE, 40))
    image.paste(_prison(), (0, 0), _prison())
    return image


def bouncing_shapes(image: Image.Image, time: float) -> None:
    for shapes, sprite in ((_BALLS, _ball), (_GEMS, _gem)):
        for shape in shapes:
            box = shape.at(time)
            frame = int((box.x + box.y) / 2.5) % _BALL_FRAMES
            stamp(image, sprite(int(box.width), frame), box.centre)


def freedom(victory: Victory, now: float) -> Image.Image:
    image = _sky((0x24B, 0x68E, 0xCAE, 0xFBA, 0xFD7, 0xFFB)).copy()
    _clouds(image, now - victory.since)
    image.paste(_hills(), (0, 0), _hills())
    wall = victory.wall(now)
    image.paste(_wall(int(wall.width), int(wall.height)), wall.pixels()[:2])
    return image


def balloon(image: Image.Image, victory: Victory, now: float) -> None:
    box, colours = victory.balloon, (0x03A, 0x26F, 0x7BF)
    if not victory.touching(now):
        colours = (0xA02, 0xF23, 0xF88)
    dark, middle, light = map(rgb, colours)
    draw, skin = pen(image), BALLOON_SKIN.moved(box.x, box.y)
    x, knot = skin.centre.x, skin.bottom
    hang = range(int(box.bottom - knot))
    draw.line([(x + n / 7 * math.sin(n / 3 - 5 * now), knot + n) for n in hang], INK)
    draw.polygon([(x, knot - 3), (x + 3, knot + 3), (x - 4, knot + 3)], dark, INK)
    draw.ellipse(skin.pixels(), dark, INK)
    draw.ellipse(skin.grown(-3).moved(-1, -2).pixels(), middle)
    draw.ellipse(Box(skin.x + 7, skin.y + 7, 14, 18).pixels(), light)
    draw.ellipse(Box(skin.x + 10, skin.y + 10, 6, 8).pixels(), WHITE)


@cache
def _sky(stops: tuple[int, ...]) -> Image.Image:
    return copper(_SIZE, stops)


def _clouds(image: Image.Image, time: float) -> None:
    for x, y, width, speed in _CLOUDS:
        stamp(image, _cloud(width), Vector((x + speed * time + 80) % (STAGE.width + 160) - 80, y))


@cache
def _cloud(width: int) -> Image.Image:
    chance, height = random.Random(width), width // 3
    sprite = Image.new("RGBA", (width, height))
    for n in (3, 4, 2, 5, 1, 6, 0):
        radius = height * (0.26 + 0.3 * math.sin(math.pi * n / 6.2)) * chance.uniform(0.85, 1)
        centre = Vector(width * (n + 1) / 8, height - radius * 0.7)
        puff = Box.around(centre, 2 * radius, 2 * radius)
        ImageDraw.Draw(sprite).ellipse(puff.pixels(), rgb(0xCDF))
        ImageDraw.Draw(sprite).ellipse(puff.grown(-2).moved(-1, -2).pixels(), WHITE)
    mask = sprite.getchannel("A")
    sprite.paste(rgb(0xACF), (0, 0), ImageChops.subtract(mask, shifted(mask, 0, -3)))
    return sprite


@cache
def _prison() -> Image.Image:
    sprite = Image.new("RGBA", _SIZE)
    draw, chance = ImageDraw.Draw(sprite), random.Random(3)
    for x in range(-10, _SIZE[0], 46):
        top = chance.randrange(268, 292)
        draw.rectangle((x, top, x + 41, _SIZE[1]), rgb(0x69D))
        for column in range(x + 5, x + 38, 9):
            draw.rectangle((column, top + 5, column + 3, top + 10), rgb(0x47C))
    for x in range(-4, _SIZE[0], 7):
        draw.ellipse((x, 293, x + 10, 303), outline=rgb(0x137))
    draw.rectangle((0, 302, *_SIZE), rgb(0x137))
    for row, y in enumerate(range(302, _SIZE[1], 7)):
        draw.line([(0, y), (_SIZE[0], y)], rgb(0x025 if row else 0x58D))
        for x in range(row % 2 * 9, _SIZE[0], 18):
            draw.line([(x, y + 1), (x, y + 6)], rgb(0x025))
    for lamp in _WATCHTOWERS:
        x, y = map(int, lamp)
        draw.rectangle((x - 9, y, x + 9, _SIZE[1]), rgb(0x025))
        draw.line([(x - 9, y), (x - 9, _SIZE[1])], rgb(0x36B))
        draw.rectangle((x - 15, y - 2, x + 15, y + 17), rgb(0x025))
        draw.polygon([(x - 20, y - 1), (x, y - 12), (x + 20, y - 1)], INK)
        for pane in (-12, -3, 6):
            draw.rectangle((x + pane, y + 2, x + pane + 6, y + 9), WHITE)
    return sprite


@cache
def _hills() -> Image.Image:
    sprite = Image.new("RGBA", _SIZE)
    draw = ImageDraw.Draw(sprite)
    for radius, colour in ((44, 0xFEA), (36, 0xFFD)):
        draw.ellipse(Box.around(Vector(96, 252), 2 * radius, 2 * radius).pixels(), rgb(colour))
    ranges = ((262, 16, 61, 0x98C, 0xBAD), (286, 12, 83, 0x4A6, 0x8D7), (312, 8, 57, 0x273, 0x5B4))
    for level, rise, length, colour, crest in ranges:
        ridge = [
            (x, round(level + rise * math.sin(x / length + level) + rise / 4 * math.sin(x / 23)))
            for x in range(_SIZE[0] + 1)
        ]
        draw.polygon([*ridge, _SIZE, (0, _SIZE[1])], rgb(colour))
        draw.line(ridge, rgb(crest), 2)
    return sprite


@cache
def _wall(width: int, height: int) -> Image.Image:
    image, whole = masonry((width, height)), Box(0, 0, width, height)
    bevel(image, whole.grown(-1), WHITE, rgb(0x88A))
    bevel(image, whole, INK, INK)
    return image


@cache
def _ball(size: int, frame: int) -> Image.Image:
    """A chequered ball on a tilted axis, turned by `frame`."""
    sprite, radius = Image.new("RGBA", (size, size)), size / 2
    for y in range(size):
        for x in range(size):
            across, down = Vector(x + 0.5, y + 0.5).seen_from(Vector(radius, radius), 17)
            out = math.hypot(across, down) / radius
            if out > 1:
                continue
            longitude = math.atan2(across / radius, math.sqrt(1 - out**2)) / math.pi
            latitude = math.asin(down / radius) / math.pi
            square = math.floor(longitude * 7 - 2 * frame / _BALL_FRAMES) + math.floor(latitude * 7)
            shaded = math.hypot(x - radius * 0.75, y - radius * 0.75) > radius * 0.95
            colour = ((0xFFF, 0x26F), (0xACE, 0x13B))[shaded][square % 2]
            sprite.putpixel((x, y), rgb(colour) if out < 1 - 1 / radius else INK)
    return sprite


@cache
def _gem(size: int, frame: int) -> Image.Image:
    """An eight-sided diamond, turned by `frame`."""
    sprite, middle = Image.new("RGBA", (size + 1, size + 1)), size // 2
    draw = ImageDraw.Draw(sprite)
    edges = [math.radians(90 * (n + frame / _BALL_FRAMES)) for n in (-2, -1, 0, 1)]
    for edge in edges:
        left, right = (middle + middle * math.sin(edge + turn) for turn in (0, math.pi / 2))
        if left < right:
            facing = min(int((left + right) / size * 2), 3)
            shades = (0xFFF, 0xCEF, 0x8BF, 0x48E, 0x25C, 0x13A)[facing:]
            draw.polygon([(middle, 0), (left, middle), (right, middle)], rgb(shades[0]), INK)
            draw.polygon([(middle, size), (left, middle), (right, middle)], rgb(shades[2]), INK)
    return sprite
