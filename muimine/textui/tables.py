"""Tables as lines of text."""

from __future__ import annotations

from collections.abc import Sequence

from muimine.errors import printable
from muimine.text import columns, pad


def table_lines(rows: Sequence[Sequence[object]]) -> list[str]:
    """Columns are as wide as their widest entry."""
    texts = [[printable(str(item)) for item in row] for row in rows]
    widths = [max(map(columns, column)) for column in zip(*texts, strict=True)]
    return ["  ".join(map(pad, row, widths)).rstrip() for row in texts]
