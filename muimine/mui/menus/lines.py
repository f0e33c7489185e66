"""The label of a menu or of an item, on as many lines as the screen's width forces on it."""

from __future__ import annotations

from collections.abc import Sequence

from muimine.mui.geometry import Axis, Rect
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.pens import RGB


def lines_within(label: str, width: int, most: int, font: Font) -> list[str]:
    """If it needs more than `most` lines, the last ends in an ellipsis."""
    if font.text_width(label) <= width:
        return [label]
    lines = font.wrap(label, width)
    if len(lines) > most:
        lines[most - 1 :] = [font.shorten(" ".join(lines[most - 1 :]), width)]
    return lines


def paint_lines(painter: Painter, lines: Sequence[str], rect: Rect, align: Align, ink: RGB) -> None:
    """Centred from top to bottom."""
    font = painter.font
    block = rect.middle(rect.width, len(lines) * font.line - 1)
    for n, line in enumerate(lines):
        painter.text(line, block.band(Axis.DOWN, n * font.line, font.height), align, ink)
