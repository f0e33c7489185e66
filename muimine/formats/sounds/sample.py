"""A recorded sound, whichever format it came from, and the limits on one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from muimine.errors import Problem
from muimine.i18n import tr

MAX_SECONDS = 30
MIN_RATE, MAX_RATE = 1000, 192_000  # Windows plays no slower, and little faster.
FLIP_SIGN = bytes(level ^ 0x80 for level in range(256))
"""For `bytes.translate`: turns signed 8-bit levels into unsigned ones, and back."""


class Sample(NamedTuple):
    """A sound as a series of frames, each of which has a level for every channel."""

    rate: int
    """Frames a second."""
    channels: int
    width: int
    """Bytes in a level, from 1 to 4."""
    frames: bytes
    """Signed, little-endian levels, with the left channel's before the right's."""

    @property
    def length(self) -> int:
        """How many frames there are."""
        return len(self.frames) // (self.channels * self.width)

    @property
    def seconds(self) -> float:
        return self.length / self.rate


def interleave(lanes: Sequence[bytes]) -> bytes:
    """The first byte of each lane, then the second of each, and so on. Short ones end in zeros."""
    woven = bytearray(len(lanes) * max(map(len, lanes)))
    for number, lane in enumerate(lanes):
        woven[number : len(lane) * len(lanes) : len(lanes)] = lane
    return bytes(woven)


def check_length(length: int, rate: int) -> None:
    """Readers call this before they decode, so that a refusal is quick."""
    if not MIN_RATE <= rate <= MAX_RATE:
        # i18n: {least} and {most} are numbers of samples a second, such as 1000 and 192000.
        cause = tr(
            "The sound's rate must be from {least} to {most} Hz.", least=MIN_RATE, most=MAX_RATE
        )
        raise Problem(cause)
    if not length:
        raise damaged()
    if length > MAX_SECONDS * rate:
        # i18n: {limit} is 30.
        raise Problem(
            tr("The sound is longer than the limit of {limit} seconds.", limit=MAX_SECONDS)
        )


def damaged() -> Problem:
    return Problem(tr("The file is damaged or cut short."))


def unsupported(encoding: str) -> Problem:
    # i18n: {encoding} is a way of storing sound, such as MP3 or ADPCM.
    cause = tr("The sound is stored as {encoding}. Save it as a PCM WAV file.", encoding=encoding)
    return Problem(cause)
