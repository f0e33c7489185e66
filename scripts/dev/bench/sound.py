"""How soon an effect is heard, by recording it, and what the player costs between effects.

The real game is played on Xvfb. It plays into a private PulseAudio server with no sound card,
whose output `parec` hands over as it is made. A delay runs from the press of a button until the
first level above silence has reached us, so it includes the recording's own.
"""

from __future__ import annotations

import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import BinaryIO

sys.path.insert(0, str(Path(__file__).parents[1]))

from sound_server import private_sound_server, running
from usage import cpu_share, megabytes, processes
from xserver import HEIGHT, WIDTH, XServer, private_server, wait_for

_GAME = [sys.executable, "-m", "muimine", "-e", "--seed", "1"]
_MIDDLE = (WIDTH // 2 + 8, HEIGHT // 2 + 8)
_CORNER = (WIDTH // 2 - 14 * 32 - 16, HEIGHT // 2 + 8 - 4 * 32)  # A cell that stays covered.
_DRIVERS = {"OpenAL Soft": "pulse", "PulseAudio, with no OpenAL": "none"}
_PRESSES, _PRESSES_AFTER_REST = 15, 3
_START_SECONDS, _REST_SECONDS = 6, 3.2
_RIGHT = 3


class _Recorder:
    def __init__(self, parec: subprocess.Popen[bytes]) -> None:
        self._heard_at = 0.0
        self._heard = threading.Event()
        threading.Thread(target=self._listen, args=[parec.stdout], daemon=True).start()

    def delay(self, server: XServer) -> float:
        """Of the sound of a flag, which is planted as the button goes down."""
        self._heard.clear()
        pressed_at = time.perf_counter()
        server.button(True, _RIGHT)
        if not self._heard.wait(5):
            sys.exit("Nothing was heard.")
        server.button(False, _RIGHT)
        return self._heard_at - pressed_at

    def _listen(self, output: BinaryIO) -> None:
        while levels := os.read(output.fileno(), 65536):
            if not self._heard.is_set() and max(memoryview(levels).cast("h")) > 100:
                self._heard_at = time.perf_counter()
                self._heard.set()


@contextmanager
def _recording() -> Iterator[_Recorder]:
    with (
        private_sound_server(),
        running("parec", "-d", "null.monitor", "--latency-msec=5") as parec,
    ):
        yield _Recorder(parec)


def _measure(server: XServer, recorder: _Recorder) -> list[str]:
    jitter = Random(1)  # So that presses do not keep step with the mixer.

    def delay_after(seconds: float) -> float:
        time.sleep(seconds + jitter.random() / 20)
        return 1000 * recorder.delay(server)

    with server.running(_GAME) as game:
        wait_for(lambda: server.colours(*_MIDDLE) > 2, poll=0.01)
        server.click(*_MIDDLE)
        server.move(*_CORNER)
        time.sleep(_START_SECONDS)
        delay_after(0)
        playing = [delay_after(0.3) for _ in range(_PRESSES)]
        rested = [delay_after(_REST_SECONDS) for _ in range(_PRESSES_AFTER_REST)]
        time.sleep(_REST_SECONDS)
        _, player = processes(game.pid)
        return [
            *(f"{median(each):.0f} ms, at most {max(each):.0f}" for each in (playing, rested)),
            f"{cpu_share(player, 2):.2%}",
            f"{megabytes(player):.0f} MB",
        ]


def main() -> None:
    print("| Driver | Press to sound, in play | After a rest | Player's CPU at rest | Its memory |")
    print("|---|---|---|---|---|", flush=True)
    with private_server() as server, _recording() as recorder:
        for name, backend in _DRIVERS.items():
            os.environ["ALSOFT_DRIVERS"] = backend
            print(f"| {name} | {' | '.join(_measure(server, recorder))} |", flush=True)


if __name__ == "__main__":
    main()
