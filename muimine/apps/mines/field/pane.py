"""A field in whatever room there is: centred if that is too much, scrolled if it is too little."""

from __future__ import annotations

from functools import partial

from muimine.apps.mines.field.view import FieldView
from muimine.mines.grid import Cell
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.layout import Limits, stretchy
from muimine.mui.gadgets.sliders import Scrollbar
from muimine.mui.geometry import Axis, Rect

_LEAST_SCROLLED = 64


class FieldPane(Gadget):
    """A field view with the scrollbars that it needs."""

    def __init__(self, view: FieldView) -> None:
        self.view = view
        self._bars = [Scrollbar(axis, partial(self._scroll, axis)) for axis in Axis]
        self.children = (view, *self._bars)
        view.scrolled = self._follow_view

    def measure(self) -> Limits:
        return Limits(
            *(stretchy(min(side, _LEAST_SCROLLED), side) for side in self.view.limits().usual)
        )

    def place(self, rect: Rect) -> None:
        self.rect = rect
        view = self.view
        bar = self.theme.scroller_width
        whole, room = view.limits().usual, rect
        for _ in Axis:  # One bar can take the room that makes the other needed.
            wide, tall = whole.width > room.width, whole.height > room.height
            room = rect.trimmed(right=bar * tall, bottom=bar * wide)
        view.place(field := room.middle(*view.extent_within(room.extent)))
        across, down = self._bars
        across.place(field.band(Axis.DOWN, field.height, bar * wide))
        down.place(field.band(Axis.ACROSS, field.width, bar * tall))

    def _scroll(self, axis: Axis, first: int) -> None:
        corner = self.view.corner
        self.view.scroll_to(Cell(first, corner.y) if axis is Axis.ACROSS else Cell(corner.x, first))

    def _follow_view(self) -> None:
        for axis, bar in zip(Axis, self._bars, strict=True):
            bar.show(self.view.corner[axis], self.view.in_view[axis], self.view.cells[axis])
