"""Which guess of a review is being looked at, and what is shown and said about it."""

from __future__ import annotations

from muimine.apps.mines.review import wording
from muimine.background import Background
from muimine.mines.game import Game
from muimine.mines.grid import Cell
from muimine.play.advice import Advice
from muimine.play.adviser import Adviser
from muimine.solver import Analysis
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
        self.review = review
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
        return self.guess.before if self.guess else self.review.outcome

    @property
    def marked_guess(self) -> Guess | None:
        """The guess, unless its marks have made way for a proof's step or another cell's answer."""
        return None if self._asked or self._adviser.step else self.guess

    @property
    def advice(self) -> Advice | None:
        return self._adviser.shown

    @property
    def odds(self) -> Analysis | None:
        return self._adviser.odds if self.marked_guess else None

    @property
    def text(self) -> str:
        guess, advice = self.marked_guess, self.advice
        text = advice.text if advice else ""
        return f"{wording.explanation(guess)}\n{text}".strip() if guess else text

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

    def next_mistake(self, backwards: bool = False) -> None:
        """After the last comes the first."""
        here, count, way = self.chosen or 0, len(self.guesses), -1 if backwards else 1
        others = ((here + way * steps) % count for steps in range(1, count + 1))
        self.choose(next((n for n in others if self.guesses[n].is_mistake), here))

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
