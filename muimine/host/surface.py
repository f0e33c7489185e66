"""Getting the canvas onto the glass: one texture, copied to the window with no shader."""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PIL import Image
from pyglet import gl

from muimine.mui.geometry import Extent, Rect


class Surface:
    def __init__(self, window: Any) -> None:
        self._window = window
        self._size = (0, 0)
        self._window_size = Extent(0, 0)
        texture, framebuffer = gl.GLuint(), gl.GLuint()
        gl.glGenTextures(1, texture)
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        gl.glGenFramebuffers(1, framebuffer)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, framebuffer)
        gl.glFramebufferTexture2D(
            gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, texture, 0
        )
        self._show_part = _partial_presenter(window)

    def show(
        self, canvas: Image.Image, changed: Sequence[Rect], scale: int, window: Extent
    ) -> None:
        """The canvas's top left goes to the window's."""
        if canvas.size != self._size:
            self._size = canvas.size
            gl.glTexImage2D(
                gl.GL_TEXTURE_2D,
                0,
                gl.GL_RGBA8,
                *canvas.size,
                0,
                gl.GL_RGBA,
                gl.GL_UNSIGNED_BYTE,
                None,
            )
        for part in changed:
            pixels = canvas.crop(part.box).tobytes("raw", "RGBX")
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, *part, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        whole = Rect(0, 0, *canvas.size)
        if self._show_part is None or whole in changed:
            # Mesa notices that a window was resized only at a flip, so that frame is drawn twice.
            for _ in range(1 if window == self._window_size else 2):
                _blit(whole, scale, window.height)
                self._window.flip()
            self._window_size = window
        else:
            for part in changed:
                self._show_part(*_blit(part, scale, window.height) & Rect(0, 0, *window))

    def prepare(self, window: Extent) -> None:
        """Take on the size of a window that is still hidden, so that its first frame is right."""
        self._window.flip()
        self._window_size = window


def _blit(part: Rect, scale: int, window_height: int) -> Rect:
    """Copy a part to the back buffer, and say where it went; OpenGL counts rows from the bottom."""
    left, top, right, bottom = (edge * scale for edge in part.box)
    top, bottom = window_height - top, window_height - bottom
    gl.glBlitFramebuffer(*part.box, left, top, right, bottom, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    return Rect(left, bottom, right - left, top - bottom)


def _partial_presenter(window: Any) -> Callable[[int, int, int, int], None] | None:
    """With no graphics card a flip copies every pixel, but Mesa can also copy just a rectangle."""
    if sys.platform in ("win32", "darwin") or "llvmpipe" not in gl.gl_info.get_renderer():
        return None
    from pyglet.gl.lib import link_GLX

    if not window.context.config.glx_info.have_extension("GLX_MESA_copy_sub_buffer"):
        return None
    arguments = [ctypes.c_void_p, ctypes.c_ulong, *[ctypes.c_int] * 4]
    link: Any = link_GLX
    copy = partial(link("glXCopySubBufferMESA", None, arguments), window.context.x_display)
    # The drawable is looked up each time, since going full screen makes a new one.
    return lambda x, y, width, height: copy(window.context.glx_window, x, y, width, height)
