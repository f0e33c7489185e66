"""Hints, proofs and odds for the game that is being played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from muimine.background import Background
from muimine.mines.game import Game
from muimine.mines.grid import Cell
from muimine.mines.record import Aid
from muimine.play.advice import Advice
from muimine.play.adviser import Adviser
from muimine.play.current import CurrentGame
from muimine.play.events import TableSignals

if TYPE_CHECKING:
    from muimine.solver import Analysis


class Assistant:
    """Gives the player the solver's help, hides it during a pause, and records that it was used."""

    def __init__(self, current: CurrentGame, background: Background, signals: TableSignals) -> None:
        self._current = current
        self._adviser = Adviser(background, signals.changed.emit)
        self.await_answer = self._adviser.await_answer
        current.moved.connect(self._adviser.follow)
        signals.changed.connect(self._note_odds)

    @property
    def advice(self) -> Advice | None:
        return None if self._current.match.paused else self._adviser.advice

    @property
    def shown(self) -> Advice | None:
        """The step of the advice that the player has reached."""
        return None if self._current.match.paused else self._adviser.shown

    @property
    def step(self) -> int:
        return 0 if self._current.match.paused else self._adviser.step

    @property
    def game_shown(self) -> Game:
        return self._adviser.game_shown(self._current.match.game)

    @property
    def can_explain(self) -> bool:
        match = self._current.match
        return not (match.paused or match.game.won or self._current.dealing)

    @property
    def odds(self) -> Analysis | None:
        """Ask it for `probability(cell)`. None unless shown, under way and worked out."""
        return None if self._current.match.paused else self._adviser.odds

    @property
    def showing_odds(self) -> bool:
        return self._adviser.showing_odds

    def hint(self) -> None:
        if self.can_explain and not self._current.match.game.over:
            self._adviser.hint(self._current.match.game)
            self._note_hint()

    def explain(self, cell: Cell) -> None:
        if self.can_explain:
            self._adviser.explain(self._current.match.game, cell)
            self._note_hint()

    def turn(self, steps: int) -> None:
        if not self._current.match.paused:
            self._adviser.turn(steps)

    def show_odds(self, show: bool) -> None:
        self._adviser.show_odds(show, self._current.match.game)

    def close(self) -> None:
        self._adviser.close()

    def _note_hint(self) -> None:
        if self._current.match.under_way:
            self._current.note_aid(Aid.HINT)

    def _note_odds(self) -> None:
        if self.showing_odds and self._current.match.ticking:
            self._current.note_aid(Aid.OVERLAY)
