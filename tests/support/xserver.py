"""A private X server, and the real program on it, worked by xdotool and read by its pixels."""

import os
import re
import shutil
import subprocess
import sys
import time

import pytest
from PIL import Image, ImageGrab

from muimine.content.skins.imagery import SkinChoice, load_imagery
from support.boards import LETTERS

PATIENCE_SECONDS = 30
MUIMINE = (sys.executable, "-m", "muimine")


def until(condition, what="the condition"):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


def require(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


class XServer:
    """A context manager. Whatever it starts ends with it."""

    def __init__(self, size="1280x800"):
        require("Xvfb", "xdotool", "xwininfo")
        reader, writer = os.pipe()
        self._processes = []
        self.games = []
        command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24"]
        self._server = subprocess.Popen(
            [*command, "-nolisten", "tcp", "-noreset"], pass_fds=[writer], stderr=subprocess.DEVNULL
        )
        os.close(writer)
        with os.fdopen(reader) as number:
            self.display = f":{number.readline().strip()}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in reversed(self._processes):
            process.kill()
            process.communicate()
        self._server.terminate()
        self._server.wait()

    @property
    def env(self):
        return {**os.environ, "DISPLAY": self.display}

    def start(self, *command, **options):
        options = {
            "env": self.env,
            "stdin": subprocess.DEVNULL,
            "stderr": subprocess.PIPE,
            **options,
        }
        self._processes.append(
            subprocess.Popen([str(word) for word in command], text=True, **options)
        )
        return self._processes[-1]

    def run(self, *command, **options):
        words = [str(word) for word in command]
        done = subprocess.run(
            words, env=self.env, capture_output=True, text=True, timeout=PATIENCE_SECONDS, **options
        )
        return done.stdout.strip()

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def manage_windows(self):
        require("openbox")
        manager = self.start("openbox", "--startup", "echo ready", stdout=subprocess.PIPE)
        assert "ready\n" in manager.stdout

    def set_dpi(self, dpi):
        """As a desktop does, in the X resources."""
        name = "RESOURCE_MANAGER"
        self.run("xprop", "-root", "-f", name, "8s", "-set", name, f"Xft.dpi: {dpi}\n")

    def grab(self):
        return ImageGrab.grab(xdisplay=self.display).convert("RGB")

    def game(self, *arguments, scale=1, command=MUIMINE, **options):
        """With cells that are 16 units wide, so that a strip's tiles can be found as they are."""
        sizes = "--scale", scale, "--cell", 16 * scale
        return Game(self, self.start(*command, *arguments, *sizes, **options), scale)


class Game:
    """A running copy. Positions are in the Amiga screen's pixels."""

    def __init__(self, server, process, scale):
        self.server, self.process, self.scale = server, process, scale
        self.id = until(self._find, "the window")
        until(lambda: len(self.picture().getcolors(1 << 20)) > 2, "the first picture")
        self._field = None
        server.games.append(self)

    def _find(self):
        assert self.process.poll() is None, self.process.communicate()[1]
        taken = [game.id for game in self.server.games if game.process.poll() is None]
        shown = self.server.xdotool("search", "--onlyvisible", "--class", "MUIMine").split()
        return next((window for window in shown if window not in taken), None)

    @property
    def title(self):
        return self.server.xdotool("getwindowname", self.id)

    @property
    def box(self):
        # Not by xdotool, which counts a window manager's frame twice.
        report = self.server.run("xwininfo", "-id", self.id)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        x, y, width, height = (int(re.search(rf"{name}: +(\S+)", report)[1]) for name in names)
        return x, y, x + width, y + height

    def picture(self):
        image = self.server.grab().crop(self.box)
        return image.resize((image.width // self.scale, image.height // self.scale), Image.NEAREST)

    def do(self, words):
        """xdotool commands, such as `"mousedown 1"` or `"key ctrl+q"`."""
        self.server.xdotool(*words.split())

    def move(self, x, y):
        left, top, _, _ = self.box
        self.do(f"mousemove {left + x * self.scale} {top + y * self.scale}")

    def click(self, x, y, button=1):
        self.move(x, y)
        self.do(f"click {button}")

    def locate(self, image):
        """Where a picture first shows, or None."""
        canvas, image = self.picture(), image.convert("RGB")
        pixels, wanted = canvas.tobytes(), image.tobytes()
        middle = image.height // 2
        row, at = image.crop((0, middle, image.width, middle + 1)).tobytes(), -1
        while (at := pixels.find(row, at + 1)) >= 0:
            x, y = at // 3 % canvas.width, at // 3 // canvas.width - middle
            if canvas.crop((x, y, x + image.width, y + image.height)).tobytes() == wanted:
                return x, y
        return None

    def find_field(self, width, height, skin=""):
        """Call this while the top left cell is covered, before the methods below."""
        tiles = [tile.convert("RGB") for tile in load_imagery(SkinChoice(skin))[0].field]
        self._field = until(lambda: self.locate(tiles[0]), "the field"), width, height, tiles

    def cell(self, x, y):
        """A point near a cell's bottom right, from which the pointer hides little of it."""
        (left, top), _, _, tiles = self._field
        return left + (x + 1) * tiles[0].width - 1, top + (y + 1) * tiles[0].height - 1

    def board(self):
        """As `boards.picture`, with `_` for pressed. The pointer may hide part of a cell."""
        (left, top), width, height, tiles = self._field
        canvas, (across, down) = self.picture(), tiles[0].size

        def letter(x, y):
            x, y = left + x * across, top + y * down
            shown = canvas.crop((x, y, x + across, y + down)).tobytes()
            scores = [sum(map(int.__eq__, shown, tile.tobytes())) for tile in tiles]
            return LETTERS[scores.index(max(scores))] if max(scores) > len(shown) * 0.55 else "~"

        return " ".join("".join(letter(x, y) for x in range(width)) for y in range(height))

    def shows(self, expected):
        seen = []
        try:
            until(lambda: seen.append(self.board()) or seen[-1] == expected)
        finally:
            assert seen[-1] == expected  # Not read again: an animation may have begun since.

    def quit(self):
        """Returns what it wrote to standard error."""
        self.do("key ctrl+q")
        errors = self.process.communicate(timeout=PATIENCE_SECONDS)[1]
        assert self.process.returncode == 0, errors
        return errors
