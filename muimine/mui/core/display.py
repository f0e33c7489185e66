"""The picture on a screen: its bar, backdrop, note and pointer, and which parts are out of date."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PIL import Image

from muimine.mui.core import bubbles
from muimine.mui.core.gadget import Gadget
from muimine.mui.geometry import Axis, Extent, Point, Rect
from muimine.mui.resizing import enlarged
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.roles import Ground
from muimine.mui.theme.workbench3 import WORKBENCH_3

if TYPE_CHECKING:
    from muimine.mui.core.popup import Popup
    from muimine.mui.core.window import Window

_MOST_DAMAGED_PARTS = 16


class Display:
    """The picture of a screen, and which parts of it must be repainted.

    Laid out in units, and painted on a canvas that has the monitor's own resolution.
    """

    def __init__(self, extent: Extent) -> None:
        self.canvas = Image.new("RGB", extent)
        self.rect = Rect(0, 0, *extent)
        self.scale = 1
        """The width of a unit, in pixels."""
        self.theme = WORKBENCH_3
        self.backdrop = Gadget()
        """What lies behind the windows, and takes the presses that miss them."""
        self.pointer: Point | None = None
        """None while it is outside the host's window."""
        self.pointer_pixel = Point(0, 0)
        """Exactly where the pointer is, or last was."""
        self.bar_text = ""
        self.clock_text = ""
        """For the far end of the bar."""
        self.note_text = ""
        """A message for the edge of the screen; empty for none."""
        self.note_steps: bubbles.NoteSteps | None = None
        self.note: bubbles.Bubble | None = None
        self._damaged = [self.rect]

    @property
    def bar(self) -> Rect:
        return self.rect.band(Axis.DOWN, 0, self.theme.bar_height)

    @property
    def bar_inside(self) -> Rect:
        """Where the bar's text goes."""
        return self.bar.trimmed(left=5, right=4, bottom=1)

    @property
    def room(self) -> Rect:
        """Where windows may lie."""
        return self.rect.trimmed(top=self.theme.bar_height)

    @property
    def note_room(self) -> int:
        """The height at the foot of the screen that a note of two lines needs."""
        return bubbles.note_room(self.theme.font)

    def damage(self, rect: Rect) -> None:
        if rect := rect & self.rect:
            crowded = len(self._damaged) >= _MOST_DAMAGED_PARTS
            for other in [other for other in self._damaged if crowded or other & rect]:
                self._damaged.remove(other)
                rect |= other
            self._damaged.append(rect)

    def resize(self, extent: Extent, scale: int) -> None:
        self.rect, self.scale = Rect(0, 0, *extent), scale
        self.canvas = Image.new("RGB", extent.in_pixels(scale))
        self.pointer = self.pointer and self.pointer_pixel.in_units(scale)
        self._damaged = [self.rect]

    def set_bar_text(self, text: str, clock_text: str = "") -> None:
        if (text, clock_text) != (self.bar_text, self.clock_text):
            self.bar_text, self.clock_text = text, clock_text
            self.damage(self.bar)

    def move_pointer(self, pixel: Point | None) -> None:
        before = self.pointer and self.pointer_pixel
        if pixel != before:
            for place in filter(None, (before, pixel)):
                self.damage(self.theme.pointer.pixels(place, self.scale).in_units(self.scale))
            self.pointer = pixel and pixel.in_units(self.scale)
            self.pointer_pixel = pixel or self.pointer_pixel

    def _place_note(self, windows: Sequence[Window], popup: Popup | None) -> None:
        taken = tuple(window.rect for window in windows)
        text, font = self.note_text, self.theme.font
        note = bubbles.note(text, self.rect, taken, font, self.note_steps) if text else None
        note = note and note._replace(direction=self.theme.direction)
        if note and popup and note.rect & popup.rect & self.bar:
            note = None  # The menus' titles would hide half of it.
        if note != self.note:
            for changed in filter(None, (self.note, note)):
                self.damage(changed.rect | self.bar if changed.rect & self.bar else changed.rect)
            self.note = note

    def _paint(
        self,
        part: Rect,
        windows: Sequence[Window],
        bubble: bubbles.Bubble | None,
        popup: Popup | None,
    ) -> None:
        painter = Painter(self.canvas, part, self.theme, self.scale)
        if not (popup and popup.exclusive):
            self._paint_windows(painter, windows)
        for layer in bubble, popup:
            if layer:
                layer.paint(painter)
        if self.pointer:
            self._paint_pointer(painter.in_pixels())

    def _paint_bar_text(self, painter: Painter) -> None:
        room, direction = self.bar_inside, self.theme.direction
        words = painter.font.shorten(self.bar_text, room.width)
        for text, align in (words, Align.LEFT), (self.clock_text, Align.RIGHT):
            painter.text(text, room, direction.align(align), painter.pens.bar_text)

    def _paint_pointer(self, painter: Painter) -> None:
        pointer = self.theme.pointer
        if (pixels := pointer.pixels(self.pointer_pixel, self.scale)) & painter.clip:
            painter.picture(enlarged(pointer.image, self.scale), pixels.origin)

    def _paint_windows(self, painter: Painter, windows: Sequence[Window]) -> None:
        shown = [window for window in windows if window.rect & painter.clip]
        hiding = [n for n, window in enumerate(shown) if window.rect.covers(painter.clip)]
        if not hiding:
            painter.ground(Ground.BACKDROP, self.rect)
            self.backdrop.paint(painter)
            painter.ground(Ground.BAR, self.bar)
            if not (self.note and self.note.rect & self.bar):
                self._paint_bar_text(painter)
        for window in shown[max(hiding, default=0) :]:
            window.paint(painter.within(window.rect))
        if self.note and self.note.rect & painter.clip:
            self.note.paint(painter)
