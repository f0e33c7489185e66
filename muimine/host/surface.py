"""Getting the canvas into the window, with its top left corner at the window's."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any, Protocol

from PIL import Image
from pyglet import gl

from muimine.host import system
from muimine.mui.geometry import Extent, Rect


class Surface(Protocol):
    """A way to get the canvas into the host's window."""

    def show(self, canvas: Image.Image, changed: Sequence[Rect], exposed: bool) -> None:
        """`exposed` says that the window has lost its picture, and needs all of it again."""


def surface_for(window: Any) -> Surface:
    """OpenGL, unless that would be done in software and there is a quicker way."""
    forced = os.environ.get("MUIMINE_RENDERER") == "gl"
    if not forced and system.NAME == "x11" and "llvmpipe" in gl.gl_info.get_renderer():
        from muimine.host.x11_surface import X11Surface, suits

        if suits(window):
            return X11Surface(window)
    return GlSurface(window)


class GlSurface:
    """The surface that draws through OpenGL.

    One texture, which takes the changed parts and is then copied whole, with no shader.
    """

    def __init__(self, window: Any) -> None:
        self._window = window
        self._canvas_size = self._window_size = (0, 0)
        texture, framebuffer = gl.GLuint(), gl.GLuint()
        gl.glGenTextures(1, texture)
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        gl.glGenFramebuffers(1, framebuffer)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, framebuffer)
        gl.glFramebufferTexture2D(
            gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, texture, 0
        )

    def show(self, canvas: Image.Image, changed: Sequence[Rect], exposed: bool) -> None:
        layout = gl.GL_RGBA, gl.GL_UNSIGNED_BYTE
        if canvas.size != self._canvas_size:
            self._canvas_size = canvas.size
            gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, *canvas.size, 0, *layout, None)
        for part in changed:
            pixels = canvas.crop(part.box).tobytes("raw", "RGBX")
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, *part, *layout, pixels)
        window = Extent(*self._window.get_framebuffer_size())
        # OpenGL counts rows from the bottom, so the copy turns the picture over.
        target = 0, window.height, canvas.width, window.height - canvas.height
        # Mesa notices that a window was resized only at a flip, so that frame is drawn twice.
        for _ in range(1 if window == self._window_size else 2):
            gl.glBlitFramebuffer(0, 0, *canvas.size, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
            self._window.flip()
        self._window_size = window
