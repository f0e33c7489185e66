"""Gadgets that only show something. Text has no markup, so a user's words are always just words."""

from __future__ import annotations

import re
from typing import NamedTuple

from PIL import Image

from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits, fixed, stretchy
from muimine.mui.geometry import Axis
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Align, Painter


class Caption(NamedTuple):
    """A label as it is shown, and which of its letters is the hot key."""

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


class Text(Gadget):
    """Words that only show.

    Wraps at `columns`. With `lines`, it keeps that much room whatever it is later set to.
    """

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
        self._columns = columns
        self._least_lines = lines
        self.text = text
        self._wrapped: tuple[str, Font, list[str]] | None = None

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.redraw()
            across, down = self.measure()
            if self.window and (across.least > self.inner.width or down.least > self.inner.height):
                self.window.lay_out()

    def measure(self) -> Limits:
        width = self._width if self._least_lines else max(map(self.font.text_width, self._lines))
        return Limits(
            stretchy(width), fixed(max(len(self._lines), self._least_lines) * self.font.line - 1)
        )

    def draw(self, painter: Painter) -> None:
        for n, line in enumerate(self._lines):
            row = self.inner.band(Axis.DOWN, n * self.font.line, self.font.height)
            colour = painter.pens.fill_text if self.on_fill else None
            painter.text(line, row, self.direction.align(self._align), colour, bold=self._bold)

    @property
    def _width(self) -> int:
        return self._columns * self.font.width

    @property
    def _lines(self) -> list[str]:
        if self._wrapped is None or self._wrapped[:2] != (self.text, self.font):
            wrap = self.font.wrap_evenly if self._align is Align.CENTRE else self.font.wrap
            self._wrapped = self.text, self.font, wrap(self.text, self._width)
        return self._wrapped[2]


class Label(Gadget):
    """Stands beside a gadget, and passes its hot key on to it."""

    weight = 0

    def __init__(self, label: str, target: Gadget) -> None:
        self._caption = caption(label)
        self._target = target
        self.hot_key = self._caption.hot_key

    def measure(self) -> Limits:
        return Limits(stretchy(self.font.text_width(self._caption.text)), fixed(self.font.height))

    def draw(self, painter: Painter) -> None:
        text, underline = self._caption
        painter.text(text, self.inner, self.direction.align(Align.RIGHT), underline=underline)

    @property
    def hot_target(self) -> Gadget:
        return self._target


class Picture(Gadget):
    """A picture that only shows."""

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
