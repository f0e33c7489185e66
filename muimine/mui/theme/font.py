"""What a theme needs of a font."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from muimine import text as fitting


class Font(NamedTuple):
    """The measures of a font, in units, and its letters as masks."""

    width: int
    """Of a digit. Room that is asked for in columns is counted in these."""
    height: int
    text_width: Callable[[str], int]
    text_mask: Callable[[str, bool], Image.Image]
    """One line of text, bold or not, as an image that is set where the ink goes."""

    @property
    def line(self) -> int:
        """From the top of one line of text to the top of the next."""
        return self.height + 1

    def wrap(self, text: str, width: int) -> list[str]:
        return fitting.wrap(text, width, self.text_width)

    def wrap_evenly(self, text: str, width: int) -> list[str]:
        return fitting.wrap_evenly(text, width, self.text_width)

    def shorten(self, text: str, width: int) -> str:
        return fitting.shorten(text, width, self.text_width)
