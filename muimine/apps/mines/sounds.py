"""Which sound goes with what happens in a game of Minesweeper."""

from __future__ import annotations

from muimine.mines.game import Action, Game
from muimine.play.events import Report
from muimine.play.table import Table
from muimine.store.times import NewBest
from muimine.workbench.sounds import Sounds

_NEIGHBOURS = 8


def sound_the_game(table: Table, sounds: Sounds) -> None:
    """In whichever view it is played. The ghost, who may play on for hours, is silent."""

    def played(action: Action, before: Game, after: Game) -> None:
        if not table.ghost.place:
            sounds.play(sound_of(action, before, after))

    def reported(report: Report) -> None:
        if isinstance(report, NewBest):
            sounds.play("best")

    table.current.played.connect(played)
    table.signals.reported.connect(reported)


def sound_of(action: Action, before: Game, after: Game) -> str:
    if after.over:
        return "win" if after.won else "lose"
    opened = (after.opened ^ before.opened).bit_count()
    if action is Action.OPEN:
        return "flood" if opened > 1 else "open"
    if action is Action.CHORD:
        return "flood" if opened > _NEIGHBOURS else "chord"
    return "flag"
