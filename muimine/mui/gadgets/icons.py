"""Icons on the backdrop, which can be selected, dragged and opened."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from math import ceil
from operator import or_
from typing import NamedTuple

from PIL import Image

from muimine.mui.core.events import Mod, Mouse, Press, Release
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.screen import Screen
from muimine.mui.geometry import NOWHERE, Axis, Extent, Point, Rect
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.pens import make_pens, mix
from muimine.mui.theme.theme import Theme

_MARGIN = 4
_LEAST_WIDTH = 72
_LABEL_COLUMNS = 11
_SPACING, _LEAST_SPACING = 12, 4
_LABEL_GAP = _LABEL_PADDING = 2
_DRAG_FROM = 4
_STILL = Point(0, 0)
_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Icon(NamedTuple):
    """A picture and a label. `name` is what its place is kept under."""

    name: str
    image: Image.Image
    label: str
    open: Callable[[], object]


class IconBoard(Gadget):
    """A screen's backdrop. Icons stand in columns at its side, unless `places` says otherwise.

    A place is that of the middle of an icon's top edge. `moved` hears of them all after a drag.
    """

    def __init__(
        self,
        screen: Screen,
        icons: Sequence[Icon],
        places: Mapping[str, Point],
        moved: Callable[[Mapping[str, Point]], object],
    ) -> None:
        self.icons = icons
        self.selected: set[str] = set()
        self.rect = screen.room
        self._screen = screen
        self._places = dict(places)
        self._moved = moved
        self._pressed_at: Point | None = None
        self._offset = _STILL
        """How far the selected icons have been dragged."""
        self._band: Rect | None = None
        """The rectangle that is being dragged out to select with."""
        self._kept: set[str] = set()

    @property
    def screen(self) -> Screen:
        return self._screen

    @property
    def theme(self) -> Theme:
        return self._screen.theme

    def rects(self) -> dict[str, Rect]:
        """Where each icon shows, its label included."""
        extents = [self._extent(icon) for icon in self.icons]
        rects = {}
        for icon, extent, slot in zip(self.icons, extents, _slots(extents, self.rect), strict=True):
            x, top = self._places.get(icon.name, (self.mirrored(slot).centre.x, slot.y))
            rect = Rect(x - extent.width // 2, top, *extent).kept_in(self.rect)
            rects[icon.name] = rect.moved(*self._offset) if icon.name in self.selected else rect
        return rects

    def press(self, event: Press) -> None:
        self.let_go()
        if event.button is not Mouse.LEFT:  # As on the Amiga, the right button calls off a drag.
            return
        rects, adding = self.rects(), Mod.SHIFT in event.mods
        icon = next((one for one in self.icons[::-1] if rects[one.name].holds(event.at)), None)
        self._redraw_icons()
        if icon is None:
            self.selected = self._kept = self.selected if adding else set()
            self._pressed_at, self._band = event.at, NOWHERE
        elif adding:
            self.selected ^= {icon.name}
        elif self.screen.double_click:
            self.selected = set()
            icon.open()
        else:
            self.selected = self.selected if icon.name in self.selected else {icon.name}
            self._pressed_at = event.at

    def point(self, at: Point) -> None:
        if (start := self._pressed_at) is None:
            return
        offset = Point(at.x - start.x, at.y - start.y)
        self._redraw_icons()
        if self._band is not None:
            self._band = band = (Rect(*start, 1, 1) | Rect(*at, 1, 1)) & self.rect
            touched = {name for name, rect in self.rects().items() if rect & band}
            self.selected = self._kept | touched
        elif self._offset != _STILL or max(map(abs, offset)) >= _DRAG_FROM:
            self._offset = _STILL
            rects = self.rects()
            group = reduce(or_, (rects[name] for name in self.selected))
            x, y = group.moved(*offset).kept_in(self.rect).origin
            self._offset = Point(x - group.x, y - group.y)
        self._redraw_icons()

    def release(self, event: Release) -> None:
        """An icon that is let go over a window goes back, or it would be lost behind it."""
        self.point(event.at)
        rects, dragged = self.rects(), self._offset != _STILL
        self.let_go()
        if dragged and not self.screen.window_at(event.at):
            self._redraw_icons()
            for name in self.selected:
                self._places[name] = Point(rects[name].centre.x, rects[name].y)
            self._redraw_icons()
            self._moved(self._places)

    def let_go(self) -> None:
        self._redraw_icons()
        self._pressed_at, self._band, self._offset = None, None, _STILL
        self._redraw_icons()

    def draw(self, painter: Painter) -> None:
        for icon, rect in zip(self.icons, self.rects().values(), strict=True):
            if rect & painter.clip:
                self._draw_icon(painter, icon, rect)
        if self._band:
            painter.outline(self._band, painter.pens.shine)

    def _draw_icon(self, painter: Painter, icon: Icon, rect: Rect) -> None:
        pens, height, selected = painter.pens, self.font.line, icon.name in self.selected
        picture = rect.band(Axis.DOWN, 0, icon.image.height).middle(*icon.image.size)
        label = rect.trimmed(top=picture.height + _LABEL_GAP)
        painter.picture(icon.image, picture.origin)
        if selected:
            tint = icon.image.getchannel("A").point(lambda alpha: alpha // 2)
            painter.stencil(tint, picture.origin, pens.fill)
            painter.fill(label, pens.bar)
        ink = pens.bar_text if selected else make_pens({"background": pens.backdrop}).text
        outlined = self.theme.pictured and not selected
        outline = mix(pens.backdrop, (255 - ink[0], 255 - ink[1], 255 - ink[2]), 1 / 3)
        for n, line in enumerate(self._lines(icon)):
            row = label.band(Axis.DOWN, n * height, height)
            for step in _AROUND if outlined else ():
                painter.within(label).text(line, row.moved(*step), Align.CENTRE, outline)
            painter.text(line, row, Align.CENTRE, ink)

    def _redraw_icons(self) -> None:
        for rect in *self.rects().values(), self._band or NOWHERE:
            self.screen.damage(rect)

    def _extent(self, icon: Icon) -> Extent:
        lines = self._lines(icon)
        label_width = max(map(self.font.text_width, lines)) + 2 * _LABEL_PADDING
        height = icon.image.height + _LABEL_GAP + len(lines) * self.font.line
        return Extent(max(label_width, icon.image.width), height)

    def _lines(self, icon: Icon) -> list[str]:
        widest_word = max(map(self.font.text_width, icon.label.split(" ")))
        return self.font.wrap_evenly(icon.label, max(_LABEL_COLUMNS * self.font.width, widest_word))


def _slots(extents: Sequence[Extent], room: Rect) -> list[Rect]:
    """A place for each icon, in as few columns as will hold them, and those of like length."""
    room = room.inset(_MARGIN, 0)
    for count in range(1, len(extents) + 1):
        length = ceil(len(extents) / count)
        columns = [extents[at : at + length] for at in range(0, len(extents), length)]
        spare = min(room.height - sum(one.height for one in column) for column in columns)
        spacing = min(spare // (length + 1), _SPACING)
        if spacing >= _LEAST_SPACING or length == 1:
            return list(_in_columns(columns, room, max(spacing, 0)))
    return []


def _in_columns(columns: Sequence[Sequence[Extent]], room: Rect, spacing: int) -> Iterator[Rect]:
    x = room.x
    for column in columns:
        width, y = max(_LEAST_WIDTH, *(one.width for one in column)), room.y
        for _, height in column:
            yield Rect(x, y + spacing, width, height)
            y += spacing + height
        x += width + _MARGIN
