"""A file that a skin names."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class SkinFile(NamedTuple):
    """A font, a sound or a picture that has been found, but not yet read."""

    file: Path
    """For messages: it may lead into an archive."""
    read: Callable[[], bytes]
    beside: Callable[[str], bytes | None] = lambda _: None
    """Reads another file by its path from this one's folder, whatever the letter case."""
