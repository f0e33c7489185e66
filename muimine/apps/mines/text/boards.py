"""The four fields that have keys of their own in the text game."""

from muimine.content.levels import terminal_levels
from muimine.mines.level import Level


def key_boards() -> list[Level]:
    """Those of the keys n, N, m and M."""
    return terminal_levels()
