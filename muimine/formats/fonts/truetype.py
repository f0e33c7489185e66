"""TrueType and OpenType fonts, drawn in one bit by FreeType."""

import re
from collections.abc import Iterator, Mapping
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from muimine.errors import Problem
from muimine.formats.fonts.font import BitmapFont
from muimine.formats.fonts.glyph import BitmapGlyph
from muimine.formats.fonts.limits import MAX_REACH, check_height, damaged
from muimine.formats.fonts.truetype_cmap import CharacterMap, read_character_map
from muimine.i18n import tr

# A version, a count of tables and the first one's name; or else a collection and its version.
_START = re.compile(
    rb"(\x00\x01\x00\x00|OTTO|true)\x00[^\x00].{6}[ -~]{4}|ttcf\x00[\x01\x02]", re.S
)
_TALL_AND_DEEP = "ÄÉHbdgjpy"
_MARGIN = 2  # Hinting can put ink just outside the box that Pillow reports.


class _DrawnOnDemand(Mapping[str, BitmapGlyph]):
    """A Chinese font has tens of thousands of glyphs, of which a screen shows a few."""

    def __init__(self, face: ImageFont.FreeTypeFont, codes: Mapping[str, int]) -> None:
        self._face, self._codes = face, codes
        self._drawn: dict[str, BitmapGlyph] = {}

    def __getitem__(self, char: str) -> BitmapGlyph:
        if char not in self._drawn:
            self._drawn[char] = _draw(self._face, chr(self._codes[char]))
        return self._drawn[char]

    def __iter__(self) -> Iterator[str]:
        return iter(self._codes)

    def __len__(self) -> int:
        return len(self._codes)


def is_truetype(start: bytes) -> bool:
    return bool(_START.match(start))


def read_truetype(data: bytes, height: int) -> BitmapFont:
    """As large as it can be with its accents and descenders inside a line of `height` rows.

    The ascent and descent that a font declares are no guide: some leave half of the line empty.
    """
    check_height(height)
    characters = read_character_map(data)
    sample = [char for char in _TALL_AND_DEEP if char in characters.codes]
    sample = sample or list(characters.codes)[:64]
    opened = False
    for face in _faces(data, characters, height):
        opened = True
        glyphs = _DrawnOnDemand(face, characters.codes)
        inked = [glyphs[char] for char in sample if glyphs[char].rows]
        if not inked:
            break
        rise, drop = max(glyph.rise for glyph in inked), max(0, *(glyph.drop for glyph in inked))
        if rise + drop <= height:
            ascent = max(1, height - drop - (height - rise - drop) // 2)
            return BitmapFont(face.getname()[0] or "", height, ascent - 1, glyphs)
    if not opened and not _has_only_bitmaps(data):
        raise damaged()
    # i18n: {height} is a number, such as 14.
    raise Problem(tr("The font cannot be drawn {height} pixels high.", height=height))


def _has_only_bitmaps(data: bytes) -> bool:
    directory = data[:1024]
    return b"EBLC" in directory or b"CBLC" in directory


def _faces(data: bytes, characters: CharacterMap, height: int) -> Iterator[ImageFont.FreeTypeFont]:
    """From the largest that might fit downwards. A font of bitmaps has only some sizes."""
    for em in range(height, height // 3, -1):
        try:
            yield ImageFont.FreeTypeFont(
                BytesIO(data),
                em,
                encoding=characters.encoding,
                layout_engine=ImageFont.Layout.BASIC,
            )
        except OSError as error:
            if "size" not in str(error):
                return


def _draw(face: ImageFont.FreeTypeFont, char: str) -> BitmapGlyph:
    """A glyph that is damaged or past the limit is blank: by now it is too late to refuse."""
    try:
        advance = round(face.getlength(char, mode="1"))
        left, top, right, bottom = map(int, face.getbbox(char, mode="1", anchor="ls"))
        if max(abs(advance), -left, -top, right - left, bottom - top, bottom) > MAX_REACH:
            return BitmapGlyph(0)
        x, y = _MARGIN - left, _MARGIN - top
        mask = Image.new("1", (x + right + _MARGIN, y + bottom + _MARGIN))
        ImageDraw.Draw(mask).text((x, y), char, fill=255, font=face, anchor="ls")
    except (OSError, ValueError):
        return BitmapGlyph(0)
    return BitmapGlyph.from_mask(advance, -x, y, mask)
