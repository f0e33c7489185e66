"""What the game tells the process that plays its sound. Orders go down a pipe, pickled."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from muimine.formats.sounds.sample import Sample

NO_DEVICE = 3
"""The player's exit status when there is nothing to play on."""


class Volume(NamedTuple):
    """An order to play everything at this share of the full volume, from 0 to 1."""

    share: float


class Effects(NamedTuple):
    """An order to play these samples, by name, in place of our own effects."""

    samples: dict[str, Sample]


class Tune(NamedTuple):
    """An order to loop the sample that a function returns or, with None, to end the music."""

    compose: Callable[[], Sample] | None


class Cue(NamedTuple):
    """An order to play one effect."""

    name: str
    given: float
    """By `time.monotonic`, which all of a machine's processes share."""


Order: TypeAlias = Volume | Effects | Tune | Cue
