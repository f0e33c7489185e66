"""The two counters, and the buttons between them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import lru_cache
from math import floor

from PIL import Image

from muimine.mines.game import Game
from muimine.mines.tiles import Tile
from muimine.mui.core.layout import Limits, fixed
from muimine.mui.gadgets.buttons import Clickable
from muimine.mui.gadgets.well import Well
from muimine.mui.geometry import Extent, Point
from muimine.mui.resizing import resized
from muimine.mui.theme.painter import Painter
from muimine.mui.theme.roles import Frame

_DIGIT_STRIP = " 0123456789-"


class Face(IntEnum):
    """The expressions of the face button, in the order of a skin's strip."""

    NORMAL = 0
    PRESSED = 1
    ANXIOUS = 2
    WON = 3
    LOST = 4

    @classmethod
    def of(cls, game: Game, anxious: bool = False) -> Face:
        if game.over:
            return cls.WON if game.won else cls.LOST
        return cls.ANXIOUS if anxious else cls.NORMAL


def zoom_beside(picture: Extent, tile: Extent, cell_height: int) -> float:
    """How much to enlarge a face or a digit, to stand beside cells of a given height.

    It grows in whole steps where it can, so that it stays exact to the pixel.
    """
    # A field strip may come from another skin, drawn at quite another size.
    belongs = tile.height * 3 / 4 <= picture.height <= tile.height * 9 / 4
    drawn_for = tile.height if belongs else 16 * max(1, round(picture.height / 25))
    zoom = cell_height / drawn_for
    return zoom if zoom < 1 else floor(2 * zoom) / 2 if zoom < 2 else floor(zoom)


class _Zoomed:
    """A mixin that keeps the tiles of a strip at `zoom` times their size."""

    zoom = 1.0

    def _take_strip(self, strip: Sequence[Image.Image]) -> None:
        self.drawn_size = Extent(*strip[0].size)
        self._resized = lru_cache(len(strip))(lambda n, size: resized(strip[n], size))

    @property
    def tile_size(self) -> Extent:
        return Extent(*(max(1, round(side * self.zoom)) for side in self.drawn_size))

    def _tile(self, number: int) -> Image.Image:
        return self._resized(number, self.tile_size)


class DigitCounter(_Zoomed, Well):
    """Three digits with leading blanks, and more when the number needs them."""

    def __init__(self, digits: Sequence[Image.Image], value: int | None = 0) -> None:
        self._take_strip(digits)
        self.text = _digits(value)

    def show(self, value: int | None) -> None:
        """None leaves it blank."""
        text, before = _digits(value), self.text
        if text != before:
            self.text = text
            self.redraw()
            if len(text) != len(before) and self.window:
                self.window.refit()

    @property
    def picture_size(self) -> Extent:
        width, height = self.tile_size
        return Extent(width * len(self.text), height)

    def draw(self, painter: Painter) -> None:
        left, top = self.pixels.origin
        for place, char in enumerate(self.text):
            digit = self._tile(_DIGIT_STRIP.index(char))
            painter.picture(digit, Point(left + place * digit.width, top))


def _digits(value: int | None) -> str:
    return f"{'' if value is None else value:3}"


class FaceButton(_Zoomed, Clickable):
    """The face between the counters, which is also a button."""

    def __init__(self, faces: Sequence[Image.Image], action: Callable[[], object]) -> None:
        super().__init__(action)
        self._take_strip(faces)
        self._mood = Face.NORMAL

    @property
    def face(self) -> Face:
        return Face.PRESSED if self.pressed else self._mood

    def show(self, mood: Face) -> None:
        if mood is not self._mood:
            self._mood = mood
            self.redraw()

    def measure(self) -> Limits:
        return Limits(*map(fixed, self.tile_size.in_units(self.screen.scale)))

    def draw(self, painter: Painter) -> None:
        corner = self.inner.in_pixels(painter.scale).origin
        painter.in_pixels().picture(self._tile(self.face), corner)


class FlagModeButton(_Zoomed, Clickable):
    """Switches plain clicks between opening and flagging. It shows the skin's mine, or its flag."""

    frame = Frame.BUTTON

    def __init__(self, tiles: Sequence[Image.Image], action: Callable[[], object]) -> None:
        super().__init__(action)
        self._take_strip(tiles)
        self.flagging = False

    def show(self, flagging: bool) -> None:
        if flagging != self.flagging:
            self.flagging = flagging
            self.redraw()

    def measure(self) -> Limits:
        return Limits(*map(fixed, self.tile_size.in_units(self.screen.scale)))

    def draw(self, painter: Painter) -> None:
        if self.flagging:
            painter.fill(self.rect.inset(1, 1), painter.pens.fill)
        corner = self.inner.in_pixels(painter.scale).origin
        painter.in_pixels().picture(self._tile(Tile.FLAG if self.flagging else Tile.MINE), corner)
