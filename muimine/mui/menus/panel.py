"""One dropped menu: where its items lie and how they look."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from muimine.mui.geometry import Axis, Point, Rect, clamp
from muimine.mui.menus.item import SEPARATOR, Item
from muimine.mui.menus.lines import lines_within, paint_lines
from muimine.mui.theme.direction import Direction
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Frame, Ground, Symbol
from muimine.mui.theme.theme import Theme

_SEPARATOR_ROW = 6
_PADDING = 4
_TICK_GAP, _KEY_GAP, _SHORTCUT_GAP = 3, 6, 15
_MOST_LINES = 6
_MORE = {Direction.LEFT_TO_RIGHT: "»", Direction.RIGHT_TO_LEFT: "«"}


class MenuPanel:
    """The items of one menu, laid out from a point and kept within `room`.

    The point is the top corner at which its lines begin. Labels that are too wide for the room are
    wrapped. If the items are too tall for it they scroll, between an arrow above and one below.
    """

    def __init__(self, items: Sequence[Item], at: Point, room: Rect, theme: Theme) -> None:
        self.items = items
        self.lit: int | None = None
        self._direction = theme.direction
        font, edge = theme.font, theme.frames[Frame.MENU].margin
        ticks = any(item.ticked is not None for item in items)
        self._indent = theme.symbol_size(Symbol.TICK).width + 2 * _TICK_GAP if ticks else 0
        self._letter_width = max(font.text_width(self._tail(item)) for item in items)
        self._key_width = theme.symbol_size(Symbol.AMIGA_KEY).width
        tail = _SHORTCUT_GAP + self._shortcut_width if self._letter_width else 0
        around = self._indent + tail + 2 * (_PADDING + edge.width)
        self._labels = [
            lines_within(item.label, room.width - around, _MOST_LINES, font) for item in items
        ]
        width = around + max(font.text_width(line) for lines in self._labels for line in lines)

        self._row = font.height + 2
        self._heights = [
            _SEPARATOR_ROW if item is SEPARATOR else len(lines) * font.line + 1
            for item, lines in zip(items, self._labels, strict=True)
        ]
        height = sum(self._heights) + 2 * edge.height
        place = Rect(*at, min(width, room.width), min(height, room.height))
        self.rect = self._direction.place(place, Rect(*at, 0, 0)).kept_in(room)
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
                self._paint_item(painter, n, row)

    @property
    def _shortcut_width(self) -> int:
        return self._key_width + _KEY_GAP + self._letter_width

    @property
    def _hidden(self) -> int:
        return sum(self._heights) - self.view.height

    def _can_scroll(self, step: int) -> bool:
        return self._scrolled > 0 if step < 0 else self._scrolled < self._hidden

    def _tail(self, item: Item) -> str:
        return _MORE[self._direction] if item.items else item.letter

    def _paint_item(self, painter: Painter, index: int, row: Rect) -> None:
        item, lit, direction = self.items[index], index == self.lit, self._direction
        pens, inner = painter.pens, row.inset(_PADDING, 0)
        ink, paper = (pens.menu_lit_text, pens.menu_lit) if lit else (pens.menu_text, pens.menu)
        if lit:
            painter.ground(Ground.MENU_LIT, row)
        if item.ticked:
            tick = inner.band(Axis.ACROSS, -_TICK_GAP, self._indent)
            painter.symbol(Symbol.TICK, direction.place(tick, row), ink, paper)
        label = direction.place(inner.trimmed(left=self._indent), row)
        paint_lines(painter, self._labels[index], label, direction.align(), ink)
        tail = direction.place(inner.trimmed(left=inner.width - self._shortcut_width), row)
        if item.letter:  # The key comes before its letter in every language, as "Ctrl+N" does.
            key = tail.band(Axis.ACROSS, 0, self._key_width).trimmed(top=1)
            painter.symbol(Symbol.AMIGA_KEY, key, ink)
        align = direction.align(Align.RIGHT) if item.items else Align.RIGHT
        painter.text(self._tail(item), tail, align, ink)
        if not item.enabled:
            painter.ground(Ground.DISABLED_ITEM, row)
