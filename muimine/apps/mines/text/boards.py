"""The four fields that have keys of their own in the text game."""

from functools import cache

from muimine.content import paths
from muimine.content.levels import read_levels
from muimine.mines.level import Level


@cache
def key_boards() -> list[Level]:
    """Those of the keys n, N, m and M."""
    return read_levels(paths.shipped("scripts/levels") / "shell.lua")
