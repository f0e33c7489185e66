"""Making a glyph's strokes thicker or thinner."""

from muimine.formats.fonts.glyph import BitmapGlyph


def emboldened(glyph: BitmapGlyph) -> BitmapGlyph:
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


def thinned(glyph: BitmapGlyph) -> BitmapGlyph:
    """Take a pixel from the right of each stroke that has two, and from the glyph's room if it can.

    The stroke that joins an Arabic letter to its neighbour on the right is left whole.
    """
    joins = int(glyph.right == glyph.advance)
    rows = [row & (row << 1 | joins | ~(row >> 1)) for row in glyph.rows]
    return BitmapGlyph.trimmed(glyph.advance - 1 + joins, glyph.left, glyph.rise, glyph.width, rows)
