"""WAV files of whole numbers or floating point, in mono or stereo.

The standard library's `wave` reads no floating point, nor before Python 3.12 the extensible header
that editors write for 24 bits.
"""

from __future__ import annotations

import math
import struct

from muimine.errors import Problem
from muimine.formats.sounds.sample import FLIP_SIGN, Sample, check_length, damaged, unsupported
from muimine.i18n import tr

_FORMAT = struct.Struct("<HHIIHH")
_CHUNK = struct.Struct("<4sI")
_RIFF_HEADER = 12
_MAX_CHUNKS = 10_000
_PCM, _FLOAT, _EXTENSIBLE = 1, 3, 0xFFFE
_REAL_TAG = slice(24, 26)  # In an extensible header, where a GUID begins with it.
_FLOAT_CODES = {4: "f", 8: "d"}
_FULL = 2**31
_ENCODINGS = {
    0x02: "ADPCM", 0x06: "A-law", 0x07: "µ-law", 0x11: "IMA ADPCM", 0x31: "GSM",
    0x50: "MPEG", 0x55: "MP3",
}  # fmt: skip


def is_wav(start: bytes) -> bool:
    return start[:4] == b"RIFF" and start[8:_RIFF_HEADER] == b"WAVE"


def read_wav(data: bytes) -> Sample:
    """Floating point becomes 32-bit levels. Of a file that ends early, this gives what there is."""
    chunks = _chunks(data)
    header, body = chunks.get(b"fmt ", b""), chunks.get(b"data", b"")
    if len(header) < _FORMAT.size:
        raise damaged()
    tag, channels, rate, _, frame_size, bits = _FORMAT.unpack_from(header)
    if tag == _EXTENSIBLE:
        tag = int.from_bytes(header[_REAL_TAG], "little")
    if tag not in (_PCM, _FLOAT):
        raise unsupported(_ENCODINGS.get(tag, f"WAV {tag:#06x}"))
    if not channels or not bits:
        raise damaged()
    if channels > 2:
        raise Problem(tr("The sound must be mono or stereo."))
    # Some programs pad 24 bits to 32, and others misstate the size of a frame.
    width = 4 if (bits, frame_size) == (24, 4 * channels) else (bits + 7) // 8
    if width not in (_FLOAT_CODES if tag == _FLOAT else range(1, 5)):
        raise unsupported(f"{bits}-bit {'float' if tag == _FLOAT else 'PCM'}")

    length = len(body) // (channels * width)
    check_length(length, rate)
    frames = body[: length * channels * width]
    if tag == _FLOAT:
        return Sample(rate, channels, 4, _from_floats(frames, _FLOAT_CODES[width]))
    return Sample(rate, channels, width, frames.translate(FLIP_SIGN) if width == 1 else frames)


def write_wav(sample: Sample) -> bytes:
    """A plain PCM file with the very same levels, at the sample's own rate."""
    rate, channels, width, frames = sample
    frame_size = channels * width
    header = _FORMAT.pack(_PCM, channels, rate, rate * frame_size, frame_size, 8 * width)
    body = frames.translate(FLIP_SIGN) if width == 1 else frames
    return _chunk(b"RIFF", b"WAVE" + _chunk(b"fmt ", header) + _chunk(b"data", body))


def _chunk(name: bytes, data: bytes) -> bytes:
    return _CHUNK.pack(name, len(data)) + data + bytes(len(data) % 2)


def _chunks(data: bytes) -> dict[bytes, bytes]:
    """Of two with the same name, the first."""
    chunks: dict[bytes, bytes] = {}
    at = _RIFF_HEADER
    for _ in range(_MAX_CHUNKS):
        if at + _CHUNK.size > len(data):
            break
        (name, size), start = _CHUNK.unpack_from(data, at), at + _CHUNK.size
        if name == b"data" and not size:  # A program that wrote to a pipe could not fill it in.
            size = len(data) - start
        chunks.setdefault(name, data[start : start + size])
        at = start + size
        if size % 2 and not data[at : at + 1].isalpha():  # Some programs forget the pad byte.
            at += 1
    return chunks


def _from_floats(frames: bytes, code: str) -> bytes:
    levels = bytearray()
    for (value,) in struct.iter_unpack(f"<{code}", frames):
        level = 0 if math.isnan(value) else int(max(-_FULL, min(value * _FULL, _FULL - 1)))
        levels += level.to_bytes(4, "little", signed=True)
    return bytes(levels)
