"""The pixels and measures of one character."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from PIL import Image


class BitmapGlyph(NamedTuple):
    """One character's ink with no margin round it, placed from a pen that is on the baseline."""

    advance: int
    """How far the pen then moves."""
    left: int = 0
    """From the pen to the first column. It is negative if the ink reaches back."""
    rise: int = 0
    """How many rows there are down to the baseline, including it."""
    width: int = 0
    rows: tuple[int, ...] = ()
    """From the top. Each has `width` bits, of which the highest is the leftmost pixel."""

    @classmethod
    def trimmed(
        cls, advance: int, left: int, rise: int, width: int, rows: Sequence[int]
    ) -> BitmapGlyph:
        """From rows that may have a margin. Glyphs that draw alike are then equal."""
        columns = reduce(or_, rows, 0)
        if not columns:
            return cls(advance)
        inked = [y for y, row in enumerate(rows) if row]
        on_left = width - columns.bit_length()
        on_right = (columns & -columns).bit_length() - 1
        ink = tuple([row >> on_right for row in rows[inked[0] : inked[-1] + 1]])
        return cls(advance, left + on_left, rise - inked[0], width - on_left - on_right, ink)

    @classmethod
    def from_mask(cls, advance: int, left: int, rise: int, mask: Image.Image) -> BitmapGlyph:
        """From an image of mode "1"."""
        data, stride = mask.tobytes(), (mask.width + 7) // 8
        rows = [int.from_bytes(data[y * stride : (y + 1) * stride]) for y in range(mask.height)]
        return cls.trimmed(advance, left, rise, 8 * stride, rows)

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def drop(self) -> int:
        """How many rows there are below the baseline."""
        return len(self.rows) - self.rise

    def packed_rows(self) -> list[bytes]:
        """Each filled out on the right to whole bytes."""
        return [(row << -self.width % 8).to_bytes((self.width + 7) // 8) for row in self.rows]

    def mask(self) -> Image.Image:
        return Image.frombytes("1", (self.width, len(self.rows)), b"".join(self.packed_rows()))

    def overlaid(self, other: BitmapGlyph) -> BitmapGlyph:
        """With the ink of `other` as well."""
        left, right = min(self.left, other.left), max(self.right, other.right)
        rise = max(self.rise, other.rise)
        rows = [0] * (rise + max(self.drop, other.drop))
        for part in self, other:
            for y, row in enumerate(part.rows, rise - part.rise):
                rows[y] |= row << right - part.right
        return self.trimmed(self.advance, left, rise, right - left, rows)
