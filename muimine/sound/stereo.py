"""Putting any sample into the one form that every sound driver plays alike."""

from __future__ import annotations

import struct

from muimine.formats.sounds.sample import Sample, interleave

_FRAME = struct.Struct("<hh")
_FADE_SECONDS = 0.002


def as_stereo(sample: Sample) -> Sample:
    """In 16-bit stereo. Drivers place a mono sound in a 3D scene, each at a loudness of its own."""
    rate, channels, width, frames = sample
    lanes = []
    for channel in 0, channels - 1:
        top, stride = (channel + 1) * width - 1, channels * width
        lanes += [frames[top - 1 :: stride] if width > 1 else b"", frames[top::stride]]
    return Sample(rate, 2, 2, interleave(lanes))


def faded(stereo: Sample) -> Sample:
    """With ends that meet silence, since a recording that was cut anywhere else clicks."""
    frames, last = bytearray(stereo.frames), stereo.length - 1
    fade = min(round(_FADE_SECONDS * stereo.rate), (stereo.length + 1) // 2)
    for step in range(fade):
        for at in step * _FRAME.size, (last - step) * _FRAME.size:
            left, right = _FRAME.unpack_from(frames, at)
            _FRAME.pack_into(frames, at, left * step // fade, right * step // fade)
    return stereo._replace(frames=bytes(frames))
