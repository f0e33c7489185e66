"""A bar that fills as work goes on."""

from __future__ import annotations

from muimine.i18n import tr_percent
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits, fixed, stretchy
from muimine.mui.geometry import Axis
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Frame

_LEAST_COLUMNS = 32
_PADDING = 2


class Gauge(Gadget):
    """Shows a fraction, with its percentage written across it."""

    frame = Frame.WELL
    percent = 0

    @property
    def text(self) -> str:
        return tr_percent(self.percent)

    def show(self, fraction: float) -> None:
        if (percent := int(fraction * 100)) != self.percent:
            self.percent = percent
            self.redraw()

    def measure(self) -> Limits:
        return Limits(
            stretchy(_LEAST_COLUMNS * self.font.width), fixed(self.font.height + 2 * _PADDING)
        )

    def draw(self, painter: Painter) -> None:
        length = self.inner.width * self.percent // 100
        filled = self.mirrored(self.inner.band(Axis.ACROSS, 0, length))
        painter.text(self.text, self.inner, Align.CENTRE)
        painter.fill(filled, painter.pens.fill)
        painter.within(filled).text(self.text, self.inner, Align.CENTRE, painter.pens.fill_text)
