"""A field in whatever room there is: centred if that is too much, scrolled if it is too little."""

from __future__ import annotations

from functools import partial

from muimine.desktop.field_view import FieldView
from muimine.mines.grid import Cell
from muimine.mui.gadget import Gadget
from muimine.mui.geometry import Axis, Extent, Rect
from muimine.mui.layout import Limits, stretchy
from muimine.mui.painter import Painter, Pattern
from muimine.mui.sliders import BAR_THICKNESS, Scrollbar

_LEAST_SCROLLED = 4 * BAR_THICKNESS


class FieldPane(Gadget):
    """With `magnify`, the field grows by whole numbers to fill its room."""

    def __init__(self, view: FieldView, magnify: bool = False) -> None:
        self.view = view
        self._magnify = magnify
        self._bars = [Scrollbar(axis, partial(self._scroll, axis)) for axis in Axis]
        self.children = (view, *self._bars)
        view.scrolled = self._follow_view

    def measure(self) -> Limits:
        """A field that is sure to scroll one way asks for the room that its bar will take."""
        whole = self._whole()
        hopeless = [side > room for side, room in zip(whole, self.screen.room.extent, strict=True)]
        return Limits(
            *(
                stretchy(
                    min(whole[axis], _LEAST_SCROLLED),
                    whole[axis] + BAR_THICKNESS * hopeless[axis.other],
                )
                for axis in Axis
            )
        )

    def place(self, rect: Rect) -> None:
        self.rect = rect
        view, edges = self.view, 2 * self.view.frame.margin.width
        if self._magnify:
            sides = zip(rect.extent, self._whole(), strict=True)
            view.magnification = max(
                1, min((room - edges) // (whole - edges) for room, whole in sides)
            )
        whole, room = view.limits().usual, rect
        for _ in Axis:  # One bar can take the room that makes the other needed.
            wide, tall = whole.width > room.width, whole.height > room.height
            room = rect.trimmed(right=BAR_THICKNESS * tall, bottom=BAR_THICKNESS * wide)
        view.place(room.middle(*map(min, whole, room.extent)))
        view.place(field := room.middle(*view.rect.extent))
        across, down = self._bars
        across.place(field.band(Axis.DOWN, field.height, BAR_THICKNESS * wide))
        down.place(field.band(Axis.ACROSS, field.width, BAR_THICKNESS * tall))

    def draw(self, painter: Painter) -> None:
        if not self.view.rect.covers(painter.clip):
            painter.pattern(self.rect, Pattern.CHEQUER, painter.pens.halfshadow)

    def _whole(self) -> Extent:
        """The room that all of the field needs, unmagnified."""
        view, edges = self.view, 2 * self.view.frame.margin.width
        return Extent(
            *((side - edges) // view.magnification + edges for side in view.limits().usual)
        )

    def _scroll(self, axis: Axis, first: int) -> None:
        corner = self.view.corner
        self.view.scroll_to(Cell(first, corner.y) if axis is Axis.ACROSS else Cell(corner.x, first))

    def _follow_view(self) -> None:
        for axis, bar in zip(Axis, self._bars, strict=True):
            bar.show(self.view.corner[axis], self.view.in_view[axis], self.view.cells[axis])
