"""Footsteps in snow, and small bells. They keep to the scale of our own effects."""

import struct
from random import Random

from muimine.formats.sounds.sample import Sample
from muimine.formats.sounds.wav import write_wav
from muimine.sound.tones import Tone, harmonics, mix, noise

_SINE, _NOISE = harmonics(1), noise()
_C5, _E5, _G5, _A5, _C6, _D6, _E6, _G6 = 72, 76, 79, 81, 84, 86, 88, 91
# A struck bar's first overtone is 2.76 times its note, and dies sooner.
_OVERTONE = 17.6


def sounds() -> dict[str, bytes]:
    """By the names of their files. The long bells have 16 bits, since with 8 they would hiss."""
    slide = [Tone(_SINE, 52, 320, 0.5, slide=-14), Tone(_NOISE, 34, 650, 0.55, slide=-20)]
    return {
        "crunch.8svx": _8svx(mix(_crunch(4), cutoff=1500)),
        "footsteps.8svx": _8svx(mix([*_crunch(3), *_crunch(4, start_ms=75)], cutoff=1500)),
        "flurry.8svx": _8svx(mix([*_crunch(9), *_bells(50, 200, 0.2, _G5, _C6, _E6)], 1900)),
        "tink.8svx": _8svx(mix(_bells(0, 130, 0.42, _A5))),
        "avalanche.8svx": _8svx(mix([*slide, *_crunch(6, start_ms=90)], cutoff=700)),
        "bells.wav": write_wav(mix(_bells(110, 600, 0.34, _C5, _E5, _G5, _E5, _G5, _C6))),
        "sleigh.wav": write_wav(mix(_sleigh())),
    }


def _crunch(grains: int, start_ms: int = 0) -> list[Tone]:
    """Snow gives way in several small collapses, each a little weaker, over a soft thud."""
    chance = Random(grains).random
    return [Tone(_SINE, 55, 45, 0.25, start_ms, slide=-5)] + [
        Tone(_NOISE, 46 + 10 * chance(), 30, 0.75 * 0.84**n, start_ms + 13 * n + int(6 * chance()))
        for n in range(grains)
    ]


def _bells(gap_ms: int, ms: int, volume: float, *pitches: int) -> list[Tone]:
    """One after another."""
    return [
        partial
        for n, pitch in enumerate(pitches)
        for partial in (
            Tone(_SINE, pitch, ms, volume, n * gap_ms),
            Tone(_SINE, pitch + _OVERTONE, ms // 3, volume / 3, n * gap_ms),
        )
    ]


def _sleigh() -> list[Tone]:
    """Shakes of a harness, in step with the bells of a win, during which they are heard."""
    shake = _bells(9, 150, 0.11, _E6 + 12, _G6 + 12, _D6 + 12, _G6)
    return [tone._replace(start_ms=tone.start_ms + 110 * n) for n in range(8) for tone in shake]


def _8svx(sample: Sample) -> bytes:
    """From 16-bit mono."""
    levels = [round(level / 256) for (level,) in struct.iter_unpack("<h", sample.frames)]
    levels += [0] * (len(levels) % 2)
    header = struct.pack(">IIIHBBI", len(levels), 0, 0, sample.rate, 1, 0, 0x10000)
    body = struct.pack(f"{len(levels)}b", *levels)
    return _chunk(b"FORM", b"8SVX" + _chunk(b"VHDR", header) + _chunk(b"BODY", body))


def _chunk(name: bytes, data: bytes) -> bytes:
    return name + len(data).to_bytes(4) + data
