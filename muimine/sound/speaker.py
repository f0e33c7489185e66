"""What the program needs from the host in order to be heard."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from muimine.formats.sounds.sample import Sample


class Speaker:
    """Plays effects and music. By itself it is silent; the host provides a real one."""

    def set_volume(self, share: float) -> None:
        """From 0 to 1. It begins at 0, where it holds neither a device nor a process."""

    def use_effects(self, samples: Mapping[str, Sample]) -> None:
        """From now on play these, by name, and our own effects for all other names."""

    def play(self, name: str) -> None:
        """Start an effect, without waiting for anything."""

    def set_music(self, compose: Callable[[], Sample] | None) -> None:
        """Play a tune over and over or, with None, end it.

        `compose` is a function at the top of a module, and returns 16-bit stereo.
        """
