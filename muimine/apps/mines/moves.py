"""What the window and the text game both make of a player's clicks and keys on the table."""

from __future__ import annotations

from muimine.mines.game import Action, Game
from muimine.mines.gestures import Intent, evident_mines
from muimine.mines.grid import Cell
from muimine.play.advice import Advice, TargetKind
from muimine.play.table import Table


def make_move(table: Table, intent: Intent, cell: Cell) -> None:
    automatic = table.preferences.settings.auto_flags
    if intent is Intent.MARK:
        table.current.mark(cell)
    elif automatic and (mines := evident_mines(table.match.game, cell)):
        table.current.flag_for_player(mines)
    else:
        table.current.act(Action[intent.name], cell)


def step_by_key(table: Table, cell: Cell) -> None:
    """Open a cell, or chord on a number. One that a hint has just called a mine is flagged."""
    advice, game = table.assistant.advice, table.match.game
    if advice and advice.target == cell and advice.kind is TargetKind.MINE:
        table.current.act(Action.FLAG, cell)
    else:
        make_move(table, Intent.CHORD if game.is_open(cell) else Intent.OPEN, cell)


def step_after_hint(table: Table) -> bool:
    """A key that comes while a hint is being found is meant for its cell, if that is certain.

    Returns whether there is such a hint to wait for.
    """

    def step(advice: Advice) -> None:
        if advice.target and advice.kind is not TargetKind.GUESS:
            step_by_key(table, advice.target)

    return table.assistant.await_answer(step)


class RestartGuard:
    """Keeps the click or the key that ended a game, if it comes twice, from starting the next."""

    def __init__(self, table: Table, wait_ms: int) -> None:
        self._table = table
        self._clock = table.background.timers.clock
        self._wait_ms = wait_ms
        self._until = 0
        table.current.moved.connect(self._note_move)

    @property
    def allows(self) -> bool:
        """Whether the game has been over for long enough that the player must have seen it."""
        return self._table.match.game.over and self._clock() >= self._until

    def hold(self, ms: int) -> None:
        self._until = max(self._until, self._clock() + ms)

    def close(self) -> None:
        self._table.current.moved.disconnect(self._note_move)

    def _note_move(self, game: Game, before: Game | None, cell: Cell | None) -> None:
        self._until = self._clock() + self._wait_ms
