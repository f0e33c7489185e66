"""Keeping the host's window and the screen inside it the right size for each other."""

from __future__ import annotations

import sys
from typing import Any

from muimine.host.scaling import Monitor, scale_within, window_for
from muimine.mui.geometry import Extent, Point, Rect
from muimine.mui.screen import Screen

# pyglet counts a pointer's row from the bottom: from 1 on Windows, from 0 elsewhere.
_BOTTOM_ROW = 1 if sys.platform == "win32" else 0
# A window as wide as its monitor loses this much to its frame, which must not halve the scale.
_FRAME_PIXELS = 16


class Fitter:
    """The window follows the screen's wishes, until the user gives it a size of their own."""

    def __init__(self, window: Any, screen: Screen) -> None:
        self._window = window
        self._screen = screen
        self.scale = 1
        self._pixels = Extent(0, 0)
        self._asked = (self._pixels, self.scale)
        self._wanted = (Extent(0, 0), screen.scale)

    def fit(self) -> None:
        screen, wanted = self._screen, (self._screen.wish(), self._screen.scale)
        if wanted == self._wanted and self._pixels == self._window.get_framebuffer_size():
            return
        ours_to_size = self._pixels == self._asked[0] or screen.scale != self._wanted[1]
        if wanted != self._wanted and ours_to_size and not self._window.fullscreen:
            self._asked = window_for(self._monitor(), *wanted)
            self._resize_window(self._asked[0])
        self._wanted, self._pixels = wanted, Extent(*self._window.get_framebuffer_size())
        if self._pixels == self._asked[0]:
            self.scale = self._asked[1]
        else:
            nearly = Extent(*(side + _FRAME_PIXELS for side in self._pixels))
            self.scale = scale_within(nearly, *wanted, self._window.scale)
        screen.largest_scale = self._monitor().largest_scale
        screen.resize(Extent(*(max(1, -(-side // self.scale)) for side in self._pixels)))
        screen.damage(screen.rect)

    def point(self, x: float, y: float) -> Point:
        """From pyglet's position of the pointer to the screen's."""
        row = self._pixels.height - 1 - (int(y) - _BOTTOM_ROW)
        return Point(int(x) // self.scale, row // self.scale)

    def _resize_window(self, pixels: Extent) -> None:
        """About its centre, and without leaving its monitor."""
        window, before = self._window, Extent(*self._window.get_framebuffer_size())
        if pixels == before:
            return
        if window.visible:
            glass = window.screen
            monitor = Rect(glass.x, glass.y, glass.width, glass.height)
            x, y = window.get_location()
            place = Rect(x, y, *self._points(before))
            if monitor & place:
                window.set_location(*place.middle(*self._points(pixels)).kept_in(monitor).origin)
        window.set_size(*self._points(pixels))

    def _monitor(self) -> Monitor:
        sides = self._window.screen.width, self._window.screen.height
        pixels = Extent(*(round(side * self._pixels_per_point) for side in sides))
        return Monitor(pixels, self._window.scale)

    def _points(self, pixels: Extent) -> Extent:
        return Extent(*(round(side / self._pixels_per_point) for side in pixels))

    @property
    def _pixels_per_point(self) -> float:
        """macOS sizes windows and monitors in points, though it reports the pointer in pixels."""
        return float(self._window.scale) if sys.platform == "darwin" else 1.0
