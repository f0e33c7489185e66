"""Fonts from files: opening one, and making it fit for a theme."""

from functools import partial
from math import ceil
from pathlib import Path
from string import digits

from PIL import Image

from muimine.content import paths
from muimine.content.files import read_limited
from muimine.content.typesetter import Typesetter
from muimine.errors import blaming
from muimine.formats.fonts.font import BitmapFont
from muimine.formats.fonts.limits import MAX_FONT_BYTES
from muimine.formats.fonts.reading import read_font
from muimine.formats.text import decode_name
from muimine.mui.theme.font import Font

_LARGEST = 40  # With a larger line, Preferences would not fit a laptop, and could not undo it.


def load_font(path: Path, size: int | None = None) -> BitmapFont:
    with blaming(path):
        data = read_limited(path, MAX_FONT_BYTES)
        font = read_font(data, partial(_read_below, path.parent), size)
    return font._replace(name=font.name or decode_name(path.stem))


def screen_font(font: BitmapFont) -> Font:
    """`font` for a theme. Its line is never lower than our own font's, whose glyphs it may need."""
    setter = Typesetter(font)
    digit = max(1, *map(setter.advance, digits))
    whole = Font(
        digit,
        setter.height,
        setter.baseline,
        setter.text_width,
        setter.text_mask,
        setter.shows,
        setter.borrows,
    )
    times = ceil(max(whole.height, digit) / _LARGEST)
    return _shrunk(whole, times) if times > 1 else whole


def _shrunk(font: Font, times: int) -> Font:
    def text_mask(text: str, bold: bool) -> Image.Image:
        mask = font.text_mask(text, bold)
        grey = mask.convert("L").reduce(times) if mask.width else Image.new("L", (0, height))
        return grey.point([0] * 96 + [255] * 160, "1")

    height = ceil(font.height / times)
    return font._replace(
        width=ceil(font.width / times),
        height=height,
        baseline=font.baseline // times,
        text_width=lambda text: ceil(font.text_width(text) / times),
        text_mask=text_mask,
    )


def _read_below(folder: Path, relative: str) -> bytes | None:
    """Each step must be listed by its folder, so no path leads upwards."""
    places = [folder]
    for name in relative.casefold().split("/"):
        entries = (entry for place in places for entry in paths.entries(place))
        places = [entry for entry in entries if decode_name(entry.name).casefold() == name]
    return next((read_limited(file, MAX_FONT_BYTES) for file in places if file.is_file()), None)
