"""Right-to-left text that an editor shows in order, and fonts for a computer that has none."""

import struct
from typing import NamedTuple

from muimine.mui.core.window import Window
from muimine.mui.gadgets.groups import Column
from muimine.mui.theme import fine_text, font_fallback, own_font, system_fonts

_CAPITALS, _HEBREW = "ABCDEFGHIJKLMNOPQRSTUVW", "אבגדהוזחטיכלמנסעפצקרשתם"


def hebrew(text):
    """With each capital as a Hebrew letter."""
    return text.translate(str.maketrans(_CAPITALS, _HEBREW))


def seen(text):
    return text.translate(str.maketrans(_HEBREW, _CAPITALS))


class Speech(NamedTuple):
    """A translation with no file."""

    language: str
    right_to_left: bool = False
    texts: dict = {}  # noqa: RUF012

    def text(self, message, context):
        return self.texts.get(message)

    def plural(self, singular, n):
        return None


def show(hand, gadget):
    window = Window(hand.screen)
    window.set_content("Test", Column(gadget), gadget if gadget.focusable else None)
    window.open()
    hand.wait(0)
    return gadget


def forget_fonts():
    caches = own_font._mask, own_font._glyph, own_font._borrowed, system_fonts._listed
    for cached in (*caches, font_fallback._open, fine_text.fine_mask, fine_text._fine_glyph):
        cached.cache_clear()
    system_fonts._offered.clear()


def stand_in_system(monkeypatch, folder, platform="linux"):
    """A system whose only fonts are those put in the folder that is returned."""
    (fonts := folder / "Fonts").mkdir()
    monkeypatch.setenv("PATH", str(fonts))
    monkeypatch.setenv("WINDIR", str(folder))
    monkeypatch.setattr(system_fonts, "_MACOS_FOLDER", fonts)
    monkeypatch.setattr(system_fonts, "sys", type("System", (), {"platform": platform}))
    forget_fonts()
    return fonts


def bar_font(chars, *heights):
    """A TrueType collection. In each face, all of `chars` are a bar that many twelfths high."""
    start = 12 + 4 * len(heights)
    offsets, body = [], b""
    for height in heights:
        offsets.append(start + len(body))
        body += _face(sorted(set(map(ord, chars))), height, offsets[-1])
    return b"ttcf" + struct.pack(f">II{len(heights)}I", 0x10000, len(heights), *offsets) + body


def _face(codes, height, start):
    pack, top = struct.pack, round(100 * height)
    bar = pack(">5h2H4B8h", 1, 0, 0, 1100, top, 3, 0, 1, 1, 1, 1, 0, 0, 1100, 0, 0, top, 0, -top)
    groups = b"".join(pack(">3I", code, code, 1) for code in codes)
    tables = {
        b"cmap": pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(codes)) + groups,
        b"glyf": bar,
        b"head": pack(
            ">4I2H16x4h5H", 0x10000, 0, 0, 0x5F0F3CF5, 3, 1200, 0, 0, 1100, top, *[0] * 5
        ),
        b"hhea": pack(">I2h26xH", 0x10000, 1100, -100, 2),
        b"hmtx": pack(">4H", 1200, 0, 1200, 0),
        b"loca": pack(">3H", 0, 0, len(bar) // 2),
        b"maxp": pack(">I3H22x", 0x10000, 2, 4, 1),
    }
    directory, body = pack(">IH6x", 0x10000, len(tables)), b""
    for name, table in tables.items():
        directory += name + pack(">3I", 0, start + 12 + 16 * len(tables) + len(body), len(table))
        body += table + bytes(-len(table) % 4)
    return directory + body
