"""What the command line asks of a run."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import NamedTuple

from muimine.formats.boards.gamecode import BoardCode, SeededCode
from muimine.mines.field import Field
from muimine.mines.level import Size


class Request(NamedTuple):
    """The game and the settings that a command line asks for. By default, nothing special."""

    size: Size | None = None
    field: Field | None = None
    seed: int | None = None
    code: SeededCode | BoardCode | None = None
    overrides: Mapping[str, object] = MappingProxyType({})
    """Settings that hold for this run, and are never saved."""
    ghost: bool = False
    default_size: Size | None = None
    """For when nothing is asked for or suspended. None is the saved size, or the first level."""
    day: date | None = None
    """For that day's daily board."""

    @property
    def wants_new_game(self) -> bool:
        # The ghost gets a game of its own, since it would spoil a suspended one's time.
        wishes = self.size, self.field, self.seed, self.code, self.day
        is_graded = bool(self.overrides.get("grade"))
        return self.ghost or is_graded or any(wish is not None for wish in wishes)

    def overriding(self, **settings: object) -> Request:
        """With more overrides. None stands for a flag that was not given."""
        given = {key: value for key, value in settings.items() if value is not None}
        return self._replace(overrides={**self.overrides, **given})
