"""Tables as lines of text."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from muimine.errors import printable
from muimine.text import columns, pad, wrap


def narrow_table_lines(rows: Sequence[Sequence[object]]) -> list[str]:
    """As `table_lines`, but the headings in the first row wrap, to spare an 80-column screen."""
    headings, *body = rows
    stacks = []
    for heading, *entries in zip(map(str, headings), *body, strict=True):
        width = max(columns(str(text)) for text in (*heading.split(" "), *entries))
        stacks.append(wrap(heading, width)[::-1])
    return table_lines([*reversed(list(zip_longest(*stacks, fillvalue=""))), *body])


def table_lines(rows: Sequence[Sequence[object]]) -> list[str]:
    """Columns are as wide as their widest entry."""
    texts = [[printable(str(item)) for item in row] for row in rows]
    widths = [max(map(columns, column)) for column in zip(*texts, strict=True)]
    return ["  ".join(map(pad, row, widths)).rstrip() for row in texts]
