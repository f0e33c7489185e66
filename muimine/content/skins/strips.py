"""The three strips, and cutting them into tiles."""

import math
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TypeAlias

from PIL import Image

from muimine.content.skins.files import SkinFile
from muimine.errors import Problem, blaming
from muimine.formats.pictures import sheet
from muimine.formats.pictures.picture import MAX_PIXELS, picture_size, read_picture, too_many_pixels
from muimine.i18n import tr

Tiles: TypeAlias = tuple[Image.Image, ...]

MAX_PIXELS_AT_ONCE = 4 * MAX_PIXELS
"""The most that one task may decode or draw: as much as the four strips that a game can hold."""


class Role(StrEnum):
    """The three kinds of strip in a skin. Each value is its key in `skin.lua`."""

    FIELD = "field"
    FACE = "face"
    DIGITS = "digits"


TILE_NAMES = {
    Role.FIELD: (
        "covered",
        "pressed",
        "question",
        "flag",
        "wrong",
        "mine",
        "exploded",
        *"012345678",
    ),
    Role.FACE: ("normal", "pressed", "held", "won", "lost"),
    Role.DIGITS: ("blank", *"0123456789", "minus"),
}
TILE_COUNT = {role: len(names) for role, names in TILE_NAMES.items()}
_USUAL_SHAPE = {Role.FIELD: 1.0, Role.FACE: 1.0, Role.DIGITS: 13 / 23}  # A tile's width to height.
_GRID_COLUMNS = {Role.FIELD: (8, 4, 2, 1), Role.FACE: (3, 1), Role.DIGITS: (6, 4, 3, 2, 1)}
# How many times wider or taller than usual a tile may be. Hires pixels alone make it twice.
_LEEWAY_IN_A_ROW, _LEEWAY_IN_A_GRID = 3.0, 1.6
_FROM_SHEET = {
    Role.FIELD: sheet.field_tiles,
    Role.FACE: sheet.face_tiles,
    Role.DIGITS: sheet.digit_tiles,
}


class Strip(NamedTuple):
    """The tiles of one role, found but not yet read: a row or a grid of them, or one file each."""

    file: Path
    """For messages: it may lead into an archive, or be a folder."""
    pictures: Sequence[SkinFile]

    def tiles(self, role: Role) -> Tiles:
        if len(self.pictures) > 1:
            return read_alike(self.pictures)
        with blaming(self.file):
            picture = read_picture(self.pictures[0].read())
            if picture.size == sheet.SHEET_SIZE:
                return tuple(_FROM_SHEET[role](picture))
            return cut(picture, TILE_COUNT[role], columns_in(picture.size, role))


def read_alike(files: Sequence[SkinFile]) -> Tiles:
    """Pictures that must all be of one size, and together no larger than one strip may be."""
    tiles: list[Image.Image] = []
    for file in files:
        with blaming(file.file):
            data = file.read()
            width, height = size = picture_size(data)
            if width * height * len(files) > MAX_PIXELS:
                raise too_many_pixels()
            if tiles and size != tiles[0].size:
                raise wrong_size(size, tiles[0].size)
            tiles.append(read_picture(data))
    return tuple(tiles)


def wrong_size(size: tuple[int, int], wanted: tuple[int, int]) -> Problem:
    given, right = ("{}x{}".format(*each) for each in (size, wanted))
    # i18n: {size} and {wanted} are sizes in pixels, such as 16x16.
    return Problem(
        tr("Its tiles are {size}, but must be {wanted} like the rest.", size=given, wanted=right)
    )


def distortion(tile: tuple[float, float], role: Role) -> float:
    """How many times wider or taller than usual a tile of this size is."""
    ratio = tile[0] / tile[1] / _USUAL_SHAPE[role]
    return max(ratio, 1 / ratio)


def columns_in(size: tuple[int, int], role: Role) -> int:
    """A picture is one row of tiles, unless only a grid gives them a likely shape."""
    (width, height), count = size, TILE_COUNT[role]

    def oddness(columns: int) -> float:
        rows = -(-count // columns)
        even = width % columns == height % rows == 0
        return distortion((width / columns, height / rows), role) if even else math.inf

    best = min(_GRID_COLUMNS[role], key=oddness)
    is_row = distortion((width / count, height), role) <= _LEEWAY_IN_A_ROW
    return count if is_row or oddness(best) > _LEEWAY_IN_A_GRID else best


def join(tiles: Sequence[Image.Image]) -> Image.Image:
    width, height = tiles[0].size
    picture = Image.new("RGBA", (width * len(tiles), height))
    for n, tile in enumerate(tiles):
        picture.paste(tile, (n * width, 0))
    return picture


def cut(picture: Image.Image, count: int, columns: int) -> Tiles:
    width, spare = divmod(picture.width, columns)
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
    height = picture.height // -(-count // columns)
    corners = ((n % columns * width, n // columns * height) for n in range(count))
    return tuple(picture.crop((x, y, x + width, y + height)) for x, y in corners)
