"""What the real window does without until it has shown its first picture."""

import sys

import pytest

from support.xserver import XServer

pytestmark = pytest.mark.display

SPY = """
import os, sys
from muimine.cli.main import main
from muimine.mui.core.screen import Screen

def render(screen, render=Screen.render):
    render(screen)
    print(*(name for name, module in sys.modules.items() if hasattr(module, "__file__")))
    sys.stdout.flush()
    os._exit(0)

Screen.render = render
main(["-e"])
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


def test_the_first_picture_waits_for_no_module_that_it_does_not_use():
    with XServer() as server:
        loaded = set(server.run(sys.executable, "-c", SPY).split())
    assert "muimine.apps.mines.game_window" in loaded
    assert not loaded & CAN_WAIT
