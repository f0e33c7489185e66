"""Our own bitmap font, with the 2-pixel stems of the Amiga's Topaz.

    image.paste(pen, (x, y), text_mask("Game"))

Latin, Greek and Cyrillic have a fixed pitch, and their pixels are in own_font.txt. Vietnamese, and
Hebrew and Arabic, have files of their own, which are read only when one of their letters is met.
Any other character comes from an installed font if one has it, and otherwise shows as a box.
"""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from muimine import i18n
from muimine.mui.theme.bands import Bands, read_bands
from muimine.mui.theme.font import Font, in_joined_forms, in_visual_order
from muimine.text import cluster_bounds, columns, has_right_to_left, is_vietnamese

WIDTH = 8
WIDE = 12
"""The room of a Japanese, Chinese or Korean character, whichever font it comes from."""
HEIGHT = 13
BASELINE = 10  # the last row of a capital

_BOX = "□"
_ABOVE = 230  # Unicode's combining class for a mark over its letter
_DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı"}
_VOWELS_BELOW = "\N{ARABIC KASRA}\N{ARABIC KASRATAN}"


class _Glyph(NamedTuple):
    width: int
    """With the gap on its right."""
    rows: tuple[int, ...] = (0,) * HEIGHT
    """Each has its highest bit on the left."""

    @property
    def top(self) -> int:
        return next((y for y, row in enumerate(self.rows) if row), HEIGHT)

    @property
    def bottom(self) -> int:
        """The first clear row below the ink."""
        return HEIGHT - self._replace(rows=self.rows[::-1]).top

    def overlaid(self, mark: "_Glyph", down: int) -> "_Glyph":
        """With `mark` in the middle, `down` rows lower than it is drawn."""
        rows, shift = list(self.rows), (self.width - mark.width + 1) // 2
        for y in range(mark.top, mark.bottom):
            rows[y + down] |= mark.rows[y] << shift
        return self._replace(rows=tuple(rows))


def text_width(text: str) -> int:
    """The width of `text` in pixels, bold or not."""
    if text.isascii():
        return WIDTH * len(text)
    return sum(map(_advance, in_joined_forms(unicodedata.normalize("NFC", text))))


def text_mask(text: str, bold: bool = False) -> Image.Image:
    """One line of text as a mode "1" image, set where the ink goes. It is shared: only read it."""
    return _mask(in_visual_order(unicodedata.normalize("NFC", text)), bold, i18n.language())


def covers(char: str) -> bool:
    """Whether our own font has `char`, so that it looks the same on every computer."""
    return _own_glyph(in_joined_forms(unicodedata.normalize("NFC", char))) is not None


def shows(char: str) -> bool:
    return covers(char) or not columns(char) or _borrowed(char, i18n.language()) is not None


OWN_FONT = Font(
    WIDTH, HEIGHT, BASELINE, text_width, text_mask, shows, lambda char: not covers(char)
)


def accent_mask(mark: str) -> Image.Image | None:
    """A combining mark by itself, placed as for a small letter; None if we have not drawn it."""
    glyph = _own_glyph("◌" + mark)
    return _image([glyph]) if glyph else None


@lru_cache(maxsize=512)
def _mask(shown: str, bold: bool, language: str) -> Image.Image:
    return _image(
        [_glyph(shown[start:end], bold, language) for start, end in cluster_bounds(shown)]
    )


def _image(glyphs: list[_Glyph]) -> Image.Image:
    width, lines = sum(glyph.width for glyph in glyphs), [0] * HEIGHT
    for advance, rows in glyphs:
        lines = [line << advance | row for line, row in zip(lines, rows, strict=True)]
    packed = b"".join([(line << -width % 8).to_bytes((width + 7) // 8) for line in lines])
    return Image.frombytes("1", (width, HEIGHT), packed)


@lru_cache(maxsize=4096)
def _advance(char: str) -> int:
    if has_right_to_left(char) and columns(char) and (glyph := _own_glyph(char)):
        return glyph.width
    return (0, WIDTH, WIDE)[columns(char)]


@lru_cache(maxsize=4096)
def _glyph(cluster: str, bold: bool, language: str) -> _Glyph:
    """For a character and the marks after it. Japanese and Chinese shape some of theirs apart."""
    char = cluster[0]
    if not columns(char):
        return _Glyph(0)
    if not (glyph := _own_glyph(char)):
        # Borrowed glyphs are never bold: their strokes are too close together to thicken.
        return _borrowed(char, language) or _box(_advance(char))
    glyph = _embolden(glyph) if bold else glyph
    # Shadda sorts after the vowels, but is written nearest to the letter.
    for mark in sorted(filter(has_right_to_left, cluster[1:]), reverse=True):
        glyph = _with_vowel(glyph, mark)
    return glyph


def _own_glyph(char: str) -> _Glyph | None:
    """`char` as it is drawn, or as its alias, or put together from a letter and its accent."""
    bands = _bands_for(char)
    if char in bands.places:
        rows = bands.drawing(char)
        gap = "" if has_right_to_left(char) else "."
        bits = ((row + gap).replace(".", "0").replace("#", "1") for row in rows)
        return _Glyph(len(rows[0] + gap), tuple([int(row, 2) for row in bits]))
    if char in bands.aliases:
        return _own_glyph(bands.aliases[char])
    parts = unicodedata.normalize("NFD", char)
    if len(parts) != 2 or parts == char or not unicodedata.combining(parts[1]):
        return None
    letter, mark = parts[0], parts[1]
    above = unicodedata.combining(mark) == _ABOVE
    base, accent = (
        _own_glyph(_DOTLESS.get(letter, letter) if above else letter),
        _own_glyph("◌" + mark),
    )
    if base is None or accent is None:
        return None
    small = _own_glyph("x") or base
    return base.overlaid(accent, -max(0, min(small.top - base.top, accent.top)) if above else 0)


def _bands_for(char: str) -> Bands:
    if has_right_to_left(char):
        return read_bands("own_font_right_to_left.txt")
    return read_bands("own_font_vietnamese.txt" if is_vietnamese(char) else "own_font.txt")


def _with_vowel(letter: _Glyph, mark: str) -> _Glyph:
    """Arabic is read without its vowels, so one that has no room is better left out."""
    vowel = _own_glyph(mark)
    if vowel is None or vowel.width > letter.width:
        return letter
    down = letter.bottom + 1 if mark in _VOWELS_BELOW else letter.top - 1 - vowel.bottom
    return letter.overlaid(vowel, down) if 0 <= down <= HEIGHT - vowel.bottom else letter


def _embolden(glyph: _Glyph) -> _Glyph:
    """Smear one pixel to the right, as the Amiga does, but never close a gap."""
    return glyph._replace(rows=tuple([row | (row >> 1 & ~(row << 1) & ~1) for row in glyph.rows]))


@lru_cache(maxsize=256)
def _borrowed(char: str, language: str) -> _Glyph | None:
    width = _advance(char)
    if unicodedata.category(char) == "Zs":
        return _Glyph(width)
    if not char.isprintable():
        return None
    from muimine.mui.theme import font_fallback

    image = font_fallback.draw(char, (width, HEIGHT), BASELINE, language)
    if image is None:
        return None
    data, stride = image.tobytes(), (width + 7) // 8
    rows = (data[at : at + stride] for at in range(0, len(data), stride))
    return _Glyph(width, tuple(int.from_bytes(row) >> -width % 8 for row in rows))


def _box(width: int) -> _Glyph:
    box = _own_glyph(_BOX)
    return _Glyph(width).overlaid(box, 0) if box else _Glyph(width)
