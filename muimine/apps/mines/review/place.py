"""Which guess of a review is being looked at, and what is shown and said about it."""

from __future__ import annotations

from muimine.apps.mines.field.view import FieldContents
from muimine.apps.mines.review import wording
from muimine.apps.mines.review.field import guess_marks
from muimine.background import Background
from muimine.mines.game import Game
from muimine.mines.grid import Cell
from muimine.play.adviser import Adviser
from muimine.solver.judging import Guess
from muimine.solver.review import Review
from muimine.timers import Job


class ReviewPlace:
    """A place in a review. It calls `changed` when that moves, and when the solver answers.

    A mistake that logic could have prevented comes with its proof, and any other with the odds.
    """

    def __init__(self, review: Review, background: Background, changed: Job) -> None:
        self.guesses = guesses = review.guesses
        self.chosen: int | None = None
        self._outcome = review.outcome
        self._changed = changed
        self._adviser = Adviser(background, changed)
        self._asked = False
        """Whether the advice is about a cell that the player clicked, rather than the guess."""
        if review.outcome.lost:
            self.choose(len(guesses) - 1)
        else:
            self.choose(next((n for n, guess in enumerate(guesses) if guess.is_mistake), 0))

    @property
    def guess(self) -> Guess | None:
        """None only if the game had none."""
        return None if self.chosen is None else self.guesses[self.chosen]

    @property
    def game(self) -> Game:
        return self.guess.before if self.guess else self._outcome

    @property
    def contents(self) -> FieldContents:
        adviser, guess = self._adviser, self.guess
        if guess is None or self._asked or adviser.step:
            return FieldContents(self.game).advising(adviser.shown)
        return FieldContents(self.game, marks=guess_marks(guess), odds=adviser.odds).advising(
            adviser.shown
        )

    @property
    def cells_to_see(self) -> list[Cell]:
        """The last matters most."""
        advice, guess = self._adviser.shown, self.guess
        if advice and advice.focus and (self._asked or self._adviser.step):
            return [advice.focus]
        return list(guess_marks(guess)) if guess else []

    @property
    def text(self) -> str:
        adviser = self._adviser
        advice = adviser.shown.text if adviser.shown else ""
        if self.guess is None or self._asked or adviser.step:
            return advice
        return f"{wording.explanation(self.guess)}\n{advice}".strip()

    def choose(self, number: int) -> None:
        """Go to a guess, if there is such a one."""
        if 0 <= number < len(self.guesses) and (number != self.chosen or self._asked):
            guess, adviser = self.guesses[number], self._adviser
            self.chosen, self._asked = number, False
            adviser.show_odds(False, guess.before)
            adviser.follow(guess.before)
            if guess.provable:
                adviser.explain(guess.before, guess.provable)
            else:
                adviser.show_odds(True, guess.before)
            self._changed()

    def next_mistake(self) -> None:
        """After the last comes the first."""
        mistakes = [n for n, guess in enumerate(self.guesses) if guess.is_mistake]
        self.choose(next((n for n in mistakes if n > (self.chosen or 0)), mistakes[0]))

    def ask_about(self, cell: Cell) -> None:
        """Have any cell explained. Asking about it again goes back to the guess."""
        advice = self._adviser.advice
        if self.chosen is None:
            return
        if self._asked and advice and cell == (advice.target or advice.focus):
            self.choose(self.chosen)
        else:
            self._asked = True
            self._adviser.explain(self.game, cell)

    def can_turn(self, steps: int) -> bool:
        advice, step = self._adviser.advice, self._adviser.step + steps
        return (step < 0 and self._asked) or bool(advice and 0 <= step <= len(advice.steps))

    def turn(self, steps: int) -> None:
        """Step through the proof. Before the answer about a clicked cell comes the guess."""
        if self.chosen is not None and self._adviser.step + steps < 0:
            self.choose(self.chosen)
        else:
            self._adviser.turn(steps)

    def close(self) -> None:
        self._adviser.close()
