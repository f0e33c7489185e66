"""How soon the terminal games show, how fast they answer, and what waiting costs them.

Each runs in a pseudo-terminal of 80 x 24, with its bytecode cached as in an installed copy.
It needs Linux, where /proc says how long a process has been running.
"""

from __future__ import annotations

import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

from usage import cpu_seconds

_STARTS = 25
_KEYS = 50
_WAIT_SECONDS = 4
_PATIENCE_SECONDS = 20
_QUIET_SECONDS = 0.05


class _Case(NamedTuple):
    command: str
    opening: bytes = b""
    """Keys that set the clock running."""


_CASES = (
    _Case("term"),
    _Case("term --level Extra --seed 1", b"g"),
    _Case("term --size 1000x1000 --mines 150000 --seed 1", b"g"),
    _Case("chasemaze"),
    _Case("chasemaze -c -f chase_one"),
)


class _Game(NamedTuple):
    terminal: int
    pid: int

    def read(self, seconds: float) -> bytes:
        ready, _, _ = select.select([self.terminal], [], [], seconds)
        return os.read(self.terminal, 65536) if ready else b""

    def wait_for(self, text: bytes) -> None:
        seen = b""
        while text not in seen:
            if not (more := self.read(_PATIENCE_SECONDS)):
                raise TimeoutError(seen)
            seen += more

    def drain(self) -> None:
        while self.read(_QUIET_SECONDS):
            pass

    def cpu_ms(self) -> float:
        return cpu_seconds(self.pid) * 1000


@contextmanager
def _started(command: str, scratch: str) -> Iterator[_Game]:
    """The game, as soon as the last words of its first screen have come."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    environment = os.environ | {
        "TERM": "xterm-256color",
        "LANGUAGE": "en",
        "MUIMINE_HOME": scratch,
        "PYTHONPYCACHEPREFIX": scratch,
        "PYTHONDONTWRITEBYTECODE": "",
    }
    words = [sys.executable, "-m", "muimine", *command.split()]
    with subprocess.Popen(words, stdin=theirs, stdout=theirs, env=environment) as process:
        os.close(theirs)
        game = _Game(ours, process.pid)
        try:
            game.wait_for(b"Quit")
            yield game
        finally:
            process.terminate()
    os.close(ours)


def _first_screen(command: str, scratch: str) -> tuple[float, float]:
    """Milliseconds on the clock, and of the processor."""
    began = time.perf_counter()
    with _started(command, scratch) as game:
        return (time.perf_counter() - began) * 1000, game.cpu_ms()


def _key_ms(game: _Game, key: bytes) -> float:
    game.drain()
    began = time.perf_counter()
    os.write(game.terminal, key)
    game.read(_PATIENCE_SECONDS)
    return (time.perf_counter() - began) * 1000


def _waiting_percent(game: _Game) -> float:
    before = game.cpu_ms()
    time.sleep(_WAIT_SECONDS)
    return (game.cpu_ms() - before) / _WAIT_SECONDS / 10


def _row(case: _Case, starts: Sequence[tuple[float, float]], scratch: str) -> str:
    walls, cpus = zip(*starts, strict=True)
    with _started(case.command, scratch) as game:
        os.write(game.terminal, case.opening)
        time.sleep(1)
        waiting = _waiting_percent(game)
        key = median(_key_ms(game, (b"l", b"h")[n % 2]) for n in range(_KEYS))
    figures = f"{median(walls):.0f} ms ({median(cpus):.0f} ms) | {key:.1f} ms | {waiting:.2f}%"
    return f"| `muimine {case.command}` | {figures} |"


def main() -> None:
    print("| Command | First screen (CPU time) | Key to screen | CPU while waiting |")
    print("|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        # In turns, so that a slow spell of the machine falls on all alike. The first fills caches.
        rounds = [
            [_first_screen(case.command, scratch) for case in _CASES] for _ in range(_STARTS + 1)
        ]
        for case, starts in zip(_CASES, zip(*rounds[1:], strict=True), strict=True):
            print(_row(case, starts, scratch), flush=True)


if __name__ == "__main__":
    main()
