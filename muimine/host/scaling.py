"""How many of the host's pixels make one of ours, and how big the host's window should be."""

from __future__ import annotations

from typing import NamedTuple

from muimine.mui.geometry import Extent, clamp
from muimine.mui.screen import USUAL_EXTENT


class Monitor(NamedTuple):
    extent: Extent
    density: float
    """1 for an ordinary monitor, 2 for a Retina one."""

    @property
    def largest_scale(self) -> int:
        return max(1, _times(USUAL_EXTENT, self.extent))

    @property
    def room(self) -> Extent:
        """What is left for a window by its title bar and the desktop's panels."""
        return Extent(self.extent.width, self.extent.height * 9 // 10)


def scale_within(room: Extent, wish: Extent, chosen: int, density: float) -> int:
    """The largest whole scale at which `wish` fits `room`, or as near `chosen` as can be.

    Rather than shrink past legibility for a huge field, it lets the field scroll.
    """
    usual = max(1, _times(USUAL_EXTENT, room))
    if chosen:
        return min(chosen, usual)
    whole = _times(wish, room)
    return whole if whole >= max(1, round(density)) else usual


def window_for(monitor: Monitor, wish: Extent, chosen: int) -> tuple[Extent, int]:
    """The window's size in the host's pixels, and its scale."""
    scale = chosen or scale_within(monitor.room, wish, 0, monitor.density)
    sides = zip(wish, USUAL_EXTENT, monitor.room, strict=True)
    return Extent(
        *(clamp(side, usual, room // scale) * scale for side, usual, room in sides)
    ), scale


def _times(part: Extent, whole: Extent) -> int:
    return min(whole.width // part.width, whole.height // part.height)
