"""What every scene draws with: the Amiga's 4,096 colours, copper gradients, bevels and letters."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from muimine import i18n
from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.mui.theme import own_font
from muimine.text import has_right_to_left, has_wide

Colour = tuple[int, int, int]

_NEAREST = Image.Resampling.NEAREST


def rgb(code: int) -> Colour:
    """A colour as the Amiga's registers hold it: 0xRGB."""
    return (code >> 8) * 17, (code >> 4 & 15) * 17, (code & 15) * 17


WHITE, INK, ICE, GOLD = rgb(0xFFF), rgb(0x013), rgb(0xBDF), rgb(0xFD4)
CHROME = (0x6AF, 0xCEF, 0xFFF, 0xFFF, 0x14B, 0x38E, 0x9DF, 0xFFF)
FIRE = (0xFFC, 0xFE4, 0xFA1, 0xF51, 0xD12)
BRASS = (0xFFF, 0xFF9, 0xFD3, 0xFA2)


def pen(image: Image.Image) -> ImageDraw.ImageDraw:
    """Draws on an RGB picture, blending any colour that has a fourth part."""
    return ImageDraw.Draw(image, "RGBA")


def stamp(image: Image.Image, sprite: Image.Image, centre: Vector) -> None:
    corner = round(centre.x) - sprite.width // 2, round(centre.y) - sprite.height // 2
    image.paste(sprite, corner, sprite)
    keep_words(image, sprite, Vector(*corner))


def words_in(image: Image.Image) -> tuple[tuple[str, Box], ...]:
    """Each line that has been written on a picture, so that a translator can point at it."""
    words: tuple[tuple[str, Box], ...] = image.info.get("words", ())
    return words


def keep_words(image: Image.Image, sprite: Image.Image, corner: Vector) -> None:
    """Those of a sprite that has been pasted at `corner`."""
    for text, box in words_in(sprite):
        _keep(image, text, box.moved(*corner))


def _keep(image: Image.Image, text: str, box: Box) -> None:
    image.info["words"] = (*words_in(image), (text, box))


def copper(size: tuple[int, int], stops: Sequence[int]) -> Image.Image:
    """A new colour on every line, with the bands that 16 levels of each primary give."""
    column = Image.new("RGB", (1, size[1]))
    for y in range(size[1]):
        stop, share = divmod(y / size[1] * (len(stops) - 1), 1)
        pairs = zip(rgb(stops[int(stop)]), rgb(stops[int(stop) + 1]), strict=True)
        interlace = 0.2 if y % 2 else -0.2  # Alternate lines soften the edge of each band.
        levels = (round((a + (b - a) * share) / 17 + interlace) * 17 for a, b in pairs)
        column.putpixel((0, y), tuple(levels))
    return column.resize(size, _NEAREST)


def bevel(image: Image.Image, box: Box, shine: Colour, shade: Colour) -> None:
    left, top, right, bottom = box.pixels()
    pen(image).line([(left, bottom), (right, bottom), (right, top)], shade)
    pen(image).line([(left, bottom - 1), (left, top), (right - 1, top)], shine)


def shifted(mask: Image.Image, dx: int, dy: int) -> Image.Image:
    return mask.crop((-dx, -dy, mask.width - dx, mask.height - dy))


def write(image: Image.Image, text: str, x: float, y: float, colour: Colour = WHITE) -> None:
    mask = own_font.text_mask(text)
    image.paste(INK, (round(x) + 1, round(y) + 1), mask)
    image.paste(colour, (round(x), round(y)), mask)
    _keep(image, text, Box(x, y, *mask.size))


def write_centred(image: Image.Image, text: str, x: float, y: float, colour: Colour) -> None:
    write(image, text, x - own_font.text_width(text) // 2, y, colour)


@lru_cache(maxsize=64)
def heading(text: str, scale: int, stops: tuple[int, ...], room: float = 580) -> Image.Image:
    """Chunky letters with an outline and a shadow, smaller than `scale` if `room` is short."""
    scale = max(1, min(scale, int(room) // max(own_font.text_width(text), 1)))
    letters = _large_letters(text, scale)
    outline = letters.filter(ImageFilter.MaxFilter(3 if scale < 4 else 5))
    sprite = Image.new("RGBA", letters.size)
    for step in range((scale + 3) // 2):
        sprite.paste(INK, (step, step), outline)
    _, top, _, bottom = letters.getbbox() or (0, 0, 0, 1)
    face = Image.new("RGB", letters.size)
    face.paste(copper((letters.width, bottom - top), stops), (0, top))
    sprite.paste(face, (0, 0), letters)
    if scale >= 4:
        sprite.paste(WHITE, (0, 0), ImageChops.subtract(letters, shifted(letters, 1, 1)))
    _keep(sprite, text, Box(0, 0, *sprite.size).grown(-2 * scale))
    return sprite


def _large_letters(text: str, scale: int) -> Image.Image:
    if not has_wide(text) or has_right_to_left(text):
        return _enlarged(ImageOps.expand(own_font.text_mask(text), 2), scale)
    from muimine.mui.theme.fine_text import fine_mask

    mask = fine_mask(own_font.OWN_FONT, text, True, scale, i18n.language())
    line = mask.crop((0, 0, scale * own_font.text_width(text), mask.height))
    return ImageOps.expand(line.convert("L"), 2 * scale)


def _enlarged(mask: Image.Image, scale: int) -> Image.Image:
    """Larger; and if much larger, with the staircases of its slopes smoothed away."""
    mask = mask.convert("L").resize((mask.width * scale, mask.height * scale), _NEAREST)
    if scale <= 2:
        return mask
    blurred = mask.filter(ImageFilter.GaussianBlur(scale * 0.52))
    return blurred.point(lambda level: 255 * (level > 112))
