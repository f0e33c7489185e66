"""Fonts for tests, written without any of the code that reads them."""

import struct

from PIL import ImageFont

SHAPES = {"A": ".#. #.# ### #.# ...", "B": "##.. ###. #..# ###. ...#", "C": "## #. #. ## .."}
DEFAULT_SHAPE = "# # # # #"
TRUETYPE = ImageFont.load_default(10).font_bytes  # The one inside Pillow.


def size_file(shapes=SHAPES, kerns=None, spaces=None, width=6, colour=False):
    """An Amiga font whose baseline is its last row but one. Gaps in its range are left blank."""
    first, last = min(map(ord, shapes)), max(map(ord, shapes))
    height = len(next(iter(shapes.values())).split())
    drawn = [
        shapes[chr(n)].split() if chr(n) in shapes else [""] * height
        for n in range(first, last + 1)
    ]
    drawn.append(["#"] * height)
    rows = [
        "".join(parts).replace("#", "1").replace(".", "0") for parts in zip(*drawn, strict=True)
    ]
    stride = (len(rows[0]) + 15) // 16 * 2
    strip = b"".join(int(row.ljust(8 * stride, "0"), 2).to_bytes(stride) for row in rows)
    widths = [len(glyph[0]) for glyph in drawn]
    places = b"".join(struct.pack(">HH", sum(widths[:n]), each) for n, each in enumerate(widths))
    tail, start = b"", 160

    def add(data):
        nonlocal tail
        tail += data
        return start + len(tail) - len(data) if data else 0

    at, blank = add(strip), add(bytes(len(strip)))
    tables = [
        add(places),
        *(add(struct.pack(f">{len(t)}h", *t)) if t else 0 for t in (spaces, kerns)),
    ]
    measures = height, 0x40 * colour, 0, width, height - 2, 1, 0, first, last
    font = struct.pack(">HBBHHHHBBIHIII", *measures, blank if colour else at, stride, *tables)
    planes = struct.pack(">2xB9x8I", 2, blank, at, *[0] * 6)
    head = bytes(18) + b"\x0f\x80" + bytes(6) + b"Tiny.font".ljust(52, b"\0") + font + planes
    return b"\0\0\x03\xf3".ljust(32, b"\0") + head.ljust(start, b"\0") + tail


def contents_file(sizes, kind=b"\x0f\x00"):
    """`sizes` has the height for each path."""
    entries = (struct.pack(">256sH2x", path.encode(), height) for path, height in sizes.items())
    return kind + len(sizes).to_bytes(2) + b"".join(entries)


def blocks(height, letters="ABC"):
    """An Amiga font of solid letters."""
    return size_file(dict.fromkeys(letters, " ".join(["####"] * height)))


def bdf(code=65, charset="ISO8859-1", ascent=4):
    """A font with one character, shaped as the A of `SHAPES`."""
    registry, encoding = charset.rsplit("-", 1)
    return f"""STARTFONT 2.1
COMMENT STARTCHAR is only a word here
FONT Tiny
SIZE 5 72 72
FONTBOUNDINGBOX 3 5 0 -1
STARTPROPERTIES 4
FONT_ASCENT {ascent}
FONT_DESCENT 1
CHARSET_REGISTRY "{registry}"
CHARSET_ENCODING "{encoding}"
ENDPROPERTIES
CHARS 1
STARTCHAR A
ENCODING {code}
DWIDTH 5 0
BBX 3 4 1 0
BITMAP
40
A0
E0
A0
ENDCHAR
ENDFONT
"""


def shape(mask):
    """The ink of a one-bit image, written as in `SHAPES`."""
    ink = mask.crop(mask.getbbox())
    marks = "".join("#" if level else "." for level in ink.convert("L").tobytes())
    return " ".join(marks[at : at + ink.width] for at in range(0, len(marks), ink.width))
