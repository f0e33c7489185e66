"""One dropped menu: where its items lie and how they look."""

from __future__ import annotations

from collections.abc import Sequence

from muimine.mui.geometry import Axis, Point, Rect
from muimine.mui.menus.item import SEPARATOR, Item
from muimine.mui.theme.font import Font
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Ground, Symbol

_SEPARATOR_ROW = 6
_EDGE = (4, 2)
_PADDING, _TICK_ROOM, _SHORTCUT_ROOM = 4, 17, 46
_KEY_ROOM = 32


class MenuPanel:
    """The items of one menu, laid out from a point and kept within `room`."""

    def __init__(self, items: Sequence[Item], at: Point, room: Rect, font: Font) -> None:
        self.items = items
        self.lit: int | None = None
        self._indent = _TICK_ROOM if any(item.ticked is not None for item in items) else 0
        widest = max(font.text_width(item.label) for item in items)
        tail = _SHORTCUT_ROOM if any(item.letter or item.items for item in items) else 0
        width = self._indent + widest + tail + 2 * (_PADDING + _EDGE[0])
        heights = [_SEPARATOR_ROW if item is SEPARATOR else font.height + 2 for item in items]
        self.rect = Rect(*at, width, sum(heights) + 2 * _EDGE[1]).kept_in(room)
        self.rows = [
            self.rect.inset(*_EDGE).band(Axis.DOWN, sum(heights[:n]), height)
            for n, height in enumerate(heights)
        ]

    @property
    def chosen(self) -> Item | None:
        return None if self.lit is None else self.items[self.lit]

    def index_at(self, point: Point) -> int | None:
        """The usable item under a point."""
        index = next((n for n, row in enumerate(self.rows) if row.holds(point)), None)
        return index if index is not None and self.items[index].usable else None

    def paint(self, painter: Painter) -> None:
        painter.ground(Ground.MENU, self.rect)
        for n, (item, row) in enumerate(zip(self.items, self.rows, strict=True)):
            if item is SEPARATOR:
                painter.ground(Ground.SEPARATOR, row.inset(1, 2))
            elif row & painter.clip:
                self._paint_item(painter, item, row, n == self.lit)

    def _paint_item(self, painter: Painter, item: Item, row: Rect, lit: bool) -> None:
        pens, inner = painter.pens, row.inset(_PADDING, 0)
        ink = pens.paper if lit else pens.text
        if lit:
            painter.fill(row, pens.text)
        if item.ticked:
            painter.symbol(Symbol.TICK, inner.band(Axis.ACROSS, -3, _TICK_ROOM), ink)
        painter.text(item.label, inner.trimmed(left=self._indent), colour=ink)
        if item.letter:
            key = inner.band(
                Axis.ACROSS, inner.width - _KEY_ROOM, _KEY_ROOM - painter.font.width - 4
            )
            painter.symbol(Symbol.AMIGA_KEY, key.moved(0, 1), ink)
        painter.text("»" if item.items else item.letter, inner, Align.RIGHT, ink)
        if not item.enabled:
            painter.ground(Ground.DISABLED_ITEM, row)
