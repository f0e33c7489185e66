"""The gadget that shows a page of characters."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby
from typing import TypeAlias

from muimine.apps.shell.cell_text import cursor_place, draw_cells
from muimine.apps.shell.colours import colours_of
from muimine.mui.core.events import Mod, Mouse, Press, Wheel
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits, stretchy
from muimine.mui.geometry import Axis, Extent, Point, Rect
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Painter, Pattern
from muimine.text import columns
from muimine.textui.events import Click, ClickKind
from muimine.textui.page import PLAIN, Page, Style

USUAL_SIZE = Extent(80, 24)
_LEAST_SIZE = Extent(40, 12)

_Cell: TypeAlias = tuple[str, Style]
"""A character with its accents. The second cell of a wide one is empty."""
_BLANK: _Cell = " ", PLAIN


class TextGrid(Gadget):
    """Rows and columns of characters, and a cursor. Only the rows that change are repainted."""

    def __init__(self, clicked: Callable[[Click], object]) -> None:
        self._clicked = clicked
        self._rows: list[list[_Cell]] = []
        self._caret: tuple[int, int] | None = None

    @property
    def font(self) -> Font:
        return self.theme.fixed_font

    @property
    def lines(self) -> list[str]:
        return ["".join(char for char, _ in row).rstrip() for row in self._rows]

    def blank_page(self) -> Page:
        return Page(self.rect.width // self.font.width, self.rect.height // self.font.height)

    def show(self, page: Page) -> None:
        rows = _cells(page)
        for y, row in enumerate(rows):
            if self._rows[y : y + 1] != [row]:
                self.redraw(self.cell_rect(0, y, page.width))
        if page.caret != self._caret:
            for _, y in filter(None, (page.caret, self._caret)):
                self.redraw(self.cell_rect(0, y, page.width))
        self._rows, self._caret = rows, page.caret

    def cell_rect(self, x: int, y: int, count: int = 1) -> Rect:
        width, height = self.font.width, self.font.height
        return Rect(self.rect.x + x * width, self.rect.y + y * height, count * width, height)

    def measure(self) -> Limits:
        sides = zip(_LEAST_SIZE, USUAL_SIZE, (self.font.width, self.font.height), strict=True)
        return Limits(*(stretchy(least * side, usual * side) for least, usual, side in sides))

    def draw(self, painter: Painter) -> None:
        painter = painter.within(self.rect)._replace(theme=self.theme._replace(font=self.font))
        for y, row in enumerate(self._rows):
            if self.cell_rect(0, y, len(row)) & painter.clip:
                self._draw_row(painter, y, row)
        if self._caret:
            self._draw_caret(painter, *self._caret)

    def press(self, event: Press) -> None:
        """Ctrl and Shift stand for the other buttons, as they do on the field."""
        kind = ClickKind[event.button.name]
        if event.button is Mouse.LEFT and event.mods & (Mod.AMIGA | Mod.SHIFT):
            kind = ClickKind.MIDDLE if Mod.SHIFT in event.mods else ClickKind.RIGHT
        self._report(kind, event.at)

    def wheel(self, event: Wheel) -> bool:
        for _ in range(abs(event.down)):
            self._report(ClickKind.WHEEL_DOWN if event.down > 0 else ClickKind.WHEEL_UP, event.at)
        return True

    def _report(self, kind: ClickKind, at: Point) -> None:
        x, y = at.x - self.rect.x, at.y - self.rect.y
        self._clicked(Click(kind, x // self.font.width, y // self.font.height))

    def _draw_caret(self, painter: Painter, x: int, y: int) -> None:
        chars = [char for row in self._rows[y : y + 1] for char, _ in row]
        line = self.cell_rect(0, y, len(chars))
        block = line.band(Axis.ACROSS, *cursor_place(self.font, chars, x))
        if self.window and self.window.active:
            painter.fill(block, painter.pens.fill)
            draw_cells(painter.within(block), chars, line, painter.pens.fill_text, False)
        else:
            painter.pattern(block, Pattern.CHEQUER, painter.pens.fill)

    def _draw_row(self, painter: Painter, y: int, row: list[_Cell]) -> None:
        x = 0
        for style, run in groupby(row, key=lambda cell: cell[1]):
            chars = [char for char, _ in run]
            rect, (ink, paper) = self.cell_rect(x, y, len(chars)), colours_of(style, painter.pens)
            if paper:
                painter.fill(rect, paper)
            draw_cells(painter, chars, rect, ink, style.bold)
            if style.underline:
                painter.fill(rect.band(Axis.DOWN, rect.height - 1, 1), ink)
            x += len(chars)


def _cells(page: Page) -> list[list[_Cell]]:
    rows = [[_BLANK] * page.width for _ in range(page.height)]
    for x, y, (text, style) in page.spans:
        cells: list[_Cell] = []
        for char in text:
            if width := columns(char):
                cells += [(char, style), ("", style)][:width]
            elif cells:
                cells[-1] = cells[-1][0] + char, style
        _overwrite(rows[y], x, cells)
    return rows


def _overwrite(row: list[_Cell], x: int, cells: list[_Cell]) -> None:
    """A wide character that is half covered goes altogether, or the row would shift."""
    end = x + len(cells)
    if cells and x > 0 and row[x][0] == "":
        row[x - 1] = _BLANK
    if cells and end < len(row) and row[end][0] == "":
        row[end] = _BLANK
    row[x:end] = cells
