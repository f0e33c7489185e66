"""Reading the files that a skin names besides its strips."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from PIL import Image

from muimine import progress
from muimine.content.skins.extra_keys import MOST_FRAMES
from muimine.content.skins.files import SkinFile
from muimine.content.skins.strips import Role, Strip, Tiles, cut, read_alike, wrong_size
from muimine.errors import Problem, blaming
from muimine.formats.pictures.picture import MAX_PIXELS, picture_size, read_picture, read_sprite
from muimine.i18n import tr
from muimine.mui.geometry import Point, Rect
from muimine.mui.resizing import resized
from muimine.mui.theme.pointer import Pointer
from muimine.mui.theme.wallpaper import Fit, Wallpaper

if TYPE_CHECKING:
    from muimine.formats.fonts.font import BitmapFont

_T = TypeVar("_T")

MAX_POINTER, MAX_ICON = 64, 64
MAX_EXTRA_PIXELS = 2 * MAX_PIXELS


class ExtrasReader:
    """Reads one skin's extras within one limit on pixels. Each method raises a Problem."""

    def __init__(self) -> None:
        self._pixels = 0

    def font(self, file: SkinFile, size: int | None) -> BitmapFont:
        from muimine.formats.fonts.reading import read_font

        with blaming(file.file):
            return read_font(file.read(), file.beside, size)

    def wallpaper(self, file: SkinFile, fit: Fit) -> Wallpaper:
        return Wallpaper(self._read(file, read_picture), fit)

    def pointer(self, file: SkinFile, hotspot: Point) -> Pointer:
        image = self._read(file, read_sprite)
        if max(image.size) > MAX_POINTER or not Rect(0, 0, *image.size).holds(hotspot):
            # i18n: {size} is a size in pixels, such as 64x64. The hotspot is the pixel that points.
            cause = tr(
                "A pointer may be at most {size}, and its hotspot must lie inside it.",
                size=f"{MAX_POINTER}x{MAX_POINTER}",
            )
            raise Problem(cause, file=file.file)
        return Pointer(image, hotspot)

    def icon(self, file: SkinFile) -> Image.Image:
        """A large one is shrunk."""
        image = self._read(file, read_sprite)
        zoom = min(1, MAX_ICON / max(image.size))
        return resized(image, (max(1, int(image.width * zoom)), max(1, int(image.height * zoom))))

    def alternate(self, strip: Strip, cell: tuple[int, int]) -> Tiles:
        self._count(strip.pictures)
        tiles = strip.tiles(Role.FIELD)
        if tiles[0].size != cell:
            with blaming(strip.file):
                raise wrong_size(tiles[0].size, cell)
        return tiles

    def explosion(self, files: Sequence[SkinFile], cell: tuple[int, int]) -> Tiles:
        self._count(files)
        frames = read_alike(files)
        width, height = frames[0].size
        with blaming(files[0].file):
            count = width // cell[0] if len(frames) == 1 else 1
            if (width, height) != (cell[0] * count, cell[1]) or count > MOST_FRAMES:
                # i18n: {size} is a size in pixels, such as 16x16; {most} is a number.
                cause = tr(
                    "An explosion is a row of up to {most} frames, each {size} like a cell.",
                    most=MOST_FRAMES,
                    size="{}x{}".format(*cell),
                )
                raise Problem(cause)
            return cut(frames[0], count, count) if len(frames) == 1 else frames

    def _read(self, file: SkinFile, read: Callable[[bytes], _T]) -> _T:
        self._count([file])
        with blaming(file.file):
            return read(file.read())

    def _count(self, files: Sequence[SkinFile]) -> None:
        for file in files:
            progress.check()
            with blaming(file.file):
                pixels = self._pixels + math.prod(picture_size(file.read()))
                if pixels > MAX_EXTRA_PIXELS:
                    raise Problem(
                        tr("The skin's pictures are larger in all than the limit of 32 megapixels.")
                    )
                self._pixels = pixels
