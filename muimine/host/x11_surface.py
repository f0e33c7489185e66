"""Sending changed pixels straight to the X server, for machines with no graphics card.

Software OpenGL would compile a shader for the first frame and copy the whole window for each.
"""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Any

from PIL import Image
from pyglet.libs.x11 import xlib

from muimine.mui.geometry import Rect

_BGRX = (24, 0xFF0000, 0x00FF00, 0x0000FF)


def suits(window: Any) -> bool:
    visual = window.config.get_visual_info()
    return (visual.depth, visual.red_mask, visual.green_mask, visual.blue_mask) == _BGRX


class X11Surface:
    def __init__(self, window: Any) -> None:
        self._window = window
        self._display = window.context.x_display
        self._visual = window.config.get_visual_info().visual
        self._context = xlib.XCreateGC(self._display, window.canvas.x_window, 0, None)

    def show(self, canvas: Image.Image, changed: Sequence[Rect], scale: int) -> None:
        for part in changed:
            size = part.width * scale, part.height * scale
            pixels = (
                canvas.crop(part.box).resize(size, Image.Resampling.NEAREST).tobytes("raw", "BGRX")
            )
            image = xlib.XCreateImage(
                self._display,
                self._visual,
                _BGRX[0],
                xlib.ZPixmap,
                0,
                ctypes.c_char_p(pixels),
                *size,
                32,
                0,
            )
            image.contents.byte_order = xlib.LSBFirst
            # The window is looked up each time, since going full screen makes a new one.
            target = self._window.canvas.x_window
            xlib.XPutImage(
                self._display,
                target,
                self._context,
                image,
                0,
                0,
                part.x * scale,
                part.y * scale,
                *size,
            )
            xlib.XFree(image)
        self._window._sync_resize()  # As a flip would: a window manager waits for it when resizing.
        xlib.XFlush(self._display)
