"""Sound, played by a process of its own.

That keeps three promises at once. Synthesising and opening the device never hold up the screen;
the complaints that sound libraries print when there is no device go nowhere; and a driver that
crashes or hangs takes no game with it.
"""

from __future__ import annotations

import pickle
import subprocess
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import SimpleQueue

from muimine.formats.sounds.sample import Sample
from muimine.host.sound_orders import NO_DEVICE, Cue, Effects, Order, Tune, Volume
from muimine.processes import start_module
from muimine.sound.speaker import Speaker

_RESTART_SECONDS = 2
_LOOK_FOR_DEVICE_SECONDS = 60


class HostSpeaker(Speaker):
    """Plays through the sound card. Its player runs while the volume is above 0."""

    def __init__(self) -> None:
        self._player: _Player | None = None
        self._volume = Volume(0)
        self._effects = Effects({})
        self._tune = Tune(None)

    def set_volume(self, share: float) -> None:
        self._volume = Volume(share)
        if self._player and not share:
            self._player.end()
            self._player = None
        self._send(self._volume)

    def use_effects(self, samples: Mapping[str, Sample]) -> None:
        self._effects = Effects(dict(samples))
        self._send(self._effects)

    def play(self, name: str) -> None:
        self._send(Cue(name, time.monotonic()))

    def set_music(self, compose: Callable[[], Sample] | None) -> None:
        self._tune = Tune(compose)
        self._send(self._tune)

    def _send(self, order: Order) -> None:
        if not self._volume.share:
            return
        if self._player and self._player.due_for_replacement:
            self._player.end()
            self._player = None
        if not self._player:
            self._player = _Player()
            for standing in self._volume, self._effects, self._tune:
                self._player.send(standing)
        self._player.send(order)


class _Player:
    """One run of the player. A thread starts it and writes to it, since either can be slow."""

    def __init__(self) -> None:
        self._orders: SimpleQueue[Order | None] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None
        self._started = threading.Event()
        self._began = time.monotonic()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def due_for_replacement(self) -> bool:
        """Whether it has ended, and another would not be one of a rapid series of failures."""
        if not self._started.is_set():
            return False
        status = self._process.poll() if self._process else NO_DEVICE
        pause = _LOOK_FOR_DEVICE_SECONDS if status == NO_DEVICE else _RESTART_SECONDS
        return status is not None and time.monotonic() - self._began >= pause

    def send(self, order: Order) -> None:
        self._orders.put(order)

    def end(self) -> None:
        self._orders.put(None)
        self._started.wait()
        if self._process:
            self._process.kill()  # That also frees a thread that is waiting at a full pipe.
        self._thread.join(1)

    def _run(self) -> None:
        with suppress(OSError):  # Then there is no sound, as when there is no device.
            try:
                self._process = start_module("muimine.host.sound_player", stdin=subprocess.PIPE)
            finally:
                self._started.set()
            with self._process as process:
                assert process.stdin
                while order := self._orders.get():
                    pickle.dump(order, process.stdin)
                    process.stdin.flush()
