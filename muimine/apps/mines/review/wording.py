"""A review's findings in words, for the window and the command alike."""

from __future__ import annotations

from muimine.apps.mines.review.names import accuracy_text, end_name
from muimine.i18n import tr, tr_number
from muimine.play.reasons import percent
from muimine.solver.judging import Guess, Judgement
from muimine.solver.review import MAX_GUESSES, Review, fault
from muimine.text import sentences


def guess_name(guess: Guess) -> str:
    # i18n: A guess that had to be made, and was as good as any. Keep it short.
    return end_name(end) if (end := fault(guess)) else tr("Good guess")


def figures(review: Review) -> list[tuple[str, str]]:
    """The name and the value of each."""
    return [
        (tr("Result"), end_name(review.ending)),
        # i18n: The share of a game's moves that were no mistake.
        (tr("Accuracy"), accuracy_text(review.accuracy)),
        # i18n: Beside a count, such as 2/140: so many of a game's moves were mistakes.
        (tr("Mistakes"), f"{len(review.mistakes)}/{len(review.turns)}"),
        # i18n: Beside a number, such as 0.30, that grows with each guess that was survived.
        (tr("Luck"), tr_number(review.luck_had, ".2f")),
    ]


def headings() -> tuple[str, str, str]:
    """Of a list of guesses."""
    # i18n: Heads a column of Good guess, Risky guess and so on. Keep it short.
    verdict = tr("Verdict")
    # i18n: The chance that a cell was a mine. Keep it short.
    risk = tr("Risk")
    return tr("Time"), risk, verdict


def overview(review: Review) -> str:
    if not review.complete:
        # i18n: {limit} is a number, such as 1000.
        return tr("The review stops after {limit} guesses.", limit=MAX_GUESSES)
    if not review.turns:
        return tr("There is nothing to judge after the first click.")
    if not review.guesses:
        return tr("No guesses: every move could be proved safe.")
    if not review.luck_had:
        return tr("Every move but the last could be proved safe.")
    chance = percent(10**-review.luck_had, all(guess.exact for guess in review.guesses))
    # i18n: In a review. {chance} is a percentage, such as 25%.
    return tr("The chance of getting this far was {chance}.", chance=chance)


def explanation(guess: Guess) -> str:
    """A few sentences, in which "the marked cell" is the guess's `better` one."""
    if guess.is_chord and guess.fatal:
        event = tr("A wrong flag made that chord open a mine.")
    elif guess.is_chord:
        # i18n: In a review. To chord is to open the neighbours of a number that has its flags.
        event = tr("That chord trusted a flag that was only a guess.")
    elif guess.fatal and guess.risk < 1:
        event = tr("That move opened a mine.")
    else:
        return _judgement(guess)
    return event if guess.risk == 1 else sentences(event, _judgement(guess))


def _judgement(guess: Guess) -> str:
    risk = percent(guess.risk, guess.exact)
    if guess.judgement is Judgement.KNOWN_MINE:
        return tr("Logic could have shown that this was a mine.")
    if guess.judgement is Judgement.NEEDLESS:
        return tr("That guess risked {risk}, but the marked cell was provably safe.", risk=risk)
    if guess.better:
        # i18n: In a review. Both are percentages, such as 25%. Another cell is highlighted.
        return tr(
            "Nothing was certain, but this guess risked {risk} and the marked cell only {less}.",
            risk=risk,
            less=percent(guess.better.risk, guess.exact),
        )
    if not guess.least_risk:
        # i18n: In a review, of two cells with one mine that no number could tell apart.
        return tr("Nothing could ever have settled this 50/50, so taking it early cost nothing.")
    if not guess.exact:
        return tr("No safe cell was in sight, and the risk there was {risk}.", risk=risk)
    # i18n: In a review. {risk} is a percentage, such as 25%.
    return tr("Nothing was certain, and this was a good guess, with a risk of {risk}.", risk=risk)


def risk_text(risk: float, exact: bool) -> str:
    return tr_number(risk, ".0%") if risk in (0, 1) else percent(risk, exact)
