"""What `Table.poll` reports."""

from typing import NamedTuple, TypeAlias

from muimine.store.times import NewBest

__all__ = ["Event", "NewBest", "Notice", "Trouble"]


class Notice(NamedTuple):
    """A translated remark about the game, which should not interrupt it."""

    text: str


class Trouble(NamedTuple):
    """A translated warning about the stored data, which the player must not miss."""

    text: str


Event: TypeAlias = NewBest | Notice | Trouble
