"""Keeping the host's window and the screen inside it the right size for each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from muimine.host.scaling import kept_on, monitor_under, scale_for, window_for
from muimine.mui.core.client import Place
from muimine.mui.core.screen import USUAL_EXTENT, Screen
from muimine.mui.geometry import Extent, Rect

if TYPE_CHECKING:
    from muimine.host.system_window import SystemWindow


class Fitter:
    """Sizes the host's window and the screen inside it to suit each other.

    The window follows the screen's wishes, until the user gives it a size of their own.
    """

    def __init__(self, window: SystemWindow, screen: Screen) -> None:
        """Puts the window, which is still hidden, where it last was or else in the middle."""
        self._window = window
        self._screen = screen
        self._monitors = window.monitors()
        self._full_screen = self._was_full_screen = False
        """What the system was last asked for, and what it last said. It may take its time."""

        last = screen.place
        monitor = last and monitor_under(last.rect, self._monitors)
        self._monitor = monitor or self._monitors[0]
        self._rect = last.rect if last and monitor else self._monitor.rect
        # What the windows wish for depends on the scale, so the screen is given that first.
        usual = window_for(self._monitor, USUAL_EXTENT, screen.chosen_scale)
        self._fit_screen(self._monitor.pixels(usual))
        self._wished = screen.wish(), screen.chosen_scale
        self._asked = extent = window_for(self._monitor, *self._wished)
        if last and last.sized_by_user and self._allows_scale(last.rect.extent):
            extent = last.rect.extent
        self._move(self._rect.resized(*extent))

    def window_changed(self) -> None:
        """Call this when the window has been moved or resized, before the next `fit`."""
        window = self._window
        if self._was_full_screen != window.is_full_screen:
            self._was_full_screen = window.is_full_screen
            if self._full_screen != window.is_full_screen:  # By a button of the system's.
                self._screen.full_screen = self._full_screen = window.is_full_screen
        self._rect = rect = window.place
        if not (self._monitor.rect & rect):
            self._monitors = window.monitors()  # One may have been plugged in or out.
        monitor = monitor_under(rect, self._monitors)
        self._monitor = monitor or self._monitor
        # A minimised window is on no monitor, and one leaving full screen may still fill it.
        if monitor and not self._full_screen and rect != monitor.rect:
            self._screen.place = Place(rect, sized_by_user=rect.extent != self._asked)

    def fit(self) -> None:
        screen, window = self._screen, self._window
        if screen.full_screen != self._full_screen:
            self._full_screen = screen.full_screen
            window.fill_monitor(self._monitor if screen.full_screen else None)
        elif not self._full_screen:
            self._follow_wishes()
        self._fit_screen(Extent(*window.get_framebuffer_size()))

    def _follow_wishes(self) -> None:
        wished = self._screen.wish(), self._screen.chosen_scale
        new_scale = wished[1] != self._wished[1]
        if new_scale or (wished != self._wished and self._rect.extent == self._asked):
            self._wished, self._asked = wished, window_for(self._monitor, *wished)
            if self._asked != self._rect.extent:
                self._move(self._rect.resized(*self._asked))

    def _fit_screen(self, pixels: Extent) -> None:
        screen = self._screen
        scale = scale_for(pixels, self._monitor, screen.chosen_scale)
        screen.largest_scale = self._monitor.largest_scale
        screen.scale_refused = scale < screen.chosen_scale
        screen.resize(Extent(*(max(1, side) for side in pixels.in_units(scale))), scale)

    def _allows_scale(self, extent: Extent) -> bool:
        """A size from an earlier run gives way to a `--scale` that needs more."""
        chosen = self._screen.chosen_scale
        large_enough = scale_for(self._monitor.pixels(extent), self._monitor, chosen) >= chosen
        return large_enough and extent.holds(USUAL_EXTENT)

    def _move(self, rect: Rect) -> None:
        self._rect = kept_on(self._monitor, rect)
        self._window.set_place(self._rect)
