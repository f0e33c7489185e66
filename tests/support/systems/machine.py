"""What the two stand-ins share: monitors, a queue that can be slept on, and a graphics card."""

import ctypes
import signal
import sys
import threading
import time
from collections import deque
from contextlib import contextmanager
from types import ModuleType, SimpleNamespace

import pyglet
from PIL import Image

from muimine.mui.geometry import Point, Rect


def install(name, **contents):
    """Put a made-up module where `import` will find it."""
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(contents)
    parent, _, child = name.rpartition(".")
    if parent in sys.modules:
        setattr(sys.modules[parent], child, module)
    return module


def nothing(*_, **__):
    return 0


class Machine:
    """A subclass has the system's side of pyglet's calls, and turns a user's acts into events.

    Places are in the system's points, from the top left of the main monitor.
    """

    def __init__(self, monitors=((0, 0, 1920, 1080),), density=1):
        self.monitors = [Rect(*monitor) for monitor in monitors]
        self.density = density
        self.content = Rect(0, 0, 0, 0)
        """Where the inside of the game's window is."""
        self.mouse = Point(-1, -1)
        self.held = set()
        """Keys and buttons, by the names that a User gives them."""
        self.clipboard = ""
        self.picture = Image.new("RGB", (0, 0))
        self.is_idle = False
        """Whether the program is asleep until its clock must next be redrawn."""
        self.queue = deque()
        self._arrived = threading.Condition()
        self._install_graphics()

    def post(self, item):
        with self._arrived:
            self.queue.append(item)
            self.is_idle = False
            self._arrived.notify()

    def sleep(self, seconds):
        """Until the queue has something. As in the real call, no signal ends the wait."""
        with self._arrived, _signals_sent_to_other_threads():
            self.is_idle = _ends_with_the_minute(seconds) and not self.queue
            return self._arrived.wait_for(lambda: self.queue, seconds)

    def _install_graphics(self):
        card = _Card(self)
        context = SimpleNamespace(canvas=None, flip=card.flip, _context=1)
        context.attach = lambda canvas: setattr(context, "canvas", canvas)
        context._nscontext = SimpleNamespace(view=lambda: context.canvas.nsview)
        for name in "set_current", "set_vsync", "update_geometry", "destroy":
            setattr(context, name, nothing)
        context.config = SimpleNamespace(is_complete=lambda: True, create_context=lambda _: context)

        screens = []
        display = SimpleNamespace(
            get_screens=lambda: screens, get_default_screen=lambda: screens[0]
        )
        screens += (
            SimpleNamespace(
                **monitor._asdict(),
                display=display,
                get_best_config=lambda _: context.config,
                get_scale=lambda: self.density,
                get_dpi=lambda: round(96 * self.density),
                restore_mode=nothing,
            )
            for monitor in self.monitors
        )
        calls = {name: getattr(card, name) for name in dir(card) if name.startswith("gl")}
        gl = install("pyglet.gl", **calls, current_context=None, GLuint=ctypes.c_uint)
        gl.__getattr__ = lambda name: None if name.startswith("__") else nothing
        install("pyglet.graphics", shader=None)
        install("pyglet.display", get_display=lambda: display)
        install("pyglet.image", ImageData=nothing)
        pyglet.options.shadow_window = False


class _Card:
    """Just the OpenGL that the game uses. Rows count from the bottom, as they do there."""

    def __init__(self, machine):
        self._machine = machine

    def glTexImage2D(self, target, level, form, width, height, *_):
        self._texture = Image.new("RGB", (width, height))

    def glTexSubImage2D(self, target, level, x, y, width, height, form, kind, pixels):
        self._texture.paste(Image.frombytes("RGB", (width, height), pixels, "raw", "RGBX"), (x, y))

    def glBlitFramebuffer(self, x, y, width, height, left, top, right, bottom, *_):
        assert (x, y, right - left, top - bottom) == (0, 0, width, height), "not upright, or scaled"
        self._back = Image.new("RGB", self._machine.pixels())
        self._back.paste(self._texture, (left, self._back.height - top))

    def flip(self):
        self._machine.picture = self._back


@contextmanager
def _signals_sent_to_other_threads():
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _ends_with_the_minute(seconds):
    return seconds is None or (time.time() + seconds + 0.5) % 60 < 1
