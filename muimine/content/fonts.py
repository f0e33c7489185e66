"""Fonts from files: opening one, and setting text in it with our own glyphs for what it lacks."""

import unicodedata
from functools import lru_cache, partial
from math import ceil
from pathlib import Path
from string import digits

from PIL import Image

from muimine.content import paths
from muimine.content.files import read_limited
from muimine.errors import blaming
from muimine.formats.fonts.accents import accented, bearer
from muimine.formats.fonts.font import BitmapFont
from muimine.formats.fonts.glyph import BitmapGlyph
from muimine.formats.fonts.limits import MAX_FONT_BYTES
from muimine.formats.fonts.reading import read_font
from muimine.formats.text import decode_name
from muimine.mui.theme import own_font
from muimine.mui.theme.font import Font
from muimine.text import columns

_OWN_RISE = own_font.BASELINE + 1
_OWN_DROP = own_font.HEIGHT - _OWN_RISE
_OWN_CAPITAL = 8
_LARGEST = 40  # With a larger line, Preferences would not fit a laptop, and could not undo it.
# The line is made to hold these. Rarer characters that stand out of it are moved or shrunk.
_EVERYDAY = [chr(code) for code in (*range(0x21, 0x7F), *range(0xC0, 0x100))]


def load_font(path: Path, size: int | None = None) -> BitmapFont:
    with blaming(path):
        data = read_limited(path, MAX_FONT_BYTES)
        font = read_font(data, partial(_read_below, path.parent), size)
    return font._replace(name=font.name or decode_name(path.stem))


def screen_font(font: BitmapFont) -> Font:
    """`font` for a theme. Its line is never lower than our own font's, whose glyphs it may need."""
    setter = _Typesetter(font)
    digit = max(1, *map(setter.advance, digits))
    whole = Font(digit, setter.height, setter.text_width, setter.text_mask)
    times = ceil(max(whole.height, digit) / _LARGEST)
    shown = _shrunk(whole, times) if times > 1 else whole
    return shown._replace(text_mask=lru_cache(maxsize=512)(shown.text_mask))


def _shrunk(font: Font, times: int) -> Font:
    def text_mask(text: str, bold: bool) -> Image.Image:
        mask = font.text_mask(text, bold)
        grey = mask.convert("L").reduce(times) if mask.width else Image.new("L", (0, height))
        return grey.point([0] * 96 + [255] * 160, "1")

    width, height = ceil(font.width / times), ceil(font.height / times)
    return Font(width, height, lambda text: ceil(font.text_width(text) / times), text_mask)


def _read_below(folder: Path, relative: str) -> bytes | None:
    """Each step must be listed by its folder, so no path leads upwards."""
    places = [folder]
    for name in relative.casefold().split("/"):
        entries = (entry for place in places for entry in paths.entries(place))
        places = [entry for entry in entries if decode_name(entry.name).casefold() == name]
    return next((read_limited(file, MAX_FONT_BYTES) for file in places if file.is_file()), None)


class _Typesetter:
    """Sets lines of text. Neither a neighbour, an accent nor boldness changes a letter's width."""

    def __init__(self, font: BitmapFont) -> None:
        self._font = font
        capital = font.glyphs.get("H", BitmapGlyph(0)).rise
        # Only whole multiples keep our strokes even. They may be a little too large, but not much.
        self._zoom = max(
            1, min((capital + 2) // _OWN_CAPITAL, (font.height + 3) // own_font.HEIGHT)
        )
        everyday = [glyph for char in _EVERYDAY if (glyph := font.glyphs.get(char))]
        rises = [min(glyph.rise, 2 * font.height) for glyph in everyday]
        drops = [min(glyph.drop, font.height) for glyph in everyday]
        self._rise = max(font.baseline + 1, self._zoom * _OWN_RISE, *rises)
        self._drop = max(font.height - font.baseline - 1, self._zoom * _OWN_DROP, *drops)
        self.height = self._rise + self._drop
        self.advance = lru_cache(maxsize=4096)(self._advance)
        self._glyph = lru_cache(maxsize=4096)(self._make_glyph)

    def text_width(self, text: str) -> int:
        return sum(map(self.advance, text))

    def text_mask(self, text: str, bold: bool = False) -> Image.Image:
        """Ink that reaches back past the start moves the line to the right by just that much."""
        placed, pen, start, end = [], 0, 0, 0
        for cluster in _clusters(text):
            glyph, mask = self._glyph(cluster, bold)
            placed.append((mask, pen + glyph.left, self._rise - glyph.rise))
            start, end = min(start, pen + glyph.left), max(end, pen + glyph.right)
            pen += self.advance(cluster[0])
        line = Image.new("1", (max(pen, end) - start, self.height))
        for mask, x, y in placed:
            line.paste(255, (x - start, y), mask)
        return line

    def _advance(self, char: str) -> int:
        if not columns(char):
            return 0
        if glyph := self._native(char):
            return glyph.advance
        return self._zoom * own_font.text_width(char)

    def _native(self, char: str) -> BitmapGlyph | None:
        """The font's own glyph, if it is of use: many fonts leave blanks for what they lack."""
        glyph = self._font.glyphs.get(char)
        if unicodedata.category(char) == "Zs":
            glyph = glyph or (self._font.glyphs.get(" ") if columns(char) == 1 else None)
            return BitmapGlyph(glyph.advance) if glyph and glyph.advance > 0 else None
        return glyph if glyph and glyph.rows and glyph.advance > 0 else None

    def _make_glyph(self, cluster: str, bold: bool) -> tuple[BitmapGlyph, Image.Image]:
        """For a character and its accents, centred in the room that the character has alone."""
        if glyph := self._native_cluster(cluster):
            glyph = _emboldened(glyph) if bold else glyph
        else:
            glyph = self._enlarged(own_font.text_mask(cluster, bold), own_font.text_width(cluster))
        spare = self.advance(cluster[0]) - glyph.advance
        glyph = self._inside_line(glyph._replace(left=glyph.left + round(spare / 2)))
        return glyph, glyph.mask()

    def _native_cluster(self, cluster: str) -> BitmapGlyph | None:
        letter, marks = cluster[0], cluster[1:]
        if not marks:
            return self._native(letter) if columns(letter) else None
        composed = unicodedata.normalize("NFC", cluster)
        if len(composed) == 1 and (glyph := self._native(composed)):
            return glyph
        glyph = self._native(bearer(letter, marks[0])) or self._native(letter)
        for mark in filter(unicodedata.combining, marks):
            if glyph and (accent := self._accent(mark)):
                glyph = accented(glyph, mark, accent, self._rise)
        return glyph

    def _accent(self, mark: str) -> BitmapGlyph | None:
        if (glyph := self._font.glyphs.get(mark)) and glyph.rows:
            return glyph
        mask = own_font.accent_mask(mark)
        return self._enlarged(mask, 0) if mask else None

    def _enlarged(self, mask: Image.Image, advance: int) -> BitmapGlyph:
        """A glyph of our own font, at the size that suits this one."""
        zoom = self._zoom
        if mask.width:
            mask = mask.resize((zoom * mask.width, zoom * mask.height))
        return BitmapGlyph.from_mask(zoom * advance, 0, zoom * _OWN_RISE, mask)

    def _inside_line(self, glyph: BitmapGlyph) -> BitmapGlyph:
        if len(glyph.rows) > self.height:
            grey = (
                glyph.mask().convert("L").resize((glyph.width, self.height), Image.Resampling.BOX)
            )
            mask = grey.point([0] + [255] * 255, "1")
            return BitmapGlyph.from_mask(glyph.advance, glyph.left, self._rise, mask)
        return glyph._replace(rise=max(len(glyph.rows) - self._drop, min(glyph.rise, self._rise)))


def _clusters(text: str) -> list[str]:
    """Each character with those after it that take no room, such as its accents."""
    clusters: list[str] = []
    for char in text:
        if clusters and not columns(char):
            clusters[-1] += char
        else:
            clusters.append(char)
    return clusters


def _emboldened(glyph: BitmapGlyph) -> BitmapGlyph:
    """Thicken each stroke by a pixel, but close no gap, either inside a letter or after it.

    A stroke grows to the right, as on the Amiga. A thin one with no room there grows to the left.
    """
    is_spaced = glyph.right + 1 < glyph.advance
    allowed = -1 if is_spaced or glyph.width == 1 else ~1
    rows = []
    for narrow in glyph.rows:
        row = narrow << 1
        row |= row >> 1 & ~(row << 1) & allowed
        thin = row & ~(row << 1) & ~(row >> 1)
        rows.append((row | thin << 1 & ~(row >> 1)) & (2 << glyph.width) - 1)
    return BitmapGlyph.trimmed(glyph.advance, glyph.left, glyph.rise, glyph.width + 1, rows)
