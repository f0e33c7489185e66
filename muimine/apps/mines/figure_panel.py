"""The gadget that shows a game's figures, beside a field or in the Statistics window."""

from __future__ import annotations

from muimine.i18n import tr
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits, stretchy
from muimine.mui.gadgets.groups import Column, Row
from muimine.mui.geometry import Axis, Rect
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.pens import mix
from muimine.mui.theme.roles import Frame
from muimine.play.figure_sheet import UNKNOWN, Sheet, names

_VALUE_COLUMNS = 6  # "~100%" and a gap.


class FigurePanel(Column):
    """Three boxes in a line: the figures of the board, of the clicks, and of the pace."""

    def __init__(self, axis: Axis) -> None:
        self.sheet = Sheet()
        self._boxes = (
            _Box(slice(0, 4)).helping(
                tr("3BV is the fewest clicks that win without flags, and ZiNi with them.")
            ),
            _Box(slice(4, 8)),
            _Box(slice(8, 13)).helping(
                tr("Efficiency is 3BV for each click, and throughput for each useful one.")
            ),
        )
        for box in self._boxes if axis is Axis.DOWN else ():
            box.weight = len(box.names)  # So that all the lines are as far apart.
        super().__init__((Row if axis is Axis.ACROSS else Column)(*self._boxes))

    def beside(self, other: Gadget) -> Gadget:
        """A row of another gadget and this, which takes no more width than it needs."""
        return Row(other, self.weighing(0), gap=4)

    def show(self, sheet: Sheet) -> None:
        self.sheet = sheet
        for box in self._boxes:
            box.show(sheet)


class _Box(Gadget):
    """Some of a sheet's figures, each on a line after its name."""

    frame = Frame.TEXT

    def __init__(self, part: slice) -> None:
        self._part = part
        self.names, self._values = names()[part], Sheet()[part]

    def show(self, sheet: Sheet) -> None:
        before, self._values = self._values, sheet[self._part]
        for place, value in enumerate(self._values):
            if value != before[place]:
                self.redraw(self._line(place))

    def measure(self) -> Limits:
        width = max(map(self.font.text_width, self.names)) + _VALUE_COLUMNS * self.font.width
        return Limits(stretchy(width), stretchy(len(self.names) * self.font.line))

    def draw(self, painter: Painter) -> None:
        font, pens = self.font, painter.pens
        for place, (name, value) in enumerate(zip(self.names, self._values, strict=True)):
            if not (line := self._line(place)) & painter.clip:
                continue
            room = line.width - font.text_width(value) - font.width // 2
            painter.text(font.shorten(name, room), line, self.direction.align())
            colour = mix(pens.text, pens.background, 1 / 2) if value == UNKNOWN else None
            painter.text(value, line, self.direction.align(Align.RIGHT), colour)

    def _line(self, place: int) -> Rect:
        pitch = min(self.inner.height // len(self.names), self.font.line * 3 // 2)
        return self.inner.band(Axis.DOWN, place * pitch, pitch)
