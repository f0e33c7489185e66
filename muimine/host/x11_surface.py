"""Sending changed pixels straight to the X server, for machines with no graphics card.

Software OpenGL would compile a shader for the first frame and copy the whole window for each.
"""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Any

from PIL import Image
from pyglet.libs.x11 import xlib

from muimine.host.bands import bands
from muimine.mui.geometry import Rect

_BGRX = (24, 0xFF0000, 0x00FF00, 0x0000FF)
# A large part goes in bands, so that the server draws one while the next is being copied.
_BAND_PIXELS = 16_000


def suits(window: Any) -> bool:
    visual = window.config.get_visual_info()
    return (visual.depth, visual.red_mask, visual.green_mask, visual.blue_mask) == _BGRX


class X11Surface:
    """The surface that sends changed pixels straight to the X server."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self._display = window.context.x_display
        self._visual = window.config.get_visual_info().visual
        self._context = xlib.XCreateGC(self._display, window.canvas.x_window, 0, None)

    def show(self, canvas: Image.Image, changed: Sequence[Rect], exposed: bool) -> None:
        for part in [Rect(0, 0, *canvas.size)] if exposed else changed:
            for band in bands(part, _BAND_PIXELS):
                self._put(canvas.crop(band.box).tobytes("raw", "BGRX"), band)
        self._window._sync_resize()  # As a flip would: a window manager waits for it when resizing.
        xlib.XFlush(self._display)

    def _put(self, pixels: bytes, part: Rect) -> None:
        display, data = self._display, ctypes.c_char_p(pixels)
        image = xlib.XCreateImage(
            display, self._visual, _BGRX[0], xlib.ZPixmap, 0, data, *part.extent, 32, 0
        )
        image.contents.byte_order = xlib.LSBFirst
        xlib.XPutImage(display, self._window.canvas.x_window, self._context, image, 0, 0, *part)
        xlib.XFree(image)
