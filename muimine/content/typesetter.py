"""Setting text in a font from a file, with our own glyphs for what it lacks."""

import unicodedata
from functools import cached_property, lru_cache

from PIL import Image

from muimine import i18n
from muimine.formats.fonts.accents import accented, bearer
from muimine.formats.fonts.font import BitmapFont
from muimine.formats.fonts.glyph import BitmapGlyph
from muimine.formats.fonts.weight import emboldened, thinned
from muimine.mui.theme import own_font
from muimine.mui.theme.font import in_joined_forms, in_visual_order
from muimine.text import cluster_bounds, columns, has_right_to_left, is_vietnamese

_OWN_RISE = own_font.BASELINE + 1
_OWN_DROP = own_font.HEIGHT - _OWN_RISE
_OWN_CAPITAL = 8
# The line is made to hold these. Rarer characters that stand out of it are moved or shrunk.
_EVERYDAY = [chr(code) for code in (*range(0x21, 0x7F), *range(0xC0, 0x100))]
_ALSO_VIETNAMESE = "ĂăĐđĨĩŨũ"  # Not in Latin-1, which is all that most Amiga fonts have.
_JOINED_BEH = "\ufe92"
_DEEP_ARABIC = "\ufe87\ufe9e\ufeca\ufef1\ufef2"


class Typesetter:
    """Sets lines of text. Neither an accent nor boldness changes a letter's width."""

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
        self.baseline = self._rise - 1
        self.advance = lru_cache(maxsize=4096)(self._advance)
        self._glyph = lru_cache(maxsize=4096)(self._make_glyph)
        self._line = lru_cache(maxsize=512)(self._set_line)

    def text_width(self, text: str) -> int:
        return sum(map(self.advance, in_joined_forms(text)))

    def text_mask(self, text: str, bold: bool = False) -> Image.Image:
        return self._line(in_visual_order(text), bold, i18n.language())

    def shows(self, char: str) -> bool:
        return self._native(char) is not None or own_font.shows(char)

    def borrows(self, char: str) -> bool:
        return self._native(char) is None and not own_font.covers(char)

    def _set_line(self, shown: str, bold: bool, language: str) -> Image.Image:
        """Ink that reaches back past the start moves the line to the right by just that much."""
        placed, pen, start, end = [], 0, 0, 0
        for cluster in (shown[slice(*bounds)] for bounds in cluster_bounds(shown)):
            glyph, mask = self._glyph(cluster, bold, language)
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
        if self._is_thinned(char):
            return self._stand_in(char, False, "").advance
        return self._zoom * own_font.text_width(char)

    def _native(self, char: str) -> BitmapGlyph | None:
        """The font's own glyph, if it is of use: many fonts leave blanks for what they lack."""
        glyph = self._font.glyphs.get(char)
        if unicodedata.category(char) == "Zs":
            glyph = glyph or (self._font.glyphs.get(" ") if columns(char) == 1 else None)
            return BitmapGlyph(glyph.advance) if glyph and glyph.advance > 0 else None
        if glyph and glyph.rows and glyph.advance > 0:
            return glyph
        if is_vietnamese(char) or char in _ALSO_VIETNAMESE:
            from muimine.formats.fonts.vietnamese import composed

            return composed(char, self._native, self._rise, self._zoom)
        # Many fonts that can join Arabic leave it to the letter itself to be its isolated form.
        if unicodedata.decomposition(char).startswith("<isolated>") and self._native(_JOINED_BEH):
            letter = unicodedata.normalize("NFKC", char)
            return self._native(letter) if len(letter) == 1 else None
        return None

    def _make_glyph(
        self, cluster: str, bold: bool, language: str
    ) -> tuple[BitmapGlyph, Image.Image]:
        """For a character and its accents, centred in the room that the character has alone."""
        if glyph := self._native_cluster(cluster):
            glyph = emboldened(glyph) if bold else glyph
            if unicodedata.bidirectional(cluster[0]) == "AL":
                # Moved or shrunk singly, the letters would no longer meet.
                return glyph._replace(rise=glyph.rise + self._arabic_lift), glyph.mask()
        else:
            glyph = self._stand_in(cluster, bold, language)
        spare = self.advance(cluster[0]) - glyph.advance
        glyph = self._inside_line(glyph._replace(left=glyph.left + round(spare / 2)))
        return glyph, glyph.mask()

    def _stand_in(self, cluster: str, bold: bool, language: str) -> BitmapGlyph:
        """From our own font, or from the system's, to suit this one in size and weight."""
        zoom, advance = self._zoom, own_font.text_width(cluster)
        if zoom > 1 and columns(cluster[0]) == 2:
            from muimine.mui.theme import font_fallback

            size, rise = (zoom * advance, zoom * own_font.HEIGHT), zoom * _OWN_RISE
            if mask := font_fallback.draw(cluster[0], size, rise - 1, language):
                return BitmapGlyph.from_mask(zoom * advance, 0, rise, mask)
        if not self._is_thinned(cluster[0]):
            return self._enlarged(own_font.text_mask(cluster, bold), advance)
        thin = thinned(self._enlarged(own_font.text_mask(cluster), advance))
        return emboldened(thin) if bold else thin

    def _is_thinned(self, char: str) -> bool:
        """Whole sentences of our Hebrew and Arabic would look bold in a font with thin stems."""
        if self._zoom > 1 or not has_right_to_left(char) or not own_font.covers(char):
            return False
        stem = self._native("H")
        return stem is not None and any(row.bit_count() == 2 for row in stem.rows)

    @cached_property
    def _arabic_lift(self) -> int:
        """Arabic reaches further down than Latin, for which the line was made."""
        drops = (glyph.drop for char in _DEEP_ARABIC if (glyph := self._native(char)))
        alef = self._native("\N{ARABIC LETTER ALEF WITH HAMZA ABOVE}") or BitmapGlyph(0)
        return max(0, min(max(drops, default=0) - self._drop, self._rise - alef.rise))

    def _native_cluster(self, cluster: str) -> BitmapGlyph | None:
        letter, marks = cluster[0], cluster[1:]
        if not marks:
            return self._native(letter) if columns(letter) else None
        composed = unicodedata.normalize("NFC", cluster)
        if len(composed) == 1 and (glyph := self._native(composed)):
            return glyph
        glyph = self._native(bearer(letter, marks[0])) or self._native(letter)
        # As in our own font, Hebrew and Arabic can do without their vowels.
        for mark in filter(unicodedata.combining, "" if has_right_to_left(letter) else marks):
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
