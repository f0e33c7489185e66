"""Trying out every variant of a pack, with only one picture in memory at a time."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path

from muimine import progress
from muimine.content.skins.files import SkinFile
from muimine.content.skins.imagery import skin_imagery
from muimine.content.skins.library import Library
from muimine.content.skins.skin import Extras, Skin, to_keep
from muimine.content.skins.strips import MAX_PIXELS_AT_ONCE, Role, Strip
from muimine.errors import Problem, blaming
from muimine.formats.archives.archive import too_large_unpacked
from muimine.formats.pictures.picture import picture_size
from muimine.formats.sounds.reading import read_sound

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
            if skin.flaws or skin.extras != Extras():
                problems += _problems_with_extras(skin, library)
    return problems


def missing_bases(skins: Sequence[Skin], library: Library) -> list[Problem]:
    """Why any of these skins, which can themselves be read, cannot reach its bases."""
    ends = (library.lineage(skin)[1] for skin in progress.each(skins) if skin.base)
    return list({str(problem): problem for problem in ends if problem}.values())


def _problems_with_extras(skin: Skin, library: Library) -> list[Problem]:
    """The game reads a sound only when it wants it, so those are tried here."""
    imagery, problems = skin_imagery(skin, library)
    for file in imagery.sounds.values():
        try:
            with blaming(file.file):
                read_sound(file.read())
        except Problem as problem:
            problems.append(to_keep(problem))
    return problems


class _Tester:
    """Decodes each strip once, and keeps only what was wrong with it."""

    def __init__(self, skins: Sequence[Skin]) -> None:
        """Refuses skins with too many pixels: a few kilobytes can hold 16 million."""
        strips = (
            file for skin in skins for strip in skin.strips.values() for file in strip.pictures
        )
        extras = (file for skin in skins for file in skin.extras.pictures)
        files = {file.file: file for file in (*strips, *extras)}
        with progress.part(0, _MEASURING):
            if sum(map(_pixels, progress.each(files.values()))) > MAX_PIXELS_AT_ONCE:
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


def _pixels(file: SkinFile) -> int:
    try:
        return math.prod(picture_size(file.read()))
    except Problem:
        return 0
