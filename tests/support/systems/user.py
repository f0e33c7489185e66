"""Runs the real game on a stand-in, with one test function as its user on another thread."""

import json
import os
import runpy
import sys
import threading
import traceback
from functools import partial

from muimine.cli import screen as screen_command
from muimine.cli.main import main
from muimine.host import system
from muimine.mui.geometry import Point
from muimine.mui.resizing import resized
from support.boards import LETTERS
from support.xserver import PATIENCE_SECONDS, until


class User:
    """Acts through the system, and sees what reaches the monitor.

    It may look into `workbench` to learn where things are. That is no event, and wakes nothing.
    """

    def __init__(self, machine, mines):
        self.machine, self.workbench, self.screen = machine, mines.workbench, mines.screen
        self.table, self.game = mines.table, mines.game

    def do(self, act, *arguments):
        """Have the system do something, and wait until it has."""
        done = threading.Event()
        self.machine.post(partial(getattr(self.machine, act), *arguments))
        self.machine.post(done.set)
        assert done.wait(PATIENCE_SECONDS), act

    def sees(self, condition):
        return until(condition, f"line {condition.__code__.co_firstlineno}")

    def point_at(self, pixel):
        content = self.machine.content
        ratio = self.machine.pixels().width // content.width
        self.do("move", Point(content.x + pixel[0] // ratio, content.y + pixel[1] // ratio))

    def click(self, cell, button="left button"):
        self.point_at(self.game.field.cell_rect(cell).centre)
        self.do("button", button, True)
        self.do("button", button, False)

    def key(self, name, down, text=None):
        usual = name if len(name) == 1 else " " * (name == "space")
        self.do("key", name, down, usual if text is None else text)

    def tap(self, *names, text=None):
        """Several names are held together, and `shortcut` is Ctrl or Cmd."""
        names = [self.machine.shortcut_key if name == "shortcut" else name for name in names]
        for name in names:
            self.key(name, True, text if name == names[-1] else None)
        for name in reversed(names):
            self.key(name, False, text if name == names[-1] else None)

    def shown(self, cell):
        """A cell's letter, as in `boards.picture`, by what the monitor shows above the pointer."""
        field, (width, height) = self.game.field, self.game.field.tile
        half = (0, 0, width, height // 2 - 2)
        pixels = self.machine.picture.crop(field.cell_rect(cell).box).crop(half)
        tiles = (
            resized(tile.convert("RGB"), field.tile) for tile in self.workbench.looks.imagery.field
        )
        found = zip(LETTERS, tiles, strict=True)
        return next((letter for letter, tile in found if tile.crop(half) == pixels), "~")

    def is_up_to_date(self):
        """Whether the monitor shows all that the game has drawn, and nothing else."""
        picture = self.machine.picture
        whole = picture.size == self.machine.pixels()
        return whole and picture == self.screen.canvas.crop((0, 0, *picture.size))


def _machine(**options):
    if os.environ["MUIMINE_STAND_IN"] == "windows":
        from support.systems.windows import Windows

        return Windows(**options)
    from support.systems.macos import MacOS

    return MacOS(**options)


def _use(play, user):
    try:
        user.sees(lambda: user.machine.picture.width and user.is_up_to_date())
        play(user)
        user.machine.post(user.machine.close)
    except BaseException:
        traceback.print_exc()
        os._exit(1)


def _run(file, name, arguments, options):
    machine, play = _machine(**options), runpy.run_path(file)[name]
    system.NAME = machine.name

    def begin(applications):
        applications.mines.open()
        threading.Thread(target=_use, args=(play, User(machine, applications.mines))).start()

    show = screen_command.show_workbench
    screen_command.show_workbench = lambda options, _, *more: show(options, begin, *more)
    sys.argv[1:] = arguments
    return main()


if __name__ == "__main__":
    sys.exit(_run(*json.loads(sys.argv[1])))
