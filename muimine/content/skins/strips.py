"""The three strips, and cutting them into tiles."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TypeAlias

from PIL import Image

from muimine.errors import Problem, blaming
from muimine.formats.pictures import sheet
from muimine.formats.pictures.picture import MAX_PIXELS, read_picture
from muimine.i18n import tr

Tiles: TypeAlias = tuple[Image.Image, ...]

MAX_PIXELS_AT_ONCE = 4 * MAX_PIXELS
"""The most that one task may decode or draw: as much as the four strips that a game can hold."""


class Role(StrEnum):
    """The three kinds of strip in a skin. Each value is its key in `skin.lua`."""

    FIELD = "field"
    FACE = "face"
    DIGITS = "digits"


TILE_COUNT = {Role.FIELD: 16, Role.FACE: 5, Role.DIGITS: 12}
_FROM_SHEET = {
    Role.FIELD: sheet.field_tiles,
    Role.FACE: sheet.face_tiles,
    Role.DIGITS: sheet.digit_tiles,
}


class Strip(NamedTuple):
    """A picture that has been found but not yet read."""

    file: Path
    """For messages: it may lead into an archive."""
    read: Callable[[], bytes]

    def tiles(self, role: Role) -> Tiles:
        with blaming(self.file):
            picture = read_picture(self.read())
            if picture.size == sheet.SHEET_SIZE:
                return tuple(_FROM_SHEET[role](picture))
            return _cut(picture, TILE_COUNT[role])


def join(tiles: Sequence[Image.Image]) -> Image.Image:
    width, height = tiles[0].size
    picture = Image.new("RGBA", (width * len(tiles), height))
    for n, tile in enumerate(tiles):
        picture.paste(tile, (n * width, 0))
    return picture


def _cut(picture: Image.Image, count: int) -> Tiles:
    width, spare = divmod(picture.width, count)
    if spare:
        narrower = max(width, 1) * count
        # i18n: All four are numbers. {count} is how many tiles the picture must hold.
        cause = tr(
            "The picture is {width} pixels wide, which does not divide into {count} tiles. "
            "The nearest widths that do are {narrower} and {wider}.",
            width=picture.width,
            count=count,
            narrower=narrower,
            wider=narrower + count,
        )
        raise Problem(cause)
    return tuple(
        picture.crop((n * width, 0, (n + 1) * width, picture.height)) for n in range(count)
    )
