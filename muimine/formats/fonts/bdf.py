"""Adobe's Bitmap Distribution Format: the fonts of X11, as text."""

import re
from collections.abc import Iterator
from types import MappingProxyType
from typing import TypeAlias

from muimine.formats.fonts.bdf_charsets import decoder
from muimine.formats.fonts.font import BitmapFont
from muimine.formats.fonts.glyph import BitmapGlyph
from muimine.formats.fonts.limits import check_count, check_height, check_reach, damaged
from muimine.formats.text import decode_text

_Fields: TypeAlias = dict[str, str]

_START = re.compile(r"\s*+(COMMENT.*+\s*+)*+STARTFONT")
_FIELD = re.compile(
    r"\n[ \t]*+(ENCODING|DWIDTH|BBX|FONT|FONTBOUNDINGBOX|FONT_ASCENT|FONT_DESCENT|FAMILY_NAME"
    r"|CHARSET_REGISTRY|CHARSET_ENCODING|DEFAULT_CHAR|BITS_PER_PIXEL)[ \t]+(.*)"
)
_STARTCHAR = re.compile(r"\n[ \t]*+STARTCHAR\b")
_BITMAP = re.compile(r"\n[ \t]*+BITMAP\b")
_COMMENT = re.compile(r"\n[ \t]*+COMMENT\b.*")

# BDF's default glyph must have a code. This is one that Unicode promises never to use.
_DEFAULT_CODE = 0xFFFE
_DOTS_PER_INCH = 72  # so that a point is a pixel


def is_bdf(start: bytes) -> bool:
    return bool(_START.match(decode_text(start)))


def read_bdf(data: bytes) -> BitmapFont:
    # A comment is emptied, not removed, so that the lines keep their numbers.
    text = _COMMENT.sub("\n", decode_text(data))
    check_count(text.count("STARTCHAR"))
    head, *blocks = _STARTCHAR.split(text)
    header = _fields(head)
    by_code = {}
    for index, block in enumerate(blocks):
        try:
            code, glyph = _read_glyph(block, header)
        except ValueError:
            before = sum(part.count("\n") + 1 for part in (head, *blocks[:index]))
            raise damaged(line=before + 1) from None
        if code >= 0:  # The rest have only names.
            by_code[code] = glyph
    if not by_code or "ENDFONT" not in blocks[-1]:
        raise damaged()
    try:
        return _font(header, by_code)
    except ValueError:
        raise damaged() from None


def _fields(text: str) -> _Fields:
    return dict(_FIELD.findall(text))


def _read_glyph(block: str, header: _Fields) -> tuple[int, BitmapGlyph]:
    """Its code and itself. Any fault is a ValueError."""
    head, bitmap = _BITMAP.split(block, maxsplit=1)
    fields = _fields(head)
    code, *_ = fields.get("ENCODING", "").split()
    box = fields.get("BBX") or header.get("FONTBOUNDINGBOX", "")
    width, height, left, bottom = map(int, box.split())
    advance, *_ = (fields.get("DWIDTH") or header.get("DWIDTH") or str(left + width)).split()
    check_reach(width, height, left, bottom, int(advance))
    lines = bitmap[: bitmap.index("ENDCHAR")].split(maxsplit=height)[:height] if width else []
    if min(width, height) < 0 or (width and len(lines) < height) or "-" in "".join(lines):
        raise ValueError
    # Rows are filled out on the right, by some programs to more than a whole byte.
    digits, filling = (width + 3) // 4, -width % 4
    rows = [int(line[:digits].ljust(digits, "0"), 16) >> filling for line in lines]
    return int(code), BitmapGlyph.trimmed(int(advance), left, bottom + height, width, rows)


def _font(header: _Fields, by_code: dict[int, BitmapGlyph]) -> BitmapFont:
    words = {key: value.strip().strip('"') for key, value in header.items()}
    if words.get("BITS_PER_PIXEL", "1") != "1":
        raise ValueError
    ascent = int(words.get("FONT_ASCENT") or max(glyph.rise for glyph in by_code.values()))
    descent = int(words.get("FONT_DESCENT") or max(glyph.drop for glyph in by_code.values()))
    ascent, descent = max(1, ascent), max(0, descent)
    check_height(ascent + descent)
    default = by_code.get(int(words.get("DEFAULT_CHAR") or -1))
    by_code.pop(_DEFAULT_CODE, None)
    decode = decoder(_charset(words))
    glyphs = {char: glyph for code, glyph in by_code.items() if (char := decode(code))}
    name = words.get("FAMILY_NAME", words.get("FONT", "")).replace('""', '"')
    return BitmapFont(name, ascent + descent, ascent - 1, MappingProxyType(glyphs), default)


def _charset(words: _Fields) -> str:
    if "CHARSET_REGISTRY" in words:
        return f"{words['CHARSET_REGISTRY']}-{words.get('CHARSET_ENCODING', '')}"
    return "-".join(words.get("FONT", "").split("-")[-2:])  # An X11 font's name ends with it.


def write_bdf(font: BitmapFont) -> bytes:
    """In Unicode, with the same advances and ink."""
    by_code = {ord(char): glyph for char, glyph in font.glyphs.items()}
    if font.default:
        by_code[_DEFAULT_CODE] = font.default
    lines = [*_header_lines(font, list(by_code.values()))]
    for code, glyph in sorted(by_code.items()):
        lines += _glyph_lines(code, glyph, font.height)
    return "\n".join([*lines, "ENDFONT", ""]).encode("ascii")


def _header_lines(font: BitmapFont, glyphs: list[BitmapGlyph]) -> Iterator[str]:
    family = " ".join(re.findall(r"[A-Za-z0-9]+", font.name[:64])) or "Unnamed"
    advances = [glyph.advance for glyph in glyphs] or [0]
    # In the order in which they make up the font's X11 name.
    naming: dict[str, str | int] = {
        "FOUNDRY": "Misc",
        "FAMILY_NAME": family,
        "WEIGHT_NAME": "Medium",
        "SLANT": "R",
        "SETWIDTH_NAME": "Normal",
        "ADD_STYLE_NAME": "",
        "PIXEL_SIZE": font.height,
        "POINT_SIZE": 10 * font.height,
        "RESOLUTION_X": _DOTS_PER_INCH,
        "RESOLUTION_Y": _DOTS_PER_INCH,
        "SPACING": "M" if len(set(advances)) == 1 else "P",
        "AVERAGE_WIDTH": 10 * sum(map(abs, advances)) // len(advances),
        "CHARSET_REGISTRY": "ISO10646",
        "CHARSET_ENCODING": "1",
    }
    ascent = font.baseline + 1
    properties = naming | {"FONT_ASCENT": ascent, "FONT_DESCENT": font.height - ascent}
    if font.default:
        properties["DEFAULT_CHAR"] = _DEFAULT_CODE
    yield "STARTFONT 2.1"
    yield "FONT " + "".join(f"-{value}" for value in naming.values())
    yield f"SIZE {font.height} {_DOTS_PER_INCH} {_DOTS_PER_INCH}"
    yield f"FONTBOUNDINGBOX {_bounding_box(glyphs or [BitmapGlyph(0)])}"
    yield f"STARTPROPERTIES {len(properties)}"
    for key, value in properties.items():
        yield f'{key} "{value}"' if isinstance(value, str) else f"{key} {value}"
    yield "ENDPROPERTIES"
    yield f"CHARS {len(glyphs)}"


def _glyph_lines(code: int, glyph: BitmapGlyph, size: int) -> Iterator[str]:
    yield f"STARTCHAR {'uni' if code <= 0xFFFF else 'u'}{code:04X}"
    yield f"ENCODING {code}"
    yield f"SWIDTH {round(1000 * glyph.advance / size)} 0"
    yield f"DWIDTH {glyph.advance} 0"
    yield f"BBX {_bounding_box([glyph])}"
    yield "BITMAP"
    yield from (row.hex().upper() for row in glyph.packed_rows())
    yield "ENDCHAR"


def _bounding_box(glyphs: list[BitmapGlyph]) -> str:
    left, right = min(glyph.left for glyph in glyphs), max(glyph.right for glyph in glyphs)
    rise, drop = max(glyph.rise for glyph in glyphs), max(glyph.drop for glyph in glyphs)
    return f"{right - left} {rise + drop} {left} {-drop}"
