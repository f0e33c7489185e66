"""Gadgets that only show something. Text has no markup, so a user's words are always just words."""

from __future__ import annotations

import re
from typing import NamedTuple

from PIL import Image

from muimine.mui import font
from muimine.mui.gadget import Gadget
from muimine.mui.geometry import Axis
from muimine.mui.layout import Limits, fixed, stretchy
from muimine.mui.painter import Align, Painter

LINE = font.HEIGHT + 1


class Caption(NamedTuple):
    text: str
    underline: int | None

    @property
    def hot_key(self) -> str:
        return "" if self.underline is None else self.text[self.underline]


def caption(label: str) -> Caption:
    """Read a label from a catalog, where `_` comes before the hot key and `__` is an underscore."""
    text, underline = "", None
    for marked, char in re.findall(r"(_?)(.)", label):
        if marked and char != "_" and underline is None:
            underline = len(text)
        text += char
    return Caption(text, underline)


def wrap(text: str, width: int) -> list[str]:
    """Lines no wider than `width` pixels. A word is split only if it is wider than that."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and font.text_width(f"{line} {word}") > width:
                lines.append(line)
                line = ""
            for char in f" {word}" if line else word:
                if line and font.text_width(line + char) > width:
                    lines.append(line)
                    line = ""
                line += char
        lines.append(line)
    return lines


def wrap_evenly(text: str, width: int) -> list[str]:
    """As many lines as `wrap` makes, but of like length: centred, a stray last word looks lost."""
    lines = []
    for paragraph in text.split("\n"):
        best = wrap(paragraph, width)
        longest_word = max(map(font.text_width, paragraph.split(" ")))
        while len(best) > 1 and (narrower := max(map(font.text_width, best)) - 1) >= longest_word:
            tighter = wrap(paragraph, narrower)
            if len(tighter) > len(best):
                break
            best = tighter
        lines += best
    return lines


def shorten(text: str, width: int) -> str:
    """For users' own names, which can be any length. Our texts are given the room they need."""
    return text if font.text_width(text) <= width else wrap(text, width - font.WIDTH)[0] + "…"


class Text(Gadget):
    """Wraps at `columns`. With `lines`, it keeps that much room whatever it is later set to."""

    on_fill = False
    """Whether its parent has painted the fill pen behind it."""

    def __init__(
        self,
        text: str,
        align: Align = Align.LEFT,
        *,
        bold: bool = False,
        columns: int = 64,
        lines: int = 0,
    ) -> None:
        self._align = align
        self._bold = bold
        self._width = columns * font.WIDTH
        self._least_lines = lines
        self.text = text
        self._wrap = wrap_evenly if align is Align.CENTRE else wrap
        self._lines = self._wrap(text, self._width)

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text, self._lines = text, self._wrap(text, self._width)
            self.redraw()
            across, down = self.measure()
            if self.window and (across.least > self.inner.width or down.least > self.inner.height):
                self.window.lay_out()

    def measure(self) -> Limits:
        width = self._width if self._least_lines else max(map(font.text_width, self._lines))
        return Limits(stretchy(width), fixed(max(len(self._lines), self._least_lines) * LINE - 1))

    def draw(self, painter: Painter) -> None:
        for n, line in enumerate(self._lines):
            row = self.inner.band(Axis.DOWN, n * LINE, font.HEIGHT)
            colour = painter.pens.fill_text if self.on_fill else None
            painter.text(line, row, self._align, colour, bold=self._bold)


class Label(Gadget):
    """Stands beside a gadget, and passes its hot key on to it."""

    weight = 0

    def __init__(self, label: str, target: Gadget) -> None:
        self._caption = caption(label)
        self._target = target
        self.hot_key = self._caption.hot_key

    def measure(self) -> Limits:
        return Limits(stretchy(font.text_width(self._caption.text)), fixed(font.HEIGHT))

    def draw(self, painter: Painter) -> None:
        painter.text(self._caption.text, self.inner, Align.RIGHT, underline=self._caption.underline)

    @property
    def hot_target(self) -> Gadget:
        return self._target


class Picture(Gadget):
    def __init__(self, image: Image.Image) -> None:
        self._image = image

    def set_image(self, image: Image.Image) -> None:
        """It must be of the same size as before."""
        self._image = image
        self.redraw()

    def measure(self) -> Limits:
        return Limits(fixed(self._image.width), fixed(self._image.height))

    def draw(self, painter: Painter) -> None:
        painter.picture(self._image, self.inner.origin)
