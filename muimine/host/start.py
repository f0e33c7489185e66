"""Opening the host's window, or saying in one line why there can be none."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from muimine.errors import Problem
from muimine.host import system
from muimine.i18n import tr

if TYPE_CHECKING:
    from muimine.host.window import Host
    from muimine.mui.core.screen import Screen


class NoWindow(Problem):
    """There is no display, or nothing to draw on it with."""


def prepare_window() -> Callable[[Screen], Host]:
    """Begin the slow part. The caller can do its own work before it asks for the window."""
    if system.NAME == "x11" and not os.environ.get("DISPLAY"):
        raise _no_display()
    from muimine.host.pyglet_setup import set_up_for_window

    set_up_for_window()
    config = None
    if system.NAME == "x11":
        from muimine.host import x11_start

        x11_start.name_libraries()
        with _explaining():
            config = x11_start.find_config_meanwhile()

    def window(screen: Screen) -> Host:
        with _explaining():
            from muimine.host.window import Host

            return Host(screen, config() if config else None)

    return window


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # pyglet reports a missing library in many ways, down to a bare AttributeError.
        if type(error).__name__ == "NoSuchDisplayException":
            raise _no_display() from error
        # i18n: {error} is a technical message, in English. Keep the package names and the command.
        cause = tr(
            "OpenGL 3.3 could not be started ({error}). Install your graphics driver (on Debian: "
            "libgl1, libgl1-mesa-dri and libxrender1), or play with: muimine term",
            error=str(error) or type(error).__name__,
        )
        raise NoWindow(cause) from error


def _no_display() -> NoWindow:
    # i18n: Keep DISPLAY and the command as they are.
    return NoWindow(
        tr("There is no display. Check DISPLAY, or play in a terminal with: muimine term")
    )
