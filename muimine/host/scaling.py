"""How many of the monitor's pixels make one unit of the screen, and how large a window should be.

Windows and monitors are measured in points. A point is a pixel everywhere but on a Retina Mac.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from muimine.mui.core.screen import USUAL_EXTENT
from muimine.mui.geometry import Extent, Rect, clamp

# A window as wide as its monitor loses this much to its frame, which must not halve the scale.
_FRAME_PIXELS = 16


class Monitor(NamedTuple):
    """One of the user's monitors: where it lies, and how dense its pixels are."""

    rect: Rect
    pixels_per_point: float = 1

    @property
    def room(self) -> Rect:
        """What is left for a window's contents by its title bar and the desktop's panels."""
        return self.rect.inset(0, self.rect.height // 20)

    @property
    def usual_scale(self) -> int:
        """It depends on the monitor alone, so that no skin or level changes the size of text."""
        return _times_usual(self.pixels(self.room.extent))

    @property
    def largest_scale(self) -> int:
        return _times_usual(self.pixels(self.rect.extent))

    def pixels(self, points: Extent) -> Extent:
        return Extent(*(round(side * self.pixels_per_point) for side in points))

    def points(self, pixels: Extent) -> Extent:
        return Extent(*(round(side / self.pixels_per_point) for side in pixels))


def monitor_under(rect: Rect, monitors: Sequence[Monitor]) -> Monitor | None:
    """The one that shows most of a window, if any shows it."""

    def area_shown(monitor: Monitor) -> int:
        shown = monitor.rect & rect
        return shown.width * shown.height if shown else 0

    return max(filter(area_shown, monitors), key=area_shown, default=None)


def scale_for(pixels: Extent, monitor: Monitor, chosen: int) -> int:
    """The chosen scale or the monitor's usual one, or less in a window too small for that."""
    fitting = _times_usual(Extent(*(side + _FRAME_PIXELS for side in pixels)))
    return min(chosen or monitor.usual_scale, fitting)


def window_for(monitor: Monitor, wish: Extent, chosen: int) -> Extent:
    """In points: large enough for `wish`, which is in units, as far as the monitor allows.

    With no chosen scale it also takes up most of the monitor, for the sake of large cells.
    """
    scale = min(chosen or monitor.usual_scale, monitor.largest_scale)
    room = Extent(*(side // scale for side in monitor.pixels(monitor.room.extent)))
    if not chosen:
        height = min(
            monitor.pixels(monitor.rect.extent).height * 5 // 6 // scale, room.width * 9 // 16
        )
        wish = Extent(*map(max, wish, (height * 8 // 5, height)))
    return monitor.points(Extent(*map(clamp, wish, USUAL_EXTENT, room)).in_pixels(scale))


def kept_on(monitor: Monitor, rect: Rect) -> Rect:
    """Unchanged if it is wholly on the monitor; else moved, and made smaller if need be."""
    if monitor.rect.covers(rect):
        return rect
    # A chosen scale may need the whole of a small monitor.
    fills = monitor.rect.extent.holds(rect.extent) and not monitor.room.extent.holds(rect.extent)
    room = monitor.rect if fills else monitor.room
    return Rect(*rect.origin, *map(min, rect.extent, room.extent)).kept_in(room)


def _times_usual(pixels: Extent) -> int:
    return max(1, min(side // usual for side, usual in zip(pixels, USUAL_EXTENT, strict=True)))
