"""8SVX, the Amiga's sampled sound: signed 8-bit levels in an IFF file.

An effect is played once from start to end, so which part would repeat does not matter. The
header's volume is ignored, since most real files hold nonsense there.
"""

from __future__ import annotations

import struct
from itertools import accumulate
from typing import NamedTuple

from muimine.formats.iff import form_kind, read_form
from muimine.formats.sounds.sample import Sample, check_length, damaged, interleave, unsupported

_VHDR = struct.Struct(">II4xHBB")
_STEREO = 6  # In CHAN. Left alone is 2 and right alone 4, and both are plain mono in practice.
_USUAL_RATE = 8363  # A tracker's middle C, for files that give no rate.
_STEPS = {
    1: (-34, -21, -13, -8, -5, -3, -2, -1, 0, 1, 2, 3, 5, 8, 13, 21),  # Fibonacci delta
    2: (-128, -64, -32, -16, -8, -4, -2, -1, 0, 1, 2, 4, 8, 16, 32, 64),  # exponential delta
}


class _Header(NamedTuple):
    one_shot: int
    repeat: int
    rate: int
    octaves: int
    compression: int


def is_8svx(start: bytes) -> bool:
    return form_kind(start) == b"8SVX"


def read_8svx(data: bytes) -> Sample:
    """Of several octaves this gives the highest. Of a file that ends early, what there is."""
    form = read_form(data)
    if len(form.chunks.get(b"VHDR", b"")) < _VHDR.size or b"BODY" not in form.chunks:
        raise damaged()
    header, body = _Header(*_VHDR.unpack_from(form.chunks[b"VHDR"])), form.chunks[b"BODY"]
    if header.compression and header.compression not in _STEPS:
        raise unsupported(f"8SVX {header.compression}")

    channels = [body]
    if int.from_bytes(form.chunks.get(b"CHAN", b"")) == _STEREO:
        # The right channel begins half way through the body as it was meant to be.
        at = len(data) - len(body)
        size = int.from_bytes(data[at - 4 : at]) if form.cut_short == b"BODY" else len(body)
        channels = [body[: size // 2], body[size // 2 : size // 2 * 2]]

    length, rate = _length(header, len(channels[0])), header.rate or _USUAL_RATE
    check_length(length, rate)
    if steps := _STEPS.get(header.compression):
        channels = [_unpacked(packed[: 3 + length // 2], steps) for packed in channels]
    return Sample(rate, len(channels), 1, interleave([levels[:length] for levels in channels]))


def _length(header: _Header, stored: int) -> int:
    """The header's lengths are often wrong, so they are trusted only to tell octaves apart."""
    present = 2 * max(0, stored - 2) if header.compression else stored
    highest = header.one_shot + header.repeat
    return min(highest, present) if header.octaves > 1 and highest else present


def _unpacked(packed: bytes, steps: tuple[int, ...]) -> bytes:
    """A pad byte, the level before the first, then a step in each nibble, high one first."""
    changes = (steps[nibble] for byte in packed[2:] for nibble in divmod(byte, 16))
    levels = accumulate(changes, initial=int.from_bytes(packed[1:2]))
    return bytes(level & 0xFF for level in levels)[1:]
