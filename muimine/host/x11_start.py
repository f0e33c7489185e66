"""Shortening the start on X11, where most of it goes on finding and loading libraries."""

from __future__ import annotations

import ctypes
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

import pyglet.lib

_VERSIONS = {"GL": 1, "X11": 6, "Xext": 6, "Xinerama": 1, "Xrandr": 2, "Xrender": 1, "Xxf86vm": 1}
_WITH_LIBRARIES = ("PIL.Image", "array", "decimal", "socket")
"""The modules that the rest of the start needs, and that load compiled code."""


def name_libraries() -> None:
    """pyglet runs `ldconfig` for each library. Try the usual name first, which needs no search."""
    loader: Any = pyglet.lib.loader
    search = loader.find_library

    def find(name: str) -> Any:
        with suppress(KeyError, OSError):
            ctypes.CDLL(usual := f"lib{name}.so.{_VERSIONS[name]}")
            return usual
        return search(name)

    loader.find_library = find


def find_config_meanwhile() -> Callable[[], Any]:
    """Have the graphics driver load on another core; the function returned waits for it.

    It takes the best configuration alone, where pyglet would describe hundreds to choose it.
    """
    # The system loads one library at a time, so later these would wait for the whole driver.
    for name in _WITH_LIBRARIES:
        import_module(name)
    gl: Any = import_module("pyglet.gl.xlib")
    glx, display = gl.glx, import_module("pyglet.display").get_display()
    xlib: Any = import_module("pyglet.libs.x11.xlib")
    wanted = (ctypes.c_int * 5)(glx.GLX_DOUBLEBUFFER, True, glx.GLX_X_RENDERABLE, True, 0)
    found: list[Any] = []

    def choose() -> None:
        count = ctypes.byref(ctypes.c_int())
        found.append(glx.glXChooseFBConfig(display._display, display.x_screen, wanted, count))
        # Reading the table of dead keys is slow too. pyglet does the same unless it finds it done.
        xlib.XSetLocaleModifiers(b"@im=none")
        display._x_im = xlib.XOpenIM(display._display, None, None, None)

    def config() -> Any:
        thread.join()
        if not (found and found[0]):
            raise LookupError("no GLX configuration")
        template = gl.XlibConfig(major_version=3, minor_version=3)
        info = gl.glx_info.GLXInfo(display._display)
        best = gl.XlibDisplayConfig(gl.XlibCanvas(display, None), info, found[0][0], template)
        best.screen = display.get_default_screen()
        return best

    thread = threading.Thread(target=choose, daemon=True)
    thread.start()
    return config
