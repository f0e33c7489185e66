"""One skin, as its pack describes it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from muimine.content.skins.files import SkinFile
from muimine.content.skins.strips import Role, Strip
from muimine.errors import Problem
from muimine.mui.geometry import Point
from muimine.mui.theme.pens import RGB
from muimine.mui.theme.wallpaper import Fit

Pens: TypeAlias = dict[str, RGB]

PEN_NAMES = (
    "background", "shine", "shadow", "fill", "text", "halfshine", "halfshadow", "mark", "backdrop",
)  # fmt: skip
RING_NAMES = ("cursor", "proof", "safe", "mine", "guess")
ODDS_NAMES = ("safe", "even", "deadly")
SOUND_NAMES = (
    "open", "flood", "flag", "chord", "win", "lose", "best",
    "maze_start", "maze_trap", "maze_win", "maze_lose",
)  # fmt: skip
ICON_NAMES = ("mines", "lessons", "cursormaze", "chasemaze", "shell")


class Extras(NamedTuple):
    """What a script gives besides strips and pens. Whatever is empty is left to the skin's base."""

    style: str = ""
    font: tuple[SkinFile, int | None] | None = None
    """With the height that is wanted, if any."""
    backdrop: tuple[SkinFile, Fit] | None = None
    background: tuple[SkinFile, Fit] | None = None
    pointer: tuple[SkinFile, Point] | None = None
    """With its hotspot."""
    icons: Mapping[str, SkinFile] = {}
    rings: Mapping[str, RGB] = {}
    odds: Mapping[str, RGB] = {}
    sounds: Mapping[str, SkinFile] = {}
    recolour: Mapping[RGB, RGB] = {}
    alternates: Sequence[Strip] = ()
    scattered: bool = False
    explosion: Sequence[SkinFile] = ()
    """One picture with a row of frames, or a picture for each."""

    @property
    def pictures(self) -> list[SkinFile]:
        single = (each[0] for each in (self.backdrop, self.background, self.pointer) if each)
        alternates = (file for strip in self.alternates for file in strip.pictures)
        return [*single, *self.icons.values(), *alternates, *self.explosion]


class Skin(NamedTuple):
    """One skin of a pack: its credits, its pens, and where its strips are."""

    file: Path
    """Its `skin.lua`, or else its pack."""
    variant: str
    """Its name within the pack."""
    title: str
    strips: Mapping[Role, Strip]
    borrowed: Mapping[Role, Strip] = {}
    """Strips of other variants, for the roles that this one lacks."""
    author: str = ""
    licence: str = ""
    version: str = ""
    description: str = ""
    url: str = ""
    base: str = ""
    extras: Extras = Extras()
    siblings: Callable[[], Sequence["Skin"]] = list
    """Gives the variants that its own script returns, itself included."""
    pens: Mapping[str, RGB] = {}
    doubts: tuple[Problem, ...] = ()
    """What does no harm, but may be a slip: for `skin check` to mention."""
    flaws: tuple[Problem, ...] = ()
    """Extras that could not be used. The rest of the skin can be."""
    fault: Problem | None = None
    """Why a variant's script could not be read. It is listed, so that the others stay usable."""

    @property
    def identity(self) -> tuple[Path, str]:
        return self.file.absolute(), self.variant

    def strip(self, role: Role) -> Strip | None:
        return self.strips.get(role) or self.borrowed.get(role)


def to_keep(problem: Problem) -> Problem:
    """`problem` without its traceback, whose frames hold the picture or the Lua that failed."""
    problem.__traceback__ = problem.__context__ = problem.__cause__ = None
    return problem
