"""Characters that our own font lacks, drawn with a font that is installed on this computer."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from muimine.mui.resizing import enlarged
from muimine.mui.theme.system_fonts import Typeface, faces_for
from muimine.text import columns

_NEVER_IN_A_FONT = "\U0010ffff"
_SMALLER_SIZES = 4
_TRADITIONAL = {"TW", "HK", "MO", "Hant"}
# These reach the edges of the square in which all of a font's wide characters are designed.
_FULL_SQUARES = "国國한"


class _Ink(NamedTuple):
    """The pixels of a character with no margin, placed from a pen on the baseline."""

    shape: Image.Image
    left: int
    rise: int


def draw(
    char: str, size: tuple[int, int], baseline: int, language: str, scale: int = 1
) -> Image.Image | None:
    """`char` as a mode "1" image, standing on the row `baseline`; None if no font has it.

    `size` and `baseline` are in units, and the image has `scale` pixels to each.
    """
    width, height = size
    for face in faces_for(char, _tag(char, language)):
        try:
            zoom = scale if scale > 1 and _has_own_pixels(_open(face, width)) else 1
            fine = scale // zoom
            image = _placed(char, face, (fine * width, fine * height), fine * (baseline + 1))
        except OSError:  # not installed, damaged, or made for one other size only
            continue
        if image is not None:
            return enlarged(image, zoom)
    return None


def _placed(char: str, face: Typeface, size: tuple[int, int], rise: int) -> Image.Image | None:
    ink = _in_square(char, face, size) if columns(char) == 2 else _fitted(char, face, size)
    if ink is None:
        return None
    image = Image.new("1", size)
    left = max(0, min(ink.left, image.width - ink.shape.width))
    top = max(0, min(rise - ink.rise, image.height - ink.shape.height))
    image.paste(ink.shape, (left, top))
    return image


@lru_cache(maxsize=32)
def _has_own_pixels(font: ImageFont.FreeTypeFont) -> bool:
    """Whether it holds bitmaps for this size, which suit our own font better than its outlines.

    Pillow does not say, but only an outline comes out with shades of grey.
    """
    page = Image.new("L", (2 * int(font.size),) * 2)
    ImageDraw.Draw(page).text((0, 0), _full_square(font), fill=255, font=font)
    return page.getbbox() is not None and not any(page.histogram()[1:255])


def _tag(char: str, language: str) -> str:
    """Whose font to try first. The three languages share characters, but write them differently."""
    base, *parts = language.split("_")
    script = unicodedata.name(char, "").partition(" ")[0]
    if script == "HANGUL":
        return "ko"
    if script in ("HIRAGANA", "KATAKANA"):
        return "ja"
    if base == "zh":
        return "zh-tw" if _TRADITIONAL.intersection(parts) and "Hans" not in parts else "zh-cn"
    if base in ("ja", "ko"):
        return base
    return "zh-cn" if columns(char) == 2 else ""


def _in_square(char: str, face: Typeface, size: tuple[int, int]) -> _Ink | None:
    """A wide character keeps its place in its square, as a full stop or a small kana must."""
    width, height = size
    font = _open(face, width)
    ink = _ink(char, font)
    if ink is None or ink.shape.width > width + 1 or ink.shape.height > height + 1:
        return ink and _fitted(char, face, size)
    spare = width - round(font.getlength(char, mode="1"))
    return ink._replace(left=ink.left + spare // 2, rise=ink.rise - _sinking(font))


@lru_cache(maxsize=32)
def _sinking(font: ImageFont.FreeTypeFont) -> int:
    """How far to lower a font's squares, to be level with our capitals. Fonts differ in this."""
    full = _ink(_full_square(font), font)
    return round(font.size / 12) - (full.shape.height - full.rise) if full else 0


def _full_square(font: ImageFont.FreeTypeFont) -> str:
    return next((char for char in _FULL_SQUARES if _ink(char, font)), "")


def _fitted(char: str, face: Typeface, size: tuple[int, int]) -> _Ink | None:
    """As large as fits in `size`, in the middle."""
    width, height = size
    for pixels in range(height - 1, height - 2 - _SMALLER_SIZES, -1):
        ink = _ink(char, _open(face, pixels))
        if ink is None or (ink.shape.width <= width and ink.shape.height <= height):
            break
    return ink and ink._replace(left=(width - ink.shape.width) // 2)


def _ink(char: str, font: ImageFont.FreeTypeFont) -> _Ink | None:
    """None if the font lacks `char`.

    Pillow cannot say what a font holds, but whatever is missing gets the same placeholder.
    """
    ink = _drawn(char, font)
    return None if ink == _drawn(_NEVER_IN_A_FONT, font) else ink


@lru_cache(maxsize=32)
def _drawn(char: str, font: ImageFont.FreeTypeFont) -> _Ink | None:
    em = int(font.size)
    page = Image.new("1", (4 * em, 4 * em))
    ImageDraw.Draw(page).text((em, 2 * em), char, fill=255, font=font, anchor="ls")
    box = page.getbbox()
    return None if box is None else _Ink(page.crop(box), box[0] - em, 2 * em - box[1])


@lru_cache(maxsize=32)
def _open(face: Typeface, pixels: int) -> ImageFont.FreeTypeFont:
    # Not truetype(), which searches every font folder for a file that it cannot open.
    layout = ImageFont.Layout.BASIC
    return ImageFont.FreeTypeFont(face.path, pixels, face.number, layout_engine=layout)
