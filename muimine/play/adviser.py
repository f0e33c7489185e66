"""Hints, the verdict on a loss, and the odds: asked of the solver, and kept while they hold."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from muimine.background import Background, LatestTask
from muimine.i18n import tr
from muimine.mines.game import Game
from muimine.mines.grid import Cell
from muimine.play import questions
from muimine.play.advice import Advice, Wording
from muimine.text import sentences

if TYPE_CHECKING:
    from muimine.solver import Analysis

_T = TypeVar("_T")
_QUIET_MS = 400


class Adviser:
    """Asks the solver about one position after another, and calls `changed` at each answer."""

    def __init__(self, background: Background, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._timers = background.timers
        self._slow = False
        """Whether the solver has been at work for long enough that the player should be told."""
        self.showing_odds = False
        self.odds: Analysis | None = None
        self._advising = LatestTask(background)
        self._counting = LatestTask(background)
        self._wording: Wording | None = None
        self._last_cell = Cell(0, 0)
        self.step = 0
        """Which step of the advice is shown; 0 for the advice itself."""
        self._before_loss: Game | None = None
        self._waiting: Callable[[Advice], object] | None = None

    @property
    def advice(self) -> Advice | None:
        """Worded on each request, so that it follows a change of language."""
        return self._wording() if self._wording else None

    @property
    def shown(self) -> Advice | None:
        """The step of the advice that has been reached. The advice itself says how to begin."""
        advice = self.advice
        if self._slow and (self._advising.busy or (self._counting.busy and not advice)):
            # i18n: Shown while a hint, a proof or the probabilities are slow to come.
            return Advice(tr("Working it out..."))
        if advice and advice.steps and not self.step:
            # i18n: Follows a hint. Keep the >, which is a key and a button.
            return advice._replace(text=sentences(advice.text, tr("Press > to see why.")))
        return advice and advice.at_step(self.step)

    def game_shown(self, game: Game) -> Game:
        """The steps that explain a loss are about the field as it was, with its mines hidden."""
        return self._before_loss if self._before_loss and self.step else game

    def turn(self, steps: int) -> None:
        """Go forward or back through the steps of the advice, as far as they go."""
        if (advice := self.advice) and 0 <= self.step + steps <= len(advice.steps):
            self.step += steps
            self._changed()

    def follow(self, game: Game, before: Game | None = None, cell: Cell | None = None) -> None:
        """The position has changed, from `before` by a move at `cell` if this is the same game."""
        self._last_cell = cell or self._last_cell
        self._wording, self.step = None, 0
        self._before_loss = before if game.lost else None
        self._waiting = None
        self._advising.cancel()
        if game.lost and before:
            self._start(self._advising, partial(questions.verdict, before, game, cell), self._show)
        # Flags are no evidence, so the odds outlast them.
        if before is None or game.over or before.over or game.opened != before.opened:
            self._count(game)

    def hint(self, game: Game) -> None:
        self._ask(questions.hint, game, self._last_cell)

    def explain(self, game: Game, cell: Cell) -> None:
        """After a loss, it answers for the position before the fatal move."""
        self._ask(questions.explanation, self._before_loss or game, cell)

    def await_answer(self, then: Callable[[Advice], object]) -> bool:
        """If a question is being worked on, have its answer passed to `then`, and say so."""
        self._waiting = then if self._advising.busy else None
        return self._advising.busy

    def show_odds(self, show: bool, game: Game) -> None:
        if show != self.showing_odds:
            self.showing_odds = show
            self._count(game)
            self._changed()

    def close(self) -> None:
        self._timers.cancel(self._note_slowness)
        self._advising.close()
        self._counting.close()

    def _ask(
        self, question: Callable[[Game, Cell], Wording | None], game: Game, cell: Cell
    ) -> None:
        self._waiting = None
        if game.opened:
            self._start(self._advising, partial(question, game, cell), self._show)
        else:
            self._show(lambda: Advice(tr("Open any cell to begin.")))

    def _start(self, task: LatestTask, work: Callable[[], _T], show: Callable[[_T], None]) -> None:
        def finish(answer: _T) -> None:
            if not (self._advising.busy or self._counting.busy):
                self._timers.cancel(self._note_slowness)
            show(answer)

        self._slow = False
        self._timers.after(_QUIET_MS, self._note_slowness)
        task.start(work, finish, failed=self._changed)

    def _note_slowness(self) -> None:
        self._slow = True
        self._changed()

    def _show(self, wording: Wording | None) -> None:
        self._wording, self.step = wording, 0
        then, self._waiting = self._waiting, None
        if then and wording:
            then(wording())
        self._changed()

    def _show_odds(self, odds: Analysis) -> None:
        self.odds = odds
        self._changed()

    def _count(self, game: Game) -> None:
        self.odds = None
        self._counting.cancel()
        if self.showing_odds and game.opened and not game.over:
            self._start(self._counting, partial(questions.odds, game), self._show_odds)
