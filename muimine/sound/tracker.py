"""A four-channel synthesiser in the manner of an Amiga tracker.

Each channel plays a looped 8-bit wave, whose pitch and volume change fifty times a second. The
work is done by slicing and translating bytes, never sample by sample, so a tune takes a moment.
"""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from muimine.formats.sounds.sample import Sample

RATE = 32_000
_TICKS_A_SECOND = 50
_TICK = RATE // _TICKS_A_SECOND
_FULL_VOLUME = 64
_LOOP = 1200  # About this many samples hold a whole number of cycles, to within a cent.
# Each channel's share of the left and right speakers, out of 256. The Amiga set its channels
# left, right, right, left; this is gentler on headphones.
_PANNING = ((76, 52), (40, 88), (64, 64), (76, 52))

Wave = Callable[[float], float]  # From a place in the cycle, 0 to 1, to a level, -1 to 1.


class Instrument(NamedTuple):
    """A waveform, and how its volume and pitch change during a note."""

    wave: Wave | None  # None is noise.
    volumes: Sequence[int]  # One for each tick, 0 to 64. The last is held.
    bends: Sequence[float] = (0,)  # Semitones, one for each tick, going round and round.


class Note(NamedTuple):
    """One sound of a tune: an instrument at a pitch, for so many ticks."""

    instrument: Instrument
    pitch: float  # As in MIDI: 69 is the A at 440 Hz.
    ticks: int


def pulse(duty: float) -> Wave:
    """Balanced about zero, so that a change of volume makes no thump."""
    return lambda phase: 1 if phase < duty else -duty / (1 - duty)


def triangle(phase: float) -> float:
    return 1 - 4 * abs((phase + 0.25) % 1 - 0.5)


def sawtooth(phase: float) -> float:
    return 1 - 2 * phase


def hertz(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)


def render(channels: Sequence[Iterable[Note]]) -> Sample:
    """Four channels of the same length, in 16-bit stereo."""
    voices = [b"".join(map(_samples, notes)) for notes in channels]
    # A second at a time, so that another thread never waits long for its turn.
    seconds = range(0, len(voices[0]), RATE)
    frames = (_mixed([voice[at : at + RATE] for voice in voices]) for at in seconds)
    return Sample(RATE, 2, 2, b"".join(frames))


def _samples(note: Note) -> bytes:
    shape, volumes, bends = note.instrument
    ticks, phase = [], 0.0
    for tick in range(note.ticks):
        loop, period = _loop(shape, note.pitch + bends[tick % len(bends)])
        start = round(phase * period)
        volume = volumes[min(tick, len(volumes) - 1)]
        if tick == note.ticks - 1:
            volume //= 2  # Parts one note from the next.
        ticks.append(loop[start : start + _TICK].translate(_amplifier(volume)))
        phase = (phase + _TICK / period) % 1
    return b"".join(ticks)


@cache
def _loop(shape: Wave | None, pitch: float) -> tuple[bytes, float]:
    """Unsigned samples, enough to cut a tick from at any phase, and the length of a cycle."""
    period = RATE / hertz(pitch)
    if shape is None:
        hiss, held = random.Random(0).randbytes(8 * _TICK), max(1, round(period))
        return bytes(hiss[n // held] for n in range(8 * _TICK)), 7 * _TICK
    cycles = max(1, round(_LOOP / period))
    length = round(cycles * period)
    loop = bytes(128 + round(127 * shape(n * cycles / length % 1)) for n in range(length))
    return loop * 2, length / cycles


@cache
def _amplifier(volume: int) -> bytes:
    return bytes(128 + round((level - 128) * volume / _FULL_VOLUME) for level in range(256))


def _mixed(voices: Sequence[bytes]) -> bytes:
    """Add the voices as huge integers, with 16 bits for each sample so that none carries over."""
    size, total = 4 * len(voices[0]), 0
    for voice, (left, right) in zip(voices, _PANNING, strict=True):
        frames = bytearray(size)
        frames[::4] = voice
        total += int.from_bytes(frames, "little") * (left | right << 16)
    signs = int.from_bytes(b"\x00\x80" * (size // 2), "little")
    return (total ^ signs).to_bytes(size, "little")
