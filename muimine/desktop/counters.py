"""The two counters and the face button between them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import IntEnum

from PIL import Image

from muimine.mines.game import Game
from muimine.mui.buttons import Clickable
from muimine.mui.frames import Frame
from muimine.mui.gadget import Gadget
from muimine.mui.geometry import Point
from muimine.mui.layout import Limits, fixed
from muimine.mui.painter import Painter

_DIGIT_STRIP = " 0123456789-"


class Face(IntEnum):
    """In the order of a skin's face strip."""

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


class Counter(Gadget):
    """Three digits with leading blanks, and more when the number needs them."""

    frame = Frame.WELL

    def __init__(self, digits: Sequence[Image.Image], value: int = 0) -> None:
        self._digits = digits
        self.text = f"{value:3}"

    def show(self, value: int) -> None:
        text, before = f"{value:3}", self.text
        if text != before:
            self.text = text
            self.redraw()
            if len(text) != len(before) and self.window:
                self.window.refit()

    def measure(self) -> Limits:
        width, height = self._digits[0].size
        return Limits(fixed(width * len(self.text)), fixed(height))

    def draw(self, painter: Painter) -> None:
        for place, char in enumerate(self.text):
            digit = self._digits[_DIGIT_STRIP.index(char)]
            painter.picture(digit, Point(self.inner.x + place * digit.width, self.inner.y))


class FaceButton(Clickable):
    def __init__(self, faces: Sequence[Image.Image], action: Callable[[], object]) -> None:
        super().__init__(action)
        self._faces = faces
        self._mood = Face.NORMAL

    @property
    def face(self) -> Face:
        return Face.PRESSED if self.pressed else self._mood

    def show(self, mood: Face) -> None:
        if mood is not self._mood:
            self._mood = mood
            self.redraw()

    def measure(self) -> Limits:
        width, height = self._faces[0].size
        return Limits(fixed(width), fixed(height))

    def draw(self, painter: Painter) -> None:
        painter.picture(self._faces[self.face], self.inner.origin)
