"""Putting an accent on a letter."""

import unicodedata

from muimine.formats.fonts.glyph import BitmapGlyph

_ABOVE = 230  # Unicode's combining class for a mark over its letter
_OGONEK = "\u0328"
_DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı"}


def bearer(letter: str, mark: str) -> str:
    """The form of `letter` that takes `mark`: an i gives up its dot."""
    return _DOTLESS.get(letter, letter) if unicodedata.combining(mark) == _ABOVE else letter


def accented(letter: BitmapGlyph, mark: str, accent: BitmapGlyph, ceiling: int) -> BitmapGlyph:
    """`letter` with `accent`, which is the glyph of `mark` and rises no higher than `ceiling`."""
    spare = letter.width - accent.width
    left = letter.left + (spare if mark == _OGONEK else (spare + 1) // 2)
    rise = accent.rise
    if unicodedata.combining(mark) == _ABOVE:
        rise = min(letter.rise + 1 + len(accent.rows), ceiling)
    return letter.overlaid(accent._replace(left=left, rise=rise))
