"""One skin, as its pack describes it."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

from muimine.content.skins.strips import Role, Strip
from muimine.errors import Problem

Pens: TypeAlias = dict[str, tuple[int, int, int]]

PEN_NAMES = (
    "background", "shine", "shadow", "fill", "text", "halfshine", "halfshadow", "mark", "backdrop",
)  # fmt: skip
RING_NAMES = ("cursor", "proof", "safe", "mine", "guess")
ODDS_NAMES = ("safe", "even", "deadly")
SOUND_NAMES = (
    "open", "flood", "flag", "chord", "win", "lose", "best",
    "maze_start", "maze_trap", "maze_win", "maze_lose",
)  # fmt: skip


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
    base: str = ""
    pens: Mapping[str, tuple[int, int, int]] = {}
    doubts: tuple[Problem, ...] = ()
    """What does no harm, but may be a slip: for `skin check` to mention."""
    fault: Problem | None = None
    """Why a variant's script could not be read. It is listed, so that the others stay usable."""

    def strip(self, role: Role) -> Strip | None:
        return self.strips.get(role) or self.borrowed.get(role)


def to_keep(problem: Problem) -> Problem:
    """`problem` without its traceback, whose frames hold the picture or the Lua that failed."""
    problem.__traceback__ = problem.__context__ = problem.__cause__ = None
    return problem
