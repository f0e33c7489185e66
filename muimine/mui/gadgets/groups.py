"""Gadgets that arrange other gadgets."""

from __future__ import annotations

from collections.abc import Sequence

from muimine.mui.core.gadget import Gadget, Spacer
from muimine.mui.core.layout import Limits, Span, end_to_end, fixed, share, side_by_side
from muimine.mui.geometry import Axis, Extent, Rect

_GAPS = Extent(6, 3)
TABLE_GAPS = Extent(16, 3)
"""For columns of text, which need more between them than gadgets with frames do."""
PAIR_GAP = 14
"""Between labelled gadgets in a row, so that each label is seen to belong to its own."""


class _Line(Gadget):
    axis: Axis

    def __init__(self, *children: Gadget, same_size: bool = False, gap: int | None = None) -> None:
        self.children = children
        self._same_size = same_size
        self._gap = _GAPS[self.axis] if gap is None else gap

    def measure(self) -> Limits:
        limits = [child.limits() for child in self.children]
        along = end_to_end(self._spans(limits), self._gap)
        solid = (
            own
            for child, own in zip(self.children, limits, strict=True)
            if not isinstance(child, Spacer)
        )
        across = side_by_side([own[self.axis.other] for own in solid])
        return Limits(along, across) if self.axis is Axis.ACROSS else Limits(across, along)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        limits = [child.limits() for child in self.children]
        weights = [child.weight for child in self.children]
        slots = _slots(self.inner, self.axis, self._spans(limits), weights, self._gap)
        for child, own, slot in zip(self.children, limits, slots, strict=True):
            child.place(self.mirrored(slot.middle(*own.fit(slot.extent))))

    def _spans(self, limits: Sequence[Limits]) -> list[Span]:
        spans = [own[self.axis] for own in limits]
        largest = side_by_side(spans).least if self._same_size else 0
        return [
            span
            if isinstance(child, Spacer)
            else span.at_least(largest)
            if child.weight
            else fixed(span.least)
            for child, span in zip(self.children, spans, strict=True)
        ]


class Row(_Line):
    """Gadgets side by side, in the order of reading unless it is `unmirrored`."""

    axis = Axis.ACROSS


class Column(_Line):
    """Gadgets one above another."""

    axis = Axis.DOWN


class Columns(Gadget):
    """A grid, given row by row. Something too narrow for its column keeps to its start."""

    def __init__(self, *rows: Sequence[Gadget], gaps: Extent = _GAPS) -> None:
        self._gaps = gaps
        self._lines = (list(zip(*rows, strict=True)), rows)
        self.children = [child for row in rows for child in row]

    def measure(self) -> Limits:
        return Limits(*(end_to_end(self._spans(axis), self._gaps[axis]) for axis in Axis))

    def place(self, rect: Rect) -> None:
        self.rect = rect
        columns, rows = (
            _slots(self.inner, axis, self._spans(axis), self._weights(axis), self._gaps[axis])
            for axis in Axis
        )
        slots = (row & column for row in rows for column in columns)
        for child, slot in zip(self.children, slots, strict=True):
            place = slot.middle(*child.limits().fit(slot.extent))._replace(x=slot.x)
            child.place(self.mirrored(place))

    def _spans(self, axis: Axis) -> list[Span]:
        return [side_by_side([cell.limits()[axis] for cell in line]) for line in self._lines[axis]]

    def _weights(self, axis: Axis) -> list[int]:
        return [max(cell.weight for cell in line) for line in self._lines[axis]]


class Padded(Column):
    """Extra room around a column."""

    def __init__(self, *children: Gadget, room: Extent = _GAPS) -> None:
        super().__init__(*children)
        self._room = room

    @property
    def inner(self) -> Rect:
        return super().inner.inset(*self._room)

    def measure(self) -> Limits:
        return super().measure().plus(2 * self._room.width, 2 * self._room.height)


def _slots(
    room: Rect, axis: Axis, spans: Sequence[Span], weights: Sequence[int], gap: int
) -> list[Rect]:
    length = room.extent[axis] - gap * (len(spans) - 1)
    lengths = share(length, spans, weights)
    offset, slots = (length - sum(lengths)) // 2, []
    for own in lengths:
        slots.append(room.band(axis, offset, own))
        offset += own + gap
    return slots
