"""The real program in a pseudo-terminal: keys in, screen out."""

import os
import sys
import time
from contextlib import contextmanager
from typing import ClassVar

import pytest

pexpect = pytest.importorskip("pexpect", reason="Windows has no pseudo-terminals")
pyte = pytest.importorskip("pyte")
termios = pytest.importorskip("termios")

PATIENCE = 20
MUIMINE = [sys.executable, "-m", "muimine"]
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"


class _Screen(pyte.Screen):
    """With the three xterm sequences that ncurses uses and pyte lacks."""

    last = " "

    def draw(self, data):
        super().draw(data)
        self.last = data[-1]

    def repeat(self, count=1):
        self.draw(self.last * count)

    def scroll_up(self, count=1):
        self._scroll(count, self.index, 1)

    def scroll_down(self, count=1):
        self._scroll(count, self.reverse_index, 0)

    def _scroll(self, count, move, margin):
        y, self.cursor.y = self.cursor.y, (self.margins or (0, self.lines - 1))[margin]
        for _ in range(count or 1):
            move()
        self.cursor.y = y


class _Stream(pyte.ByteStream):
    csi: ClassVar = pyte.Stream.csi | {"b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.Stream.events | set(csi.values())


class Terminal:
    def __init__(self, command, size=(80, 24), cwd=None, **environment):
        self.screen = _Screen(*size)
        self.output = b""
        self._stream = _Stream(self.screen)
        self.child = pexpect.spawn(
            command[0],
            [str(word) for word in command[1:]],
            dimensions=size[::-1],
            cwd=cwd,
            env=os.environ | {"TERM": "xterm-256color"} | environment,
        )
        self.child.delaybeforesend = None

    @property
    def lines(self):
        return [line.rstrip() for line in self.screen.display]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def prose(self):
        """The screen as one line, so that a wrapped sentence reads whole."""
        return " ".join(self.text.split())

    def find(self, text):
        """The column and row where `text` first stands, or None."""
        places = ((line.find(text), y) for y, line in enumerate(self.lines) if text in line)
        return next(places, None)

    def at(self, x, y):
        return self.screen.buffer[y][x]

    def send(self, keys):
        self.child.send(keys.encode())

    def click(self, x, y, button=0):
        self.send("".join(f"\x1b[<{button};{x + 1};{y + 1}{edge}" for edge in "Mm"))

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.child.setwinsize(height, width)

    def until(self, condition):
        """Wait for a function to be true, or for a text to be on the screen."""
        holds = condition if callable(condition) else lambda: condition in self.prose
        deadline = time.monotonic() + PATIENCE
        while self._read(0) or not holds():
            assert time.monotonic() < deadline, f"waited for {condition!r} on:\n{self.text}"
            if not self._read(0.02) and self.child.flag_eof:
                assert holds(), f"it ended without {condition!r} on:\n{self.text}"

    def status(self):
        """Wait for the program to end."""
        self.until(lambda: self.child.flag_eof)
        return self.child.wait()

    @property
    def restored(self):
        """Whether typing echoes, the cursor shows, the mouse is off and the old screen is back."""
        modes = termios.tcgetattr(self.child.child_fd)[3]
        last = self.output.rfind
        return bool(
            modes & termios.ECHO
            and modes & termios.ICANON
            and not self.screen.cursor.hidden
            and last(b"\x1b[?1000l") >= last(b"\x1b[?1000h")
            and last(b"\x1b[?1049l") > last(b"\x1b[?1049h")
        )

    def _read(self, timeout):
        try:
            data = self.child.read_nonblocking(65536, timeout)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.output += data
        self._stream.feed(data)
        return True


@contextmanager
def terminals():
    """A function that starts programs, none of which outlives the block."""
    started = []

    def start(command, **options):
        started.append(Terminal(command, **options))
        return started[-1]

    try:
        yield start
    finally:
        for terminal in started:
            terminal.child.ptyproc.delayafterclose = 0 if not terminal.child.isalive() else 0.05
            terminal.child.close(force=True)
