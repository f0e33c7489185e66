"""From the player's choice of skins to the tiles that the game draws.

Each strip is looked up on its own, and the first that can be read wins: an override in the program
directory, the chosen skin, that skin's bases, the default skin.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from muimine import progress
from muimine.content.sandbox import SharedTimeSpent
from muimine.content.skins.files import SkinFile
from muimine.content.skins.library import DEFAULT, Library, default_skin
from muimine.content.skins.overrides import find_overrides
from muimine.content.skins.skin import Pens, Skin, to_keep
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


class Imagery(NamedTuple):
    """The pictures and pens that a game is drawn with, once its skins have been read.

    Tiles in RGBA, in the order of their strips.
    """

    field: Tiles
    face: Tiles
    mines: Tiles
    time: Tiles
    pens: Pens
    """Only those that the skin and its bases set."""
    overrides: dict[Role, Path]
    """The files in the program directory that were used in place of the choice."""
    alternates: tuple[Tiles, ...] = ()
    """More field strips, which take turns with `field` from cell to cell."""
    scattered: bool = False
    """Whether the alternates are strewn about, rather than chequered."""
    explosion: Tiles = ()
    """Frames for a mine that goes off, each of a field tile's size."""
    rings: Mapping[str, tuple[int, int, int]] = {}
    """Colours for any of `RING_NAMES`."""
    odds: Mapping[str, tuple[int, int, int]] = {}
    """Colours for any of `ODDS_NAMES`."""
    sounds: Mapping[str, SkinFile] = {}
    """Files for any of `SOUND_NAMES`."""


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
        return Imagery(
            field,
            face,
            mines,
            time,
            pens={pen: colour for skin in reversed(line) for pen, colour in skin.pens.items()},
            overrides=self._overridden,
        )

    def lineage(self, skin: Skin) -> list[Skin]:
        line, problem = self._library.lineage(skin)
        if problem:
            self._report(problem)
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
        for strip in _strips(line, role):
            if tiles := self._read(strip, role):
                return tiles
        return default_skin().strips[role].tiles(role)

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


def _strips(line: list[Skin], role: Role) -> Iterator[Strip]:
    return filter(None, (skin.strip(role) for skin in line))
