"""A private X server whose pixels can be watched, and a mouse and keyboard to work it with.

The server keeps its screen in a file, so looking at it costs microseconds and disturbs nobody.
"""

from __future__ import annotations

import ctypes
import mmap
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1920, 1080
_PATIENCE_SECONDS = 20
_POLL_SECONDS = 0.0001
_XWD_COLOUR_BYTES = 12


class XServer:
    def __init__(self, folder: Path, display: str) -> None:
        self.folder = folder
        self.display = display
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._pixels[:100])
        self._start, self._pitch = header[0] + header[19] * _XWD_COLOUR_BYTES, header[12]
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._connection = ctypes.c_void_p(self._x11.XOpenDisplay(display.encode()))

    def look(self, x: int, y: int, side: int) -> bytes:
        """The pixels of a square centred on a point."""
        first = self._start + (y - side // 2) * self._pitch + (x - side // 2) * 4
        rows = range(first, first + side * self._pitch, self._pitch)
        return b"".join(self._pixels[row : row + side * 4] for row in rows)

    def row(self, y: int) -> bytes:
        first = self._start + y * self._pitch
        return self._pixels[first : first + self._pitch]

    def colours(self, x: int, y: int) -> int:
        return len(set(memoryview(self.look(x, y, 48)).cast("I")))

    def move(self, x: int, y: int) -> None:
        self._xtest.XTestFakeMotionEvent(self._connection, 0, x, y, 0)
        self._x11.XFlush(self._connection)

    def button(self, down: bool, number: int = 1) -> None:
        self._xtest.XTestFakeButtonEvent(self._connection, number, down, 0)
        self._x11.XFlush(self._connection)

    def click(self, x: int, y: int) -> None:
        self.move(x, y)
        self.button(True)
        self.button(False)

    def key(self, letter: str) -> None:
        code = self._x11.XKeysymToKeycode(self._connection, ctypes.c_ulong(ord(letter))) & 0xFF
        for down in True, False:
            self._xtest.XTestFakeKeyEvent(self._connection, code, down, 0)
        self._x11.XFlush(self._connection)

    def time_change(self, x: int, y: int, action: Callable[[], None]) -> float:
        """Seconds from an action until the pixels around a point differ."""
        before, start = self.look(x, y, 12), time.perf_counter()
        action()
        return wait_for(lambda: self.look(x, y, 12) != before) - start

    @contextmanager
    def running(self, command: Sequence[str]) -> Iterator[subprocess.Popen[bytes]]:
        """Each run has a program directory of its own, but shares the warmed caches."""
        environment = {
            name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"
        }
        environment |= {
            "DISPLAY": self.display,
            "MUIMINE_HOME": tempfile.mkdtemp(dir=self.folder),
            "XDG_DATA_HOME": str(self.folder),
            "GSETTINGS_BACKEND": "memory",
            "NO_AT_BRIDGE": "1",
            "LANGUAGE": "en",
        }
        process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
        try:
            yield process
        finally:
            process.kill()
            process.wait()
            wait_for(lambda: self.colours(100, 100) == self.colours(WIDTH // 2, HEIGHT // 2) == 1)

    def close(self) -> None:
        self._x11.XCloseDisplay(self._connection)


@contextmanager
def private_server() -> Iterator[XServer]:
    with tempfile.TemporaryDirectory() as folder:
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-nocursor"]
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *screen]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
            try:
                assert xvfb.stdout
                server = XServer(Path(folder), f":{int(xvfb.stdout.readline())}")
                yield server
                server.close()
            finally:
                xvfb.terminate()


def wait_for(condition: Callable[[], bool], poll: float = _POLL_SECONDS) -> float:
    """When the condition came true, by `time.perf_counter`."""
    deadline = time.perf_counter() + _PATIENCE_SECONDS
    while not condition():
        if time.perf_counter() > deadline:
            raise TimeoutError("nothing changed on the screen")
        time.sleep(poll)
    return time.perf_counter()
