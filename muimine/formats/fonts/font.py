"""A font as a value, whatever kind of file it came from."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from muimine.formats.fonts.glyph import BitmapGlyph


class BitmapFont(NamedTuple):
    """One size of one typeface, with a one-bit glyph for each character that it has."""

    name: str
    height: int
    """Of a line, in rows. A few glyphs may stand out above or below it."""
    baseline: int
    """The last row of a capital, counting from 0 at the top of the line."""
    glyphs: Mapping[str, BitmapGlyph]
    default: BitmapGlyph | None = None
    """What the font's maker would show for any other character."""
