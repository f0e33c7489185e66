"""One dropped menu: where its items lie and how they look."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from muimine.mui.geometry import Axis, Point, Rect, clamp
from muimine.mui.menus.item import SEPARATOR, Item
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Frame, Ground, Symbol
from muimine.mui.theme.theme import Theme

_SEPARATOR_ROW = 6
_PADDING = 4
_TICK_GAP, _KEY_GAP, _SHORTCUT_GAP = 3, 6, 15
_MORE = "»"


class MenuPanel:
    """The items of one menu, laid out from a point and kept within `room`.

    If they are too tall for it they scroll, between an arrow above and an arrow below.
    """

    def __init__(self, items: Sequence[Item], at: Point, room: Rect, theme: Theme) -> None:
        self.items = items
        self.lit: int | None = None
        font, edge = theme.font, theme.frames[Frame.MENU].margin
        ticks = any(item.ticked is not None for item in items)
        self._indent = theme.symbol_size(Symbol.TICK).width + 2 * _TICK_GAP if ticks else 0
        self._letter_width = max(font.text_width(_tail(item)) for item in items)
        shortcut = theme.symbol_size(Symbol.AMIGA_KEY).width + _KEY_GAP + self._letter_width
        tail = _SHORTCUT_GAP + shortcut if self._letter_width else 0
        widest = max(font.text_width(item.label) for item in items)
        width = self._indent + widest + tail + 2 * (_PADDING + edge.width)

        self._row = font.height + 2
        self._heights = [_SEPARATOR_ROW if item is SEPARATOR else self._row for item in items]
        height = sum(self._heights) + 2 * edge.height
        self.rect = Rect(*at, min(width, room.width), min(height, room.height)).kept_in(room)
        self._arrow_room = theme.symbol_size(Symbol.UP).height + 6 if height > room.height else 0
        self.view = self.rect.inset(*edge).inset(0, self._arrow_room)
        """Where the items show."""
        self._scrolled = 0

    @property
    def rows(self) -> list[Rect]:
        """Where each item lies, which may be out of `view`."""
        tops = accumulate(self._heights, initial=-self._scrolled)
        return [self.view.band(Axis.DOWN, *row) for row in zip(tops, self._heights, strict=False)]

    @property
    def chosen(self) -> Item | None:
        return None if self.lit is None else self.items[self.lit]

    def index_at(self, point: Point) -> int | None:
        """The usable item under a point."""
        index = next((n for n, row in enumerate(self.rows) if (row & self.view).holds(point)), None)
        return index if index is not None and self.items[index].usable else None

    def arrow_at(self, point: Point) -> int:
        """-1 on the upper arrow and 1 on the lower, while there is more that way; otherwise 0."""
        step = (point.y >= self.view.bottom) - (point.y < self.view.y)
        return step if self.rect.holds(point) and self._can_scroll(step) else 0

    def scroll(self, rows: int) -> None:
        self._scrolled = clamp(self._scrolled + rows * self._row, 0, self._hidden)

    def reveal(self, index: int) -> None:
        row = self.rows[index]
        self._scrolled += clamp(0, row.bottom - self.view.bottom, row.y - self.view.y)

    def paint(self, painter: Painter) -> None:
        painter.frame(Frame.MENU, self.rect)
        arrows = (-1, Symbol.UP, -self._arrow_room), (1, Symbol.DOWN, self.view.height)
        for step, symbol, y in arrows:
            if self._can_scroll(step):
                place = self.view.band(Axis.DOWN, y, self._arrow_room)
                painter.symbol(symbol, place, painter.pens.menu_text)
        painter = painter.within(self.view)
        for n, (item, row) in enumerate(zip(self.items, self.rows, strict=True)):
            if item is SEPARATOR:
                painter.ground(Ground.SEPARATOR, row.inset(1, 2))
            elif row & painter.clip:
                self._paint_item(painter, item, row, n == self.lit)

    @property
    def _hidden(self) -> int:
        return sum(self._heights) - self.view.height

    def _can_scroll(self, step: int) -> bool:
        return self._scrolled > 0 if step < 0 else self._scrolled < self._hidden

    def _paint_item(self, painter: Painter, item: Item, row: Rect, lit: bool) -> None:
        pens, inner = painter.pens, row.inset(_PADDING, 0)
        ink, paper = (pens.menu_lit_text, pens.menu_lit) if lit else (pens.menu_text, pens.menu)
        if lit:
            painter.ground(Ground.MENU_LIT, row)
        if item.ticked:
            place = inner.band(Axis.ACROSS, -_TICK_GAP, self._indent)
            painter.symbol(Symbol.TICK, place, ink, paper)
        painter.text(item.label, inner.trimmed(left=self._indent), colour=ink)
        if item.letter:
            width = painter.theme.symbol_size(Symbol.AMIGA_KEY).width
            x = inner.width - self._letter_width - _KEY_GAP - width
            painter.symbol(Symbol.AMIGA_KEY, inner.band(Axis.ACROSS, x, width).trimmed(top=1), ink)
        painter.text(_tail(item), inner, Align.RIGHT, ink)
        if not item.enabled:
            painter.ground(Ground.DISABLED_ITEM, row)


def _tail(item: Item) -> str:
    return _MORE if item.items else item.letter
