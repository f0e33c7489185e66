"""What the commands that print stored games share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from muimine.cli.usage import warn
from muimine.content.levels import load_levels
from muimine.mines.level import Level, Size


def known_levels() -> list[Level]:
    """Levels only lend their names here, so a bad script is no reason to fail."""
    levels, problem = load_levels()
    if problem:
        warn(problem)
    return levels


def in_menu_order(sizes: Iterable[Size], levels: Sequence[Level]) -> list[Size]:
    """Each size once. Those with no name come last, in the order given."""
    places = {level.size: place for place, level in enumerate(levels)}
    return sorted(dict.fromkeys(sizes), key=lambda size: places.get(size, len(places)))
