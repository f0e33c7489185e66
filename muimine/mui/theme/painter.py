"""Drawing on the screen's canvas, never outside the part being repainted."""

from __future__ import annotations

from enum import Enum
from functools import cache
from typing import NamedTuple

from PIL import Image

from muimine import i18n
from muimine.mui.geometry import Point, Rect
from muimine.mui.resizing import enlarged
from muimine.mui.theme.font import Font, is_read_from_right
from muimine.mui.theme.pens import RGB, Pens
from muimine.mui.theme.roles import Frame, Ground, Symbol
from muimine.mui.theme.theme import Theme
from muimine.text import has_right_to_left, has_wide


class Align(Enum):
    """Where a line of text lies in its room.

    The value is how many halves of the spare room go on the left.
    """

    LEFT = 0
    CENTRE = 1
    RIGHT = 2


class Pattern(Enum):
    """A dither that covers part of an area, as two rows of eight pixels."""

    CHEQUER = (0b10101010, 0b01010101)
    DISABLED = (0b10001000, 0b00100010)


class Painter(NamedTuple):
    """Draws on the screen's canvas in its theme, and never outside `clip`.

    Takes places and pictures in units, and paints each unit as `scale` pixels each way.
    """

    canvas: Image.Image
    clip: Rect
    theme: Theme
    scale: int = 1

    @property
    def pens(self) -> Pens:
        return self.theme.pens

    @property
    def font(self) -> Font:
        return self.theme.font

    def in_pixels(self) -> Painter:
        """A painter for what is drawn at the monitor's own resolution."""
        return Painter(self.canvas, self.clip.in_pixels(self.scale), self.theme)

    def within(self, rect: Rect) -> Painter:
        return Painter(self.canvas, self.clip & rect, self.theme, self.scale)

    def frame(self, frame: Frame, rect: Rect, pressed: bool = False) -> None:
        self.theme.frames[frame].paint(self, rect, pressed)

    def ground(self, ground: Ground, rect: Rect) -> None:
        self.theme.backgrounds[ground](self, rect)

    def symbol(
        self, symbol: Symbol, rect: Rect, colour: RGB | None = None, light: RGB | None = None
    ) -> None:
        self.glyph(self.theme.drawing(symbol), rect, colour, light)

    def fill(self, rect: Rect, colour: RGB) -> None:
        if shown := rect & self.clip:
            self.canvas.paste(colour, shown.in_pixels(self.scale).box)

    def outline(self, rect: Rect, colour: RGB, pen: int = 1) -> None:
        """`pen` is the thickness of the line, which lies inside `rect`."""
        x, y, width, height = rect
        self.fill(Rect(x, y, width, pen), colour)
        self.fill(Rect(x, rect.bottom - pen, width, pen), colour)
        self.fill(Rect(x, y, pen, height), colour)
        self.fill(Rect(rect.right - pen, y, pen, height), colour)

    def box(self, rect: Rect, inside: RGB, line: RGB, pen: int = 1) -> None:
        self.fill(rect, line)
        self.fill(rect.inset(pen, pen), inside)

    def bevel(self, rect: Rect, top_left: RGB, bottom_right: RGB, pen: int = 1) -> None:
        """Leaves the two corners where the colours would meet."""
        x, y, width, height = rect
        self.fill(Rect(x, y, width - pen, pen), top_left)
        self.fill(Rect(x, y, pen, height - pen), top_left)
        self.fill(Rect(x + pen, rect.bottom - pen, width - pen, pen), bottom_right)
        self.fill(Rect(rect.right - pen, y + pen, pen, height - pen), bottom_right)

    def pattern(self, rect: Rect, pattern: Pattern, colour: RGB) -> None:
        if shown := rect & self.clip:
            # Anchored to `rect`, so that a part repainted alone lines up with the rest.
            dx, dy = (shown.x - rect.x) % 8, (shown.y - rect.y) % 2
            row_bytes, pairs = (shown.width + dx + 7) // 8, (shown.height + dy + 1) // 2
            rows = b"".join(bytes([row]) * row_bytes for row in pattern.value) * pairs
            mask = Image.frombytes("1", (row_bytes * 8, pairs * 2), rows)
            self.within(shown).stencil(mask, Point(shown.x - dx, shown.y - dy), colour)

    def stencil(self, mask: Image.Image, at: Point, colour: RGB) -> None:
        if shown := Rect(*at, *mask.size) & self.clip:
            self.canvas.paste(colour, shown.in_pixels(self.scale).box, self._part(mask, at, shown))

    def picture(self, image: Image.Image, at: Point) -> None:
        """An RGB picture, or an RGBA one blended in."""
        if shown := Rect(*at, *image.size) & self.clip:
            part, box = self._part(image, at, shown), shown.in_pixels(self.scale).box
            self.canvas.paste(part, box, part if part.mode == "RGBA" else None)

    def glyph(
        self, rows: str, rect: Rect, colour: RGB | None = None, light: RGB | None = None
    ) -> None:
        """A small drawing, centred: `#` is `colour` or the text pen, and `W` `light` or shine."""
        for mark, pen in ("#", colour or self.pens.text), ("W", light or self.pens.shine):
            if mark in rows:
                mask = text_art(rows, mark)
                self.stencil(mask, rect.middle(*mask.size).origin, pen)

    def text(
        self,
        text: str,
        rect: Rect,
        align: Align = Align.LEFT,
        colour: RGB | None = None,
        *,
        bold: bool = False,
        underline: int | None = None,
    ) -> None:
        """One line, centred from top to bottom. `underline` is the index of a hot key."""
        if not (text and rect & self.clip):
            return
        font, colour = self.font, colour or self.pens.text
        # Letters carry their spacing on the right, so the ink is a pixel narrower than the text.
        lacking = font.text_width(text) - rect.width
        spare = max(0, 2 * (align is Align.CENTRE) - lacking)
        at = Point(rect.x + spare * align.value // 2, rect.y + (rect.height - font.height) // 2)
        if lacking > 0 and is_read_from_right(text):
            at = Point(rect.x - lacking, at.y)  # It is the end that is cut off.
        if self.theme.on_text:
            self.theme.on_text(self, text, rect, Rect(*at, font.text_width(text), font.height))
        self.within(rect)._letters(text, at, colour, bold)
        if underline is not None:
            self.fill(_underline(font, text, underline).moved(*at), colour)

    def _letters(self, text: str, at: Point, colour: RGB, bold: bool) -> None:
        if self.scale == 1 or not has_wide(text) or has_right_to_left(text):
            self.stencil(self.font.text_mask(text, bold), at, colour)
            return
        from muimine.mui.theme.fine_text import fine_mask

        mask = fine_mask(self.font, text, bold, self.scale, i18n.language())
        self.in_pixels().stencil(mask, Point(at.x * self.scale, at.y * self.scale), colour)

    def _part(self, image: Image.Image, at: Point, shown: Rect) -> Image.Image:
        part = image if shown.extent == image.size else image.crop(shown.moved(-at.x, -at.y).box)
        return enlarged(part, self.scale)


def _underline(font: Font, text: str, index: int) -> Rect:
    """Under `text[index]`, a row clear of the capitals' feet if the font has that much room."""
    left, width = font.text_width(text[:index]), font.text_width(text[index])
    if has_right_to_left(text):
        spans = [span for span in font.spans(text) if span.start <= index < span.end]
        left, width = (spans[0].left, spans[0].right - spans[0].left) if spans else (0, 0)
    thickness = max(1, font.height // 12)
    *_, feet = font.text_mask("H", False).getbbox() or (font.height,)
    return Rect(left, min(feet + 1, font.height - thickness), max(2, width - 1), thickness)


@cache
def text_art(rows: str, mark: str) -> Image.Image:
    """A mask that is set wherever `rows`, which are parted by white space, have `mark`."""
    lines = rows.split()
    pixels = bytes(255 * (char == mark) for line in lines for char in line)
    return Image.frombytes("L", (len(lines[0]), len(lines)), pixels)
