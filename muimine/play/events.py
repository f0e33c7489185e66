"""What a table announces to the front ends that show it."""

from typing import NamedTuple, TypeAlias

from muimine.signals import Signal
from muimine.store.times import NewBest


class Notice(NamedTuple):
    """A translated remark about the game, which should not interrupt it."""

    text: str


Report: TypeAlias = NewBest | Notice


class TableSignals:
    """The signals that the parts of a table share."""

    def __init__(self) -> None:
        self.changed: Signal[()] = Signal()
        """Something that a view shows is different: the game, its clock, a hint or the ghost."""
        self.reported: Signal[Report] = Signal()
        """There is something to tell the player, once."""
        self.scores_changed: Signal[()] = Signal()
        """The stored history or best times are different."""
