"""A list with columns, a scrollbar, and rows that can be dragged into another order."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from muimine.mui.core.events import Key, Mod, Mouse, Press, Release, Wheel
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.keys import step_in_list
from muimine.mui.core.layout import Limits, Span, share, stretchy
from muimine.mui.gadgets.sliders import Scrollbar
from muimine.mui.geometry import Axis, Extent, Point, Rect, clamp
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Frame, Ground

_PADDING = 4
_DRAG_FROM = 4
_DASH = 4
_WHEEL_ROWS = 3
_EDGE_SCROLL_MS = 80
_ARROWS = {False: "..#.. .###. #####", True: "##### .###. ..#.."}
_ARROW_ROOM = 6


class Heading(NamedTuple):
    """A column, with room for `columns` characters. Those aligned left share any spare room.

    One aligned right holds figures, whose last digits must line up, so it stays so when mirrored.
    """

    title: str
    columns: int = 0
    align: Align = Align.LEFT
    descending: bool = False
    """Whether sorting by it begins with the greatest."""


class Order(NamedTuple):
    """Which column a list is sorted by, and which way."""

    column: int
    descending: bool


class ListView(Gadget):
    """A scrolling list of rows, in columns, with a cursor.

    Only the rows in view are read, so `rows` may be a long, lazy sequence.

    `selected` hears of the user's choice, `opened` of a double click or Return, and `moved` of a
    row's old and new places. Rows can be dragged only if there is a `moved`.
    """

    focusable = True

    def __init__(
        self,
        headings: Sequence[Heading],
        rows: Sequence[Sequence[str]] = (),
        *,
        lines: int = 6,
        selected: Callable[[int], object] | None = None,
        opened: Callable[[int], object] | None = None,
        moved: Callable[[int, int], object] | None = None,
    ) -> None:
        self._headings = headings
        self._lines = lines
        self._selected, self._opened, self._moved = selected, opened, moved
        self._bar = Scrollbar(Axis.DOWN, self._scroll_to)
        self.children = (self._bar,)
        self.rows = rows
        self.active: int | None = None
        self._top = 0
        self._pressed_at: Point | None = None
        self._landing: int | None = None
        self.order: Order | None = None
        self._sorted: Callable[[Order], object] = bool

    def sortable(self, order: Order, sort: Callable[[Order], object]) -> None:
        """Let the user choose an order, in which `sort` is to put the rows.

        A click on a title chooses its column, or reverses it. So do Left and Right, and Space.
        """
        self.order, self._sorted = order, sort

    def title_rect(self, column: int) -> Rect:
        return self._titles & self._columns()[column]

    def set_rows(self, rows: Sequence[Sequence[str]], active: int | None = None) -> None:
        """Replace the rows and the cursor without reporting it."""
        self.rows, self.active = rows, active
        self._reveal()

    def inherit(self, old: Self) -> None:
        if not self._selected and len(self.rows) == len(old.rows):
            self.active = old.active  # Nobody else knows where the cursor was.
        if self.active == old.active:
            self.rect = old.rect  # So that only a change of size brings the cursor into view.
            self._scroll_to(old._top)

    def row_rect(self, index: int) -> Rect:
        return self._body.band(Axis.DOWN, (index - self._top) * self.font.line, self.font.line)

    def measure(self) -> Limits:
        across, down = self._edge
        width = sum(span.least for span in self._spans) + self.theme.scroller_width + 2 * across
        edges = self._title_height + 2 * down
        return Limits(
            stretchy(width),
            stretchy(edges + 3 * self.font.line, edges + self._lines * self.font.line),
        )

    def place(self, rect: Rect) -> None:
        resized, self.rect = rect.extent != self.rect.extent, rect
        self._bar.place(self.mirrored(rect.trimmed(left=rect.width - self.theme.scroller_width)))
        if resized:
            self._reveal()

    def draw(self, painter: Painter) -> None:
        pens, box, columns = painter.pens, self._box, self._columns()
        painter.frame(self._box_frame, box)
        if self._title_height:
            self._draw_titles(painter)
        for index in range(self._top, min(self._top + self._visible, len(self.rows))):
            if (row := self.row_rect(index)) & painter.clip:
                self._draw_row(painter, self.rows[index], row, lit=index == self.active)
        for column in columns[1:]:
            ridge = column.band(Axis.ACROSS, -1, 2)
            painter.ground(Ground.RIDGE, self.direction.place(ridge, column))
        if self._landing is not None:
            line = self.row_rect(self._landing).band(Axis.DOWN, -1, 2)
            painter.fill(line, pens.shadow)
            for x in range(0, line.width, 2 * _DASH):
                painter.fill(line.band(Axis.ACROSS, x, _DASH) & line, pens.shine)

    def press(self, event: Press) -> None:
        self.let_go()
        for column in range(len(self._headings)):
            if event.button is Mouse.LEFT and self.title_rect(column).holds(event.at):
                self._sort_by(column)
        index = self._index_at(event.at.y)
        if (
            event.button is Mouse.LEFT
            and self._body.holds(event.at)
            and index < min(len(self.rows), self._top + self._visible)
        ):
            again = self.screen.double_click and index == self.active
            self._pressed_at = event.at
            self._select(index)
            if again and self._opened:
                self._opened(index)

    def point(self, at: Point) -> None:
        if self._pressed_at is None or not self.rows:
            return
        if self._moved is None:
            self._select(clamp(self._index_at(at.y), 0, len(self.rows) - 1))
        elif self._landing is not None or abs(at.y - self._pressed_at.y) >= _DRAG_FROM:
            last = min(len(self.rows), self._top + self._visible)
            self._landing = clamp(self._index_at(at.y + self.font.line // 2), self._top, last)
            self.redraw()
            if not self._body.y <= at.y < self._body.bottom:
                self.screen.timers.after(_EDGE_SCROLL_MS, self._scroll_at_edge)

    def release(self, event: Release) -> None:
        landing = self._landing
        self.let_go()
        if landing is not None and self.active is not None:
            self._move_row(self.active, landing - (landing > self.active))

    def let_go(self) -> None:
        self._pressed_at = self._landing = None
        self.screen.timers.cancel(self._scroll_at_edge)
        self.redraw()

    def wheel(self, event: Wheel) -> bool:
        self._scroll_to(self._top + event.down * _WHEEL_ROWS)
        return True

    def key(self, event: Key) -> bool:
        if event.name == "return" and self._opened and self.active is not None:
            self._opened(self.active)
            return True
        if self.order and not event.mods:
            step = self.direction.step(event.name)
            if step or event.name == "space":
                self._sort_by((self.order.column + step) % len(self._headings))
                return True
        start = -1 if self.active is None else self.active
        index = step_in_list(event, start, len(self.rows), self._visible)
        if index is None:
            return False
        if Mod.ALT in event.mods and self.active is not None:
            self._move_row(self.active, index)
        else:
            self._select(index)
        return True

    @property
    def _title_height(self) -> int:
        return self.font.line + 2 if any(heading.title for heading in self._headings) else 0

    @property
    def _spans(self) -> list[Span]:
        font, sorted_by = self.font, self.order.column if self.order else None
        return [
            stretchy(max(font.text_width(title), columns * font.width) + 2 * _PADDING).plus(
                _ARROW_ROOM * (place == sorted_by)
            )
            for place, (title, columns, *_) in enumerate(self._headings)
        ]

    @property
    def _box_frame(self) -> Frame:
        return Frame.DRAG_LIST if self._moved else Frame.LIST

    @property
    def _edge(self) -> Extent:
        return self.theme.frames[self._box_frame].margin

    @property
    def _box(self) -> Rect:
        return self.mirrored(self.rect.trimmed(right=self.theme.scroller_width))

    @property
    def _titles(self) -> Rect:
        return self._box.inset(*self._edge).band(Axis.DOWN, 0, self.font.line)

    @property
    def _body(self) -> Rect:
        return self._box.inset(*self._edge).trimmed(top=self._title_height)

    @property
    def _visible(self) -> int:
        return max(1, self._body.height // self.font.line)

    def _columns(self) -> list[Rect]:
        room, columns, x = self._box.inset(*self._edge).inset(0, -1), [], 0
        weights = [int(heading.align is Align.LEFT) for heading in self._headings]
        for width in share(
            room.width, self._spans, weights if any(weights) else [1] * len(weights)
        ):
            columns.append(self.direction.place(room.band(Axis.ACROSS, x, width), room))
            x += width
        return columns

    def _draw_titles(self, painter: Painter) -> None:
        titles = self._titles
        self._draw_row(painter, [heading.title for heading in self._headings], titles, bold=True)
        painter.ground(Ground.GROOVE, titles.band(Axis.DOWN, self.font.line, 2))
        if self.order:
            column, descending = self.order
            cell, heading = self.title_rect(column).inset(_PADDING, 0), self._headings[column]
            passed = self.font.text_width(heading.title) + 3
            after = self._align(heading) is Align.LEFT
            start = passed - 1 if after else cell.width - passed - _ARROW_ROOM + 2
            painter.glyph(_ARROWS[descending], cell.band(Axis.ACROSS, start, _ARROW_ROOM))

    def _align(self, heading: Heading) -> Align:
        return self.direction.align() if heading.align is Align.LEFT else heading.align

    def _sort_by(self, column: int) -> None:
        if self.order:
            again = column == self.order.column
            descending = not self.order.descending if again else self._headings[column].descending
            self.order = Order(column, descending)
            self._sorted(self.order)
            self.redraw()

    def _draw_row(
        self,
        painter: Painter,
        texts: Sequence[str],
        row: Rect,
        *,
        lit: bool = False,
        bold: bool = False,
    ) -> None:
        if lit:
            painter.fill(row, painter.pens.fill)
        colour = painter.pens.fill_text if lit else None
        for text, heading, column in zip(texts, self._headings, self._columns(), strict=True):
            cell = (row & column).inset(_PADDING, 0).moved(1, 0)  # Letters end in a gap.
            align = self._align(heading)
            painter.text(self.font.shorten(text, cell.width), cell, align, colour, bold=bold)

    def _index_at(self, y: int) -> int:
        return self._top + (y - self._body.y) // self.font.line

    def _select(self, index: int) -> None:
        if index != self.active:
            self.set_rows(self.rows, index)
            if self._selected:
                self._selected(index)

    def _move_row(self, old: int, new: int) -> None:
        if self._moved and old != new:
            self._moved(old, new)

    def _reveal(self) -> None:
        top = self._top
        if self.active is not None and self.rect:
            top = clamp(top, self.active - self._visible + 1, self.active)
        self._scroll_to(top)

    def _scroll_to(self, top: int) -> None:
        self._top = clamp(top, 0, len(self.rows) - self._visible)
        self._bar.show(self._top, self._visible, len(self.rows))
        self.redraw()

    def _scroll_at_edge(self) -> None:
        if at := self.screen.pointer:
            self._scroll_to(self._top + (at.y >= self._body.bottom) - (at.y < self._body.y))
            self.point(at)
