"""What the real window does without until it has shown its first picture."""

import sys

import pytest

from support.xserver import XServer

pytestmark = pytest.mark.display

SPY = """
import os, sys
from muimine.cli import main, screen
from muimine.host.start import prepare_window

def report(*_):
    print(*(name for name, module in sys.modules.items() if hasattr(module, "__file__")))
    print(*libraries, flush=True)
    os._exit(0)

def note_library(event, details):
    if event == "import" and details[1]:
        libraries.append(details[0])

def prepare():
    open_window = prepare_window()
    sys.addaudithook(note_library)

    def open_and_watch(screen):
        host = open_window(screen)
        host._surface.show = report
        return host

    return open_and_watch

libraries = ["libraries:"]
screen.prepare_window = prepare
main.main(["-e"])
"""
CAN_WAIT = {
    *("curses", "json", "multiprocessing", "pickle", "statistics", "zipfile"),
    *("PIL.ImageDraw", "PIL.ImageFont", "PIL.JpegImagePlugin"),
    *("pyglet.gl.gl_compat", "pyglet.image", "pyglet.media", "pyglet.resource"),
    *("muimine.solver", "muimine.host.sound", "muimine.sound.tracker", "muimine.mui.writing"),
    *("muimine.formats.replays", "muimine.formats.fonts", "muimine.formats.catalogs.po"),
    *("muimine.apps.mines.coach.window", "muimine.apps.mines.scores", "muimine.apps.mines.replay"),
    *("muimine.apps.cursormaze.window", "muimine.apps.shell.window", "muimine.apps.prefs.window"),
}


def test_the_first_picture_waits_for_no_unused_module_and_no_library_waits_for_the_driver():
    with XServer() as server:
        modules, late_libraries = server.run(sys.executable, "-c", SPY).splitlines()
    assert "muimine.apps.mines.game_window" in modules.split()
    assert not CAN_WAIT.intersection(modules.split())
    assert late_libraries == "libraries:"
