"""Where the menus' titles lie in the screen bar, and how they look."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from muimine.mui.core.layout import Span, share
from muimine.mui.geometry import Axis, Point, Rect
from muimine.mui.menus.lines import lines_within, paint_lines
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Ground
from muimine.mui.theme.theme import Theme

_LEAST_PADDING = 2


class MenuTitles:
    """The titles of the menus, side by side at the top of a screen.

    Any that are too long for that are wrapped, and the bar grows to hold them. A second row of
    titles would lie under the menus of the first, or else in the pointer's way to them.
    """

    def __init__(self, labels: Sequence[str], screen: Rect, theme: Theme) -> None:
        font = theme.font
        widths, padding = _widths(labels, screen.width, font)
        most_lines = max(1, screen.height // 2 // font.line)  # The rest is for the menus.
        self._lines = [
            lines_within(label, width - padding, most_lines, font)
            for label, width in zip(labels, widths, strict=True)
        ]
        more_lines = max(map(len, self._lines), default=1) - 1
        self.bar = screen.band(Axis.DOWN, 0, theme.bar_height + more_lines * font.line)
        row = self.bar.trimmed(bottom=1)
        self.rects = [
            theme.direction.place(row.band(Axis.ACROSS, x, width), row)
            for x, width in zip(accumulate(widths, initial=0), widths, strict=False)
        ]

    def index_at(self, at: Point) -> int | None:
        return next((n for n, rect in enumerate(self.rects) if rect.holds(at)), None)

    def paint(self, painter: Painter, lit: int | None) -> None:
        pens = painter.pens
        painter.ground(Ground.BAR, self.bar)
        for n, (lines, rect) in enumerate(zip(self._lines, self.rects, strict=True)):
            if n == lit:
                painter.ground(Ground.MENU_LIT, rect)
            ink = pens.menu_lit_text if n == lit else pens.bar_text
            paint_lines(painter, lines, rect, Align.CENTRE, ink)


def _widths(labels: Sequence[str], room: int, font: Font) -> tuple[list[int], int]:
    """The width of each title, and how much of that is padding."""
    whole = [font.text_width(label) for label in labels]
    padding = (room - sum(whole)) // max(1, len(labels))
    if padding >= _LEAST_PADDING:
        padding = min(padding, 2 * font.width)
        return [width + padding for width in whole], padding
    padding = font.width
    least = [max(map(font.text_width, label.split(" "))) + padding for label in labels]
    if sum(least) > room:  # Words must be split.
        least = [0] * len(labels)
    spans = [Span(one, one, width + padding) for one, width in zip(least, whole, strict=True)]
    return share(room, spans, [1] * len(spans)), padding
