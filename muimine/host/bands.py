"""Cutting a large part of the canvas into pieces that are quicker to work on."""

from __future__ import annotations

from collections.abc import Iterator

from muimine.mui.geometry import Axis, Rect


def bands(part: Rect, pixels: int) -> Iterator[Rect]:
    """Whole rows from the top down, with about so many pixels in each band."""
    rows = max(1, pixels // part.width)
    return (part.band(Axis.DOWN, top, rows) & part for top in range(0, part.height, rows))
