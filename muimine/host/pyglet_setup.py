"""Keeping pyglet from loading what we never use. These are called before its parts are imported."""

from __future__ import annotations

import sys
from importlib import import_module
from types import ModuleType

import pyglet

from muimine.host import system

_DECODERS = ("coreaudio", "ffmpeg_lib", "gstreamer", "pyogg", "wave", "wmf")


def set_up_for_window() -> None:
    _set_options()
    # A second binding of all of OpenGL, from which pyglet takes two numbers.
    _replace("pyglet.gl.gl_compat", GL_INTENSITY=0x8049, GL_LUMINANCE=0x1909)


def set_up_for_sound() -> None:
    """We play only plain samples. OpenGL and the decoders would take half the player's memory."""
    _set_options()
    _replace("pyglet.gl", GL_TEXTURE_2D=None, current_context=None)  # Both are for video.
    if system.NAME == "win32":
        # DirectSound, the second choice there, takes this from the window, which needs OpenGL.
        _replace("pyglet.window.win32", _user32=import_module("pyglet.libs.win32")._user32)
    for decoder in _DECODERS:
        # Importing it now fails, and pyglet passes over a decoder that is not installed.
        sys.modules[f"pyglet.media.codecs.{decoder}"] = None  # type: ignore[assignment]


def _set_options() -> None:
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    pyglet.options.search_local_libs = False  # Or it looks for libraries in the working folder.


def _replace(name: str, **contents: object) -> None:
    """Have a module with only these contents imported in place of the real one."""
    module = ModuleType(name)
    vars(module).update(contents)
    sys.modules.setdefault(name, module)
