"""The process that plays the game's sound. It obeys orders on its standard input, until that ends.

Like Paula it has four channels, each with a quarter of the full level, so that sounds cannot pile
up and clip. Music takes one of them.
"""

from __future__ import annotations

import os
import pickle
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from queue import Empty, SimpleQueue

from muimine.formats.sounds.sample import Sample
from muimine.host.sound_device import Device, Voice
from muimine.host.sound_orders import NO_DEVICE, Cue, Effects, Order, Tune, Volume
from muimine.sound.effects import our_effects
from muimine.sound.stereo import as_stereo, faded
from muimine.timers import Job

_CHANNELS = 4
_STALE_SECONDS = 0.3  # An effect as late as this would no longer seem to come from its cause.
_TICK_SECONDS = 0.25
_LINGER_SECONDS = 0.5  # A driver may still have the end of a sound to play.
_MOST_VOICES = 2 * _CHANNELS  # Those that linger included. The driver keeps the memory of its most.


class _Mixer:
    """Gives each sound a channel, and lets the device rest when none has one."""

    def __init__(self, device: Device) -> None:
        self.jobs: SimpleQueue[Job] = SimpleQueue()
        self._device = device
        self._theirs: dict[str, Sample] = {}
        self._gain = 0.0
        self._tune = Tune(None)
        self._music: Voice | None = None
        self._effects: list[Voice] = []
        self._last_heard = time.monotonic()

    def run(self) -> None:
        threading.Thread(target=_make_our_effects, daemon=True).start()
        while True:
            with suppress(Empty):
                self.jobs.get(timeout=None if self._device.resting else _TICK_SECONDS)()
            self._tidy()

    def obey(self, order: Order) -> None:
        match order:
            case Volume(share):
                self._gain = share / _CHANNELS
                for voice in filter(None, [self._music, *self._effects]):
                    voice.set_gain(self._gain)
            case Effects(samples):
                self._theirs = {name: faded(as_stereo(each)) for name, each in samples.items()}
            case Tune(compose) if order != self._tune:
                self._tune = order
                self._end_music()
                if compose:
                    threading.Thread(target=self._compose, args=[compose], daemon=True).start()
            case Cue(name, given) if time.monotonic() - given < _STALE_SECONDS:
                self._play(self._theirs.get(name) or _our_effect(name))

    def _play(self, sample: Sample) -> None:
        sounding = [voice for voice in self._effects if not voice.over]
        if len(sounding) + bool(self._music) >= _CHANNELS:
            min(sounding, key=lambda voice: voice.ends).silence()
        self._effects.append(self._device.play(sample, self._gain))

    def _compose(self, compose: Callable[[], Sample]) -> None:
        """On a thread, so that no effect waits for it."""
        self.jobs.put(partial(self._begin_music, Tune(compose), compose()))

    def _begin_music(self, tune: Tune, sample: Sample) -> None:
        if tune == self._tune and not self._music:
            self._music = self._device.play(sample, self._gain, looped=True)

    def _end_music(self) -> None:
        if self._music:
            self._music.silence()
            self._effects.append(self._music)  # To be deleted with those, once it has faded.
            self._music = None

    def _tidy(self) -> None:
        now = time.monotonic()
        voices = self._effects
        voices.sort(key=lambda voice: voice.ends)
        while voices and (now > voices[0].ends + _LINGER_SECONDS or len(voices) > _MOST_VOICES):
            voices.pop(0).delete()
        self._device.tick()
        if self._music or self._effects:
            self._last_heard = now
        elif now - self._last_heard > self._device.patience:
            self._device.rest()


@cache
def _our_effect(name: str) -> Sample:
    return as_stereo(our_effects()[name]())


def _make_our_effects() -> None:
    """On a thread, so that the first click's sound does not wait for a fanfare to be made."""
    for name in our_effects():
        _our_effect(name)


def main() -> None:
    device = Device.find()
    if device is None:
        sys.exit(NO_DEVICE)
    mixer = _Mixer(device)
    threading.Thread(target=_take_orders, args=[mixer], daemon=True).start()
    try:
        mixer.run()
    finally:
        os._exit(1)  # The game starts another. pyglet's tidying up could hang on a lost device.


def _take_orders(mixer: _Mixer) -> None:
    try:
        while True:
            mixer.jobs.put(partial(mixer.obey, pickle.load(sys.stdin.buffer)))
    finally:
        os._exit(0)  # The game has gone, however it went, and even a hung driver must not stay.


if __name__ == "__main__":
    main()
