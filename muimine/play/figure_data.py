"""A game's finer figures for other programs, under the keys that `replay` and `stats` share."""

from __future__ import annotations

from muimine.mines.details import Details
from muimine.mines.metrics import Figures

DETAIL_KEYS = (
    "estimated_seconds", "openings", "islands", "zini", "left", "right", "chords", "no_flags",
    "correctness", "throughput",
)  # fmt: skip


def details_data(figures: Figures, details: Details | None, places: int) -> dict[str, object]:
    """What is not known is None. Ratios are rounded to so many `places`."""
    values: list[object] = [figures.estimated_ms and figures.estimated_ms / 1000]
    if details:
        values += details.openings, details.islands, details.zini or None
        values += details.left_clicks, details.right_clicks, details.chords, details.no_flags
        ratios = details.correctness, details.throughput(figures)
        values += (ratio and round(ratio, places) for ratio in ratios)
    return dict.fromkeys(DETAIL_KEYS) | dict(zip(DETAIL_KEYS, values, strict=False))
