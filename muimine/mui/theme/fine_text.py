"""Text whose Japanese, Chinese and Korean characters are drawn at the monitor's own resolution.

A dense character has more strokes than twelve rows can keep apart, so enlarging it shows a blot.
"""

import unicodedata
from functools import lru_cache
from itertools import groupby

from PIL import Image

from muimine.mui.resizing import enlarged
from muimine.mui.theme import font_fallback
from muimine.mui.theme.font import Font
from muimine.text import cluster_bounds, columns


@lru_cache(maxsize=256)
def fine_mask(font: Font, text: str, bold: bool, scale: int, language: str) -> Image.Image:
    """As `font.text_mask`, but in pixels. The text must run from left to right."""
    text = unicodedata.normalize("NFC", text)
    clusters = (text[start:end] for start, end in cluster_bounds(text))
    # Slanted or bold letters may reach past the end.
    line = Image.new("1", (scale * (font.text_width(text) + font.width), scale * font.height))
    x = 0
    for is_wide, run in groupby(clusters, lambda cluster: columns(cluster[0]) == 2):
        for piece in run if is_wide else ["".join(run)]:
            fine = _fine_glyph(font, piece, scale, language) if is_wide else None
            mask = fine or enlarged(font.text_mask(piece, bold), scale)
            for smear in range(1 + scale // 2 if fine and bold else 1):
                line.paste(255, (x + smear, 0), mask)
            x += scale * font.text_width(piece)
    return line


@lru_cache(maxsize=2048)
def _fine_glyph(font: Font, cluster: str, scale: int, language: str) -> Image.Image | None:
    if not font.borrows(cluster[0]):
        return None
    size = font.text_width(cluster), font.height
    return font_fallback.draw(cluster[0], size, font.baseline, language, scale)
