"""Trying out every variant of a pack, with only one picture in memory at a time."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path

from muimine import progress
from muimine.content.skins.library import Library
from muimine.content.skins.skin import Skin, to_keep
from muimine.content.skins.strips import MAX_PIXELS_AT_ONCE, Role, Strip
from muimine.errors import Problem
from muimine.formats.archives.archive import too_large_unpacked
from muimine.formats.pictures.picture import picture_size

_MEASURING = 0.2  # Of the gauge.


def own_faults(skins: Sequence[Skin]) -> list[Problem | None]:
    """For each skin, the first thing that is wrong with its script or with its own strips."""
    tester = _Tester(skins)

    def fault(skin: Skin) -> Problem | None:
        strips = progress.each(skin.strips.items())
        faults = (tester.fault(strip, role) for role, strip in strips)
        return next(filter(None, faults), skin.fault)

    with progress.part(_MEASURING, 1):
        return [fault(skin) for skin in progress.each(skins)]


def skin_problems(skins: Sequence[Skin], library: Library) -> list[Problem]:
    """All that the game would complain of with any of these skins, or with their bases."""
    tester, problems = _Tester(skins), []
    with progress.part(_MEASURING, 1):
        for skin in progress.each(skins):
            line, problem = library.lineage(skin)
            problems += [problem] if problem else []
            for role in progress.each(list(Role)):
                for strip in filter(None, (each.strip(role) for each in line)):
                    if not (fault := tester.fault(strip, role)):
                        break
                    problems.append(fault)
    return problems


class _Tester:
    """Decodes each strip once, and keeps only what was wrong with it."""

    def __init__(self, skins: Sequence[Skin]) -> None:
        """Refuses skins with too many pixels: a few kilobytes can hold 16 million."""
        strips = {strip.file: strip for skin in skins for strip in skin.strips.values()}
        with progress.part(0, _MEASURING):
            if sum(map(_pixels, progress.each(strips.values()))) > MAX_PIXELS_AT_ONCE:
                raise too_large_unpacked()
        self._faults: dict[tuple[Path, Role], Problem | None] = {}

    def fault(self, strip: Strip, role: Role) -> Problem | None:
        if (strip.file, role) not in self._faults:
            self._faults[strip.file, role] = _fault(strip, role)
        return self._faults[strip.file, role]


def _fault(strip: Strip, role: Role) -> Problem | None:
    try:
        strip.tiles(role)
    except Problem as problem:
        return to_keep(problem)
    return None


def _pixels(strip: Strip) -> int:
    try:
        return math.prod(picture_size(strip.read()))
    except Problem:
        return 0
