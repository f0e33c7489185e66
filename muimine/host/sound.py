"""Music, played by a process of its own.

That keeps three promises at once. Composing a tune and opening the device never hold up the
screen; the complaints that sound libraries print when there is no device go nowhere; and when
the music stops, no mixer thread is left behind to use the CPU.
"""

from __future__ import annotations

import importlib
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from muimine.mui.core.client import Speaker

if TYPE_CHECKING:
    from subprocess import Popen

_TICK_SECONDS = 0.5


class HostSpeaker(Speaker):
    """Plays music through the sound card, from a process of its own."""

    def __init__(self) -> None:
        self._player: Popen[bytes] | None = None

    def loop(self, compose: Callable[[], bytes]) -> None:
        import subprocess

        if self._player and self._player.poll() is None:
            return
        self.stop()
        with suppress(OSError):  # Then there is no music, as when there is no device.
            self._player = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, compose.__module__, compose.__name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )

    def stop(self) -> None:
        if self._player:
            with self._player as player:
                player.kill()
            self._player = None


def _play(module: str, function: str) -> None:
    import threading
    import wave

    import pyglet

    pyglet.options.shadow_window = False
    from pyglet import media
    from pyglet.media.codecs.base import AudioData, AudioFormat
    from pyglet.media.drivers.silent.adaptation import SilentDriver

    if isinstance(media.get_audio_driver(), SilentDriver):  # type: ignore[no-untyped-call]
        return

    class Endless(media.StreamingSource):
        """The player's own looping leaves a gap, and needs an event loop."""

        def __init__(self, tune: wave.Wave_read) -> None:
            self._tune = tune
            self.audio_format = AudioFormat(  # type: ignore[assignment]
                tune.getnchannels(), 8 * tune.getsampwidth(), tune.getframerate()
            )

        def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData:
            tune = self._tune
            if tune.tell() == tune.getnframes():
                tune.rewind()
            data = tune.readframes(num_bytes // (tune.getnchannels() * tune.getsampwidth()))
            return AudioData(data, len(data))

    with wave.open(io.BytesIO(getattr(importlib.import_module(module), function)())) as tune:
        player = media.Player()
        player.queue(Endless(tune))
        player.play()
        # The reading ends when the game has gone, however it went.
        reading = threading.Thread(target=sys.stdin.read, daemon=True)
        reading.start()
        while reading.is_alive():
            # pyglet 2.1.19 finds a new sound device on Windows only while its clock is ticked.
            pyglet.clock.tick()
            reading.join(_TICK_SECONDS)
        player.delete()


if __name__ == "__main__":
    _play(*sys.argv[1:])
