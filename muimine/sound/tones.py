"""Short sounds, made as the Amiga's Paula made them: 8-bit levels, held, and then filtered.

The tracker changes a note fifty times a second, which in a sound this short would be heard as
clicks. Here volume and pitch glide, and every tone rises from silence and returns to it.
"""

from __future__ import annotations

import math
import random
import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from muimine.formats.sounds.sample import Sample
from muimine.sound.tracker import hertz

RATE = 22_168  # Paula's at a period of 160.
_STEPS = 64  # in one cycle of a wave
_FILTER_HERTZ = 4420  # The Amiga 500's, which could not be switched off.
_RISE_SECONDS = 0.003
_FULL = 32_767


def harmonics(*strengths: float) -> list[int]:
    """One cycle of a wave in 8-bit levels, given the strength of each harmonic from the first."""
    cycle = [
        sum(each * math.sin(math.tau * n * step / _STEPS) for n, each in enumerate(strengths, 1))
        for step in range(_STEPS)
    ]
    return [round(127 * level / max(cycle)) for level in cycle]


def noise() -> list[int]:
    """Levels that are the same at every run. The lower it is played, the more it rumbles."""
    return [level - 128 for level in random.Random(1998).randbytes(64 * _STEPS)]


class Tone(NamedTuple):
    """One note of an effect, which is struck and dies away."""

    wave: Sequence[int]
    pitch: float
    """As in MIDI: 69 is the A at 440 Hz."""
    ms: int
    volume: float
    """From 0 to 1."""
    start_ms: int = 0
    slide: float = 0
    """By how many semitones it has risen at its end."""


def mix(tones: Iterable[Tone], cutoff: float = _FILTER_HERTZ) -> Sample:
    """The tones together, in 16-bit mono. A lower `cutoff`, in hertz, muffles them."""
    total: list[float] = []
    for tone in tones:
        start, levels = _frames(tone.start_ms), list(_levels(tone, cutoff))
        total += [0.0] * (start + len(levels) - len(total))
        for at, level in enumerate(levels, start):
            total[at] += level
    return Sample(RATE, 1, 2, struct.pack(f"<{len(total)}h", *(round(_FULL * x) for x in total)))


def _levels(tone: Tone, cutoff: float) -> Iterator[float]:
    wave, length, rise = tone.wave, _frames(tone.ms), _RISE_SECONDS * RATE
    speed, glide = hertz(tone.pitch) * _STEPS / RATE, 2 ** (tone.slide / 12 / length)
    smoothing = 1 - math.exp(-math.tau * cutoff / RATE)
    place = level = 0.0
    for frame in range(length):
        level += smoothing * (wave[int(place) % len(wave)] / 128 - level)
        envelope = min(frame / rise, (1 - frame / (length - 1)) ** 3)
        yield level * envelope * tone.volume
        place += speed
        speed *= glide


def _frames(ms: int) -> int:
    return ms * RATE // 1000
