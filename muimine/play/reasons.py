"""The solver's findings, each as one sentence."""

from __future__ import annotations

from muimine.i18n import tr, trn
from muimine.mines.grid import Cell
from muimine.play.advice import Advice, TargetKind
from muimine.solver import Blame, Hint, HintKind, Position, Reason, Verdict


def word_hint(hint: Hint, position: Position) -> Advice:
    if hint.kind is HintKind.GUESS:
        return Advice(_guess(hint), hint.cell, TargetKind.GUESS)
    if hint.kind is HintKind.MINE:
        # i18n: A hint about a highlighted cell. {reason} is a clause, such as "the 2 has...".
        text = tr("This is a mine: {reason}.", reason=_reason(hint, position))
        return Advice(text, hint.cell, TargetKind.MINE, hint.numbers)
    if hint.kind is HintKind.WRONG_FLAG:
        # i18n: A hint about a highlighted cell. {reason} is a clause, such as "the 2 has...".
        text = tr("This flag is wrong: {reason}.", reason=_reason(hint, position))
    else:
        # i18n: A hint about a highlighted cell. {reason} is a clause, such as "the 2 has...".
        text = tr("This cell is safe: {reason}.", reason=_reason(hint, position))
    return Advice(text, hint.cell, TargetKind.SAFE, hint.numbers)


def word_verdict(verdict: Verdict, fatal: Cell) -> Advice:
    risk = _percent(verdict.risk, verdict.exact)
    if verdict.blame is Blame.PROVABLE_MINE:
        return Advice(tr("Logic could have shown that this was a mine."), fatal, TargetKind.MINE)
    if verdict.blame is Blame.NEEDLESS_GUESS:
        # i18n: After a loss. {risk} is a percentage, such as 25%. Another cell is highlighted.
        text = tr("That guess risked {risk}, but the marked cell was provably safe.", risk=risk)
        return Advice(text, verdict.safe, TargetKind.SAFE)
    if verdict.exact:
        # i18n: After a loss. {risk} is a percentage, such as 25%.
        return Advice(tr("Bad luck: you had to guess, and the risk there was {risk}.", risk=risk))
    # i18n: After a loss in a position too hard to solve. {risk} is a percentage, such as ~25%.
    return Advice(tr("No safe cell was in sight, and the risk there was {risk}.", risk=risk))


def _guess(hint: Hint) -> str:
    risk = _percent(hint.risk, hint.exact)
    if hint.exact:
        # i18n: A hint about a highlighted cell. {risk} is a percentage, such as 25%.
        return tr("Nothing is certain: this is the best guess, with a risk of {risk}.", risk=risk)
    # i18n: A hint in a position too hard to solve. {risk} is a percentage, such as ~25%.
    return tr("No safe cell is in sight: this guess has a risk of {risk}.", risk=risk)


def _reason(hint: Hint, position: Position) -> str:
    mine = hint.kind is HintKind.MINE
    numbers = [position.number(cell) for cell in hint.numbers]
    if hint.reason is Reason.ONE_NUMBER:
        return _one_number(mine, *numbers)
    if hint.reason is Reason.TWO_NUMBERS:
        return _two_numbers(mine, *numbers)
    if hint.reason is Reason.GROUP:
        # i18n: Ends a hint, after "This cell is safe:" or "This is a mine:".
        return tr("the highlighted numbers cannot all be met otherwise")
    if hint.mines_left == 0:
        # i18n: Ends a hint, after "This cell is safe:".
        return tr("the count of mines shows that all have been found")
    # i18n: Ends a hint, after "This cell is safe:" or "This is a mine:". {n} is 1 or more.
    return trn(
        "otherwise the count of {n} mine left would not add up",
        "otherwise the count of {n} mines left would not add up",
        hint.mines_left,
    )


def _one_number(mine: bool, number: int) -> str:
    if mine:
        # i18n: Ends a hint, after "This is a mine:". {number} is a highlighted digit.
        return tr("the {number} has only as many covered neighbours as mines", number=number)
    if number == 0:
        # i18n: Ends a hint, after "This cell is safe:" or "This flag is wrong:".
        return tr("an empty cell has no mines around it")
    # i18n: Ends a hint, after "This cell is safe:". {number} is a highlighted digit.
    return tr("the {number} already has all its mines", number=number)


def _two_numbers(mine: bool, first: int, second: int) -> str:
    if mine and first == second:
        # i18n: Ends a hint, after "This is a mine:". Two highlighted cells both show {number}.
        return tr(
            "its {number} cannot fit enough mines in the cells shared with the other {number}",
            number=first,
        )
    if mine:
        # i18n: Ends a hint, after "This is a mine:". {first} and {second} are highlighted digits.
        return tr(
            "the {first} cannot fit enough mines in the cells shared with the {second}",
            first=first,
            second=second,
        )
    if first == second:
        # i18n: Ends a hint, after "This cell is safe:". Two highlighted cells both show {number}.
        return tr(
            "its {number} gets all the mines it needs from cells shared with the other {number}",
            number=first,
        )
    # i18n: Ends a hint, after "This cell is safe:". {first} and {second} are highlighted digits.
    return tr(
        "the {second} gets all the mines it needs from cells shared with the {first}",
        first=first,
        second=second,
    )


def _percent(risk: float, exact: bool) -> str:
    """A doubt never rounds to a certainty."""
    whole = round(risk * 100)
    figure = "<1" if whole < 1 else ">99" if whole > 99 else f"{'' if exact else '~'}{whole}"
    return f"{figure}%"
