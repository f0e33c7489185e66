"""What a step of a proof draws over cells. Letters, hatching and shapes say what colour does."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from PIL import Image, ImageDraw

from muimine.mui.geometry import Extent, Rect
from muimine.mui.resizing import resized
from muimine.mui.theme import own_font
from muimine.mui.theme.painter import Painter, text_art
from muimine.mui.theme.pens import RGB, mix
from muimine.play.advice import GROUP_LETTERS, Shade, ShadeKind

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_GROUP_COLOURS = ((0x70, 0xD8, 0xFF), (0xFF, 0xE8, 0x60), (0xC8, 0xB0, 0xFF), (0xFF, 0xC0, 0x88))
_HATCHES = ((1, 1), (1, -1), (0, 1), (1, 0))
_MINE, _SAFE, _SUPPOSED = (0xFF, 0x80, 0x70), (0x80, 0xF0, 0x98), (0xFF, 0xC0, 0xFF)
_TINT = 210  # Of 255: a flag shows through, and a dark skin does not dim the signs.
_NUMBER_TINT = 50
_SMALL_LETTERS = """
    .#..##...##.##..###..##.#.#...#.#.#.#...##..##...##.###.#.#.#.#.#.#.#.#.###.
    #.#.#.#.#...#.#.#...#...#.#...#.#.#.#...#.#.#.#.#....#..#.#.#.#.#.#.#.#...#.
    ###.##..#...#.#.##..#.#.###...#.##..#...##..##...#...#..#.#.#.#..#...#...#..
    #.#.#.#.#...#.#.#...#.#.#.#.#.#.#.#.#...#...#.#...#..#..#.#.#.#.#.#..#..#...
    #.#.##...##.##..###..##.#.#..#..#.#.###.#...#.#.##...#..###..#..#.#..#..###.
"""
_SMALL_PITCH, _SMALL_HEIGHT = 4, 5
_MINE_SIGN = """
    ....#....
    .#..#..#.
    ..#####..
    ..#W###..
    #########
    ..#####..
    ..#####..
    .#..#..#.
    ....#....
"""
_SAFE_SIGN = """
    ........#
    .......##
    ......###
    #....###.
    ##..###..
    ######...
    .####....
    ..##.....
"""
_DOT_SIGN = ".##. #### #### .##."
_SIGNS = {ShadeKind.MINE: _MINE_SIGN, ShadeKind.SAFE: _SAFE_SIGN, ShadeKind.SPARE: _DOT_SIGN}
_CELL_FOR_SIGN = 16
_LEAST_BADGED = 9  # A letter would hide the whole of a smaller cell.


def paint_shades(painter: Painter, cells: Iterable[tuple[Rect, Shade]]) -> None:
    for cell, shade in cells:
        painter.picture(_overlay(shade, cell.extent), cell.origin)


def paint_badges(painter: Painter, cells: Iterable[tuple[Rect, Shade]], field: Rect) -> None:
    """A number's letter hangs over its corner and any ring, and leaves the digit to be read."""
    for cell, shade in cells:
        if shade.kind is ShadeKind.NUMBER and min(cell.extent) >= _LEAST_BADGED:
            badge = _badge(shade.letter, min(cell.extent))
            place = Rect(cell.x - badge.width // 3, cell.y - badge.height // 3, *badge.size)
            painter.picture(badge, place.kept_in(field).origin)


@lru_cache(maxsize=64)
def _overlay(shade: Shade, size: Extent) -> Image.Image:
    image, side = Image.new("RGBA", size), min(size)
    whole, line = Rect(0, 0, *size), max(1, side // 16)
    if shade.kind is ShadeKind.NUMBER:
        image.paste((*_colour(shade.letter), _NUMBER_TINT), whole.box)
        _outline(image, whole, _colour(shade.letter), 2 * line)
        _outline(image, whole, _BLACK, max(1, line // 2))
    elif shade.kind is ShadeKind.GROUP:
        _hatch(image, shade.letter, line)
        letter = _letter(shade.letter, side // 2 + 1)
        plate = whole.middle(*letter.size)
        image.paste((*_colour(shade.letter), 255), plate.inset(-line, -line).box)
        image.paste((*_BLACK, 255), plate.box, letter)
        _outline(image, whole, mix(_colour(shade.letter), _BLACK, 0.6), max(1, line // 2))
    else:
        _paint_sign(image, shade, line)
    return image


def _paint_sign(image: Image.Image, shade: Shade, line: int) -> None:
    """What an earlier step settled is paler, and what is only supposed has a broken border."""
    whole = Rect(0, 0, *image.size)
    ground = {ShadeKind.MINE: _MINE, ShadeKind.SAFE: _SAFE}.get(shade.kind, _WHITE)
    ground = _SUPPOSED if shade.supposed else ground
    ground = mix(ground, _WHITE, 0.6) if shade.earlier else ground
    image.paste((*ground, _TINT), whole.inset(line, line).box)
    if shade.supposed:
        _dash(image, whole.inset(line, line), line)
    ink, zoom = mix(_BLACK, ground, 0.25 * shade.earlier), min(image.size) / _CELL_FOR_SIGN
    for mark, colour in ("#", ink), ("W", _WHITE):
        mask = _zoomed(text_art(_SIGNS[shade.kind], mark), zoom)
        image.paste((*colour, 255), whole.middle(*mask.size).box, mask)


def _hatch(image: Image.Image, letter: str, line: int) -> None:
    colour, (across, down) = _colour(letter), _HATCHES[GROUP_LETTERS.index(letter) % len(_HATCHES)]
    ground, stripe = (bytes([*each, _TINT]) for each in (colour, mix(colour, _BLACK, 0.35)))
    places = (x * across + y * down for y in range(image.height) for x in range(image.width))
    image.frombytes(b"".join(stripe if at % (4 * line) < line else ground for at in places))


def _dash(image: Image.Image, rect: Rect, line: int) -> None:
    for along in range(0, max(rect.extent), 4 * line):
        across, down = (
            Rect(rect.x + along, rect.y, 2 * line, line),
            Rect(rect.x, rect.y + along, line, 2 * line),
        )
        for dash in (
            across,
            across.moved(0, rect.height - line),
            down,
            down.moved(rect.width - line, 0),
        ):
            if dash := dash & rect:
                image.paste((*_BLACK, 255), dash.box)


def _outline(image: Image.Image, rect: Rect, colour: RGB, pen: int) -> None:
    corners = rect.x, rect.y, rect.right - 1, rect.bottom - 1
    ImageDraw.Draw(image).rectangle(corners, outline=colour, width=pen)


@lru_cache(maxsize=len(GROUP_LETTERS))
def _badge(letter: str, side: int) -> Image.Image:
    mask, rim = _letter(letter, side * 2 // 5), max(1, side // 32)
    image = Image.new("RGB", (mask.width + 4 * rim, mask.height + 4 * rim), _BLACK)
    image.paste(_colour(letter), Rect(0, 0, *image.size).inset(rim, rim).box)
    image.paste(_BLACK, (2 * rim, 2 * rim), mask)
    return image


def _letter(letter: str, height: int) -> Image.Image:
    """A mask of it, enlarged to no more than about this height."""
    mask = own_font.text_mask(letter).convert("L")
    mask = mask.crop(mask.getbbox())
    if height < mask.height:
        left = GROUP_LETTERS.index(letter) * _SMALL_PITCH
        return text_art(_SMALL_LETTERS, "#").crop((left, 0, left + _SMALL_PITCH - 1, _SMALL_HEIGHT))
    return _zoomed(mask, height / mask.height)


def _zoomed(mask: Image.Image, zoom: float) -> Image.Image:
    """In half steps, which keep its strokes even."""
    zoom = max(1, int(2 * zoom)) / 2
    return resized(mask, (round(mask.width * zoom), round(mask.height * zoom)))


def _colour(letter: str) -> RGB:
    return _GROUP_COLOURS[GROUP_LETTERS.index(letter) % len(_GROUP_COLOURS)]
