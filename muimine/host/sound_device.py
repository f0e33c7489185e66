"""The sound card, through whichever of pyglet's drivers the system has.

That is XAudio2 on Windows, Apple's OpenAL on macOS, and OpenAL Soft or else PulseAudio on Linux.
Importing this opens the device, so only the player's process does.
"""

from __future__ import annotations

import ctypes
import math
import os
import time
from pathlib import Path
from typing import Any

import pyglet

from muimine.formats.sounds.sample import Sample
from muimine.host.pyglet_setup import set_up_for_sound

set_up_for_sound()
os.environ.setdefault("ALSOFT_CONF", str(Path(__file__).with_name("alsoft.conf")))

from pyglet import media  # noqa: E402
from pyglet.media.codecs.base import AudioData, AudioFormat  # noqa: E402

_ALC_ALL_DEVICES_SPECIFIER = 0x1013


class Voice:
    """One 16-bit stereo sample that is being played."""

    def __init__(self, sample: Sample, gain: float, looped: bool) -> None:
        self._player = player = media.Player()
        player.volume = gain
        player.queue(_Endless(sample, looped))
        player.play()
        self.ends = math.inf if looped else time.monotonic() + sample.seconds

    @property
    def over(self) -> bool:
        return time.monotonic() >= self.ends

    def set_gain(self, gain: float) -> None:
        if not self.over:
            self._player.volume = gain

    def silence(self) -> None:
        """Drivers smooth a change of volume, where stopping would click."""
        self._player.volume = 0
        self.ends = time.monotonic()

    def delete(self) -> None:
        # On OpenAL, pyglet 2.1.19 leaks the buffers of a deleted player. A seek gives them back.
        self._player.pause()
        self._player.seek(0)
        self._player.delete()


class Device:
    """A sound driver. By itself, one that costs nothing while it has nothing to play."""

    patience = 2.0
    """How many seconds of silence should come before a rest."""

    def __init__(self, driver: Any) -> None:
        self._driver = driver
        self.resting = False

    @staticmethod
    def find() -> Device | None:
        driver = media.get_audio_driver()  # type: ignore[no-untyped-call]
        match type(driver).__name__:
            case "SilentDriver":
                return None
            case "XAudio2Driver":
                return _XAudio2(driver)
            case "OpenALDriver" if driver.have_extension("ALC_SOFT_pause_device"):
                return _OpenALSoft(driver)
            case "OpenALDriver":
                return _PlainOpenAL(driver)
        return Device(driver)

    def play(self, sample: Sample, gain: float, looped: bool = False) -> Voice:
        if self.resting:
            self.resting = False
            self._start()
        return Voice(sample, gain, looped)

    def rest(self) -> None:
        """A mixer that runs uses the CPU even for silence, and can keep a laptop awake."""
        if not self.resting:
            self.resting = True
            self._stop()

    def tick(self) -> None:
        """On Windows, pyglet 2.1.19 reuses voices and finds a new device only by its clock."""
        pyglet.clock.tick()

    def _stop(self) -> None:
        pass

    def _start(self) -> None:
        pass


class _XAudio2(Device):
    """While its engine runs, it calls into Python two hundred times a second."""

    def _stop(self) -> None:
        if engine := self._driver._xa2_driver._xaudio2:  # There is none while the device is gone.
            engine.StopEngine()

    def _start(self) -> None:
        self.tick()
        if engine := self._driver._xa2_driver._xaudio2:
            engine.StartEngine()


class _OpenALSoft(Device):
    def rest(self) -> None:
        """Not while it records to a file, which after a pause it would write over."""
        from pyglet.media.drivers.openal import lib_alc

        name = lib_alc.alcGetString(self._driver.device._al_device, _ALC_ALL_DEVICES_SPECIFIER)
        if ctypes.string_at(name) != b"Wave File Writer":
            super().rest()

    def _stop(self) -> None:
        self._call("alcDevicePauseSOFT")

    def _start(self) -> None:
        self._call("alcDeviceResumeSOFT")

    def _call(self, name: str) -> None:
        """pyglet binds none of OpenAL's extensions."""
        from pyglet.media.drivers.openal import lib_alc

        device, find = self._driver.device._al_device, lib_alc.alcGetProcAddress
        find.restype = ctypes.c_void_p
        ctypes.CFUNCTYPE(None, ctypes.c_void_p)(find(device, name.encode()))(device)


class _PlainOpenAL(Device):
    """Apple's cannot pause, so it is closed. Opening it may be slow, so that is left for long."""

    patience = 60.0

    def _stop(self) -> None:
        self._driver.delete()

    def _start(self) -> None:
        self._driver.__init__()  # pyglet keeps this one object, and has no way to replace it.


class _Endless(media.StreamingSource):
    """A sample, followed for ever by itself or by silence.

    pyglet's own looping leaves a gap. And it announces a source's end through its event loop,
    the making of which would, on macOS, put this process in the Dock and take the game's focus.
    """

    def __init__(self, sample: Sample, looped: bool) -> None:
        self._frames = sample.frames
        self._looped = looped
        self._at = 0
        self.audio_format = AudioFormat(2, 16, sample.rate)  # type: ignore[assignment]

    def seek(self, timestamp: float) -> None:
        """Only `Voice.delete` seeks, and it does not care where to."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData:
        if self._looped and self._at >= len(self._frames):
            self._at = 0
        data = self._frames[self._at : self._at + num_bytes] or bytes(num_bytes)
        self._at += len(data)
        return AudioData(data, len(data))
