"""Which characters the glyphs of an Amiga font stand for.

The file does not say. It is Latin-1, unless the shapes themselves show it to be something else.
"""

from collections.abc import Mapping

from muimine.formats.catalogs.amiga_encodings import decode
from muimine.formats.fonts.glyph import BitmapGlyph

# Where each has the letters that look just like a Latin e and o, or E and o.
_TWINS = {
    "amiga-1251": {0xE5: "e", 0xEE: "o"},
    "koi8-r": {0xC5: "e", 0xCF: "o"},
    "iso8859-7": {0xC5: "E", 0xEF: "o"},
}
# Where each has ą and ę. In Latin-1 these places have nothing that hangs below the line.
_TAILED = {
    "amiga-pl": {0xE2: "a", 0xEB: "e"},
    "iso8859-2": {0xB1: "a", 0xEA: "e"},
}
_POLISH = "ĄĆĘŁŃŚŹŻąćęłńśźż"


def by_character(glyphs: Mapping[int, BitmapGlyph]) -> dict[str, BitmapGlyph]:
    encoding = _encoding(glyphs)
    named = {decode(bytes([code]), encoding): glyph for code, glyph in glyphs.items()}
    named.pop("\N{REPLACEMENT CHARACTER}", None)
    if encoding != "amiga-pl":
        return named
    # Some have each Polish letter a second time, where ISO 8859-2 puts it: ż in place of ¿.
    copies = {letter.encode("iso8859-2").decode("latin-1") for letter in _POLISH if letter in named}
    is_both = named.get("±") == named["ą"]
    return {char: glyph for char, glyph in named.items() if not (is_both and char in copies)}


def _encoding(glyphs: Mapping[int, BitmapGlyph]) -> str:
    for tells, holds in (_TWINS, _is_twin), (_TAILED, _is_tailed):
        for encoding, letters in tells.items():
            pairs = [(glyphs.get(code), glyphs.get(ord(plain))) for code, plain in letters.items()]
            if all(glyph and plain and holds(glyph, plain) for glyph, plain in pairs):
                return encoding
    return "iso8859-1"


def _is_twin(glyph: BitmapGlyph, plain: BitmapGlyph) -> bool:
    return bool(plain.rows) and glyph.rows == plain.rows


def _is_tailed(glyph: BitmapGlyph, plain: BitmapGlyph) -> bool:
    return glyph.rise == plain.rise and glyph.drop > plain.drop
