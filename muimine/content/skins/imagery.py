"""From the player's choice of skins to the tiles that the game draws.

Each strip is looked up on its own, and the first that can be read wins: an override in the program
directory, the chosen skin, that skin's bases, the default skin.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from muimine import progress
from muimine.content.sandbox import SharedTimeSpent
from muimine.content.skins.library import DEFAULT, Library, default_skin
from muimine.content.skins.loaded import Imagery
from muimine.content.skins.overrides import find_overrides
from muimine.content.skins.recolouring import inherited
from muimine.content.skins.skin import Extras, Skin, to_keep
from muimine.content.skins.strips import Role, Strip, Tiles
from muimine.errors import Problem


class SkinChoice(NamedTuple):
    """The skin that is wanted, and any other for a part of it.

    Each is anything that `--skin` takes. Empty means the default skin, or the same as `skin`.
    """

    skin: str = ""
    field: str = ""
    face: str = ""
    mines: str = ""
    time: str = ""


def load_imagery(
    choice: SkinChoice, library: Library | None = None
) -> tuple[Imagery, list[Problem]]:
    """Read from disk. Whatever is wrong is reported once, and the next in line takes its place."""
    loader = _Loader(library or Library(), find_overrides())
    return loader.imagery(choice), loader.problems


def skin_imagery(skin: Skin, library: Library) -> tuple[Imagery, list[Problem]]:
    """As `load_imagery`, for one skin with no overrides."""
    loader = _Loader(library, {})
    loader.lines[DEFAULT] = loader.lineage(skin)
    return loader.imagery(SkinChoice()), loader.problems


class _Loader:
    def __init__(self, library: Library, overrides: Mapping[Role, Sequence[Strip]]) -> None:
        self.problems: list[Problem] = []
        self.lines: dict[str, list[Skin]] = {}
        self._library = library
        self._overrides = overrides
        self._overridden: dict[Role, Path] = {}
        self._tiles: dict[tuple[Path, Role], Tiles | None] = {}

    def imagery(self, choice: SkinChoice) -> Imagery:
        line = self._line(choice.skin or DEFAULT) or self._line(DEFAULT)
        wanted = (
            (Role.FIELD, choice.field),
            (Role.FACE, choice.face),
            (Role.DIGITS, choice.mines),
            (Role.DIGITS, choice.time),
        )
        field, face, mines, time = (
            self._first_readable(role, (spec and self._line(spec)) or line)
            for role, spec in progress.each(wanted)
        )
        imagery = Imagery(
            field,
            face,
            mines,
            time,
            pens={pen: colour for skin in reversed(line) for pen, colour in skin.pens.items()},
            overrides=self._overridden,
        )
        field_line = (choice.field and self._line(choice.field)) or line
        if all(skin.extras == Extras() for skin in (*line, *field_line)):
            return imagery
        from muimine.content.skins.inheriting import with_extras

        field_line = [] if Role.FIELD in self._overridden else field_line
        return with_extras(imagery, line, field_line, self._report)

    def lineage(self, skin: Skin) -> list[Skin]:
        line, problem = self._library.lineage(skin)
        if problem:
            self._report(problem)
        for flaw in (flaw for each in line for flaw in each.flaws):
            self._report(flaw)
        return line

    def _line(self, spec: str) -> list[Skin]:
        if spec not in self.lines:
            try:
                skins = self._library.find(spec)
            except Problem as problem:
                self._report(problem)
                skins = []
            self.lines[spec] = self.lineage(skins[0]) if skins else []
            for skin in skins:
                # Other variants' faults do not concern the player, but this one has made them wait.
                if isinstance(skin.fault, SharedTimeSpent):
                    self._report(skin.fault)
        return self.lines[spec]

    def _first_readable(self, role: Role, line: list[Skin]) -> Tiles:
        for strip in self._overrides.get(role, ()):
            if tiles := self._read(strip, role):
                self._overridden[role] = strip.file
                return tiles
        for place, skin in enumerate(line):
            if (own := skin.strip(role)) and (tiles := self._read(own, role)):
                return inherited(tiles, line[:place])
        return inherited(default_skin().strips[role].tiles(role), line)

    def _read(self, strip: Strip, role: Role) -> Tiles | None:
        key = strip.file, role
        if key not in self._tiles:
            try:
                self._tiles[key] = strip.tiles(role)
            except Problem as problem:
                self._report(problem)
                self._tiles[key] = None
        return self._tiles[key]

    def _report(self, problem: Problem) -> None:
        if str(problem) not in map(str, self.problems):
            self.problems.append(to_keep(problem))
