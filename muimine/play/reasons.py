"""The solver's findings in words: a hint, the verdict on a loss, and the answer about any cell.

advice = explain(position, cell)   # the answer in a sentence or two
advice.at_step(1)                  # the first of its `len(advice.steps)` steps
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from muimine.i18n import tr, tr_percent
from muimine.mines.grid import Cell
from muimine.play.advice import GROUP_LETTERS, Advice, Shade, ShadeKind, TargetKind, Wording
from muimine.play.proof_pictures import (
    UnwordedStep,
    WordedSteps,
    proof_steps,
    settled_shade,
    target_kind,
)
from muimine.play.proof_words import number_alone, pattern_name
from muimine.solver import (
    Analysis,
    Blame,
    Hint,
    Position,
    Proof,
    StepKind,
    Verdict,
    analyse,
    prove,
    two_layouts,
)
from muimine.text import sentences

__all__ = ["explain", "pattern_name", "word_cell", "word_hint", "word_proof", "word_verdict"]

_MOST_RINGS = 40


def explain(position: Position, cell: Cell) -> Advice:
    """Any cell: its proof, or its odds and why nothing settles it. Not for the main thread."""
    return word_cell(position, cell)()


def word_cell(position: Position, cell: Cell) -> Wording:
    if position.opened & position.grid.bit(cell):
        return _word_number(position, cell)
    if proof := prove(position, cell, brief=True):
        return word_proof(proof, position)
    return _word_doubt(analyse(position), cell)


def word_hint(hint: Hint, position: Position) -> Wording:
    if hint.proof:
        return word_proof(hint.proof, position)
    return lambda: Advice(_guess(hint), hint.cell, TargetKind.GUESS)


def word_proof(proof: Proof, position: Position) -> Wording:
    """What one number shows is said at once. Anything longer is named, and has steps."""
    flagged = bool(position.flagged & position.grid.bit(proof.cell))
    if [step.kind for step in proof.steps] == [StepKind.NUMBER]:
        picture = Advice("", proof.cell, target_kind(proof), proof.numbers)
        number = position.number(proof.numbers[0])
        return _worded(picture, partial(_by_one_number, proof.mine, flagged, number))
    return _with_proof(proof, position, partial(_finding, proof.mine, flagged))


def word_verdict(verdict: Verdict, position: Position, chorded: bool) -> Wording:
    """A chord loses only by trusting a wrong flag."""

    def words() -> str:
        cause = tr("A wrong flag made that chord open a mine.") if chorded else ""
        return sentences(cause, _blame(verdict))

    if verdict.proof:
        return _with_proof(verdict.proof, position, words)
    return _worded(Advice(""), words)


def _worded(picture: Advice, words: Callable[[], str]) -> Wording:
    return lambda: picture._replace(text=words())


def _with_proof(proof: Proof, position: Position, words: Callable[[], str]) -> Wording:
    def named() -> str:
        if not proof.pattern:
            return words()
        name = pattern_name(proof.pattern)
        digits = sorted(str(position.number(cell)) for cell in proof.pattern_numbers)
        if proof.pattern[0].isdigit() and digits != sorted(filter(str.isdigit, proof.pattern)):
            # i18n: Follows a hint. {name} is a pattern of numbers, such as 1-2-1, which shows
            # once each number is lessened by the mines that it is known to touch.
            pattern = tr("Pattern: {name}, once known mines are subtracted.", name=name)
            return sentences(words(), pattern)
        # i18n: Follows a hint. {name} is the name of a pattern of numbers, such as 1-2-1.
        return sentences(words(), tr("Pattern: {name}.", name=name))

    used = (step.claim.number for step in proof.steps if step.claim.number)
    numbers = tuple(dict.fromkeys([*proof.pattern_numbers, *used])) or proof.numbers[:_MOST_RINGS]
    steps = proof_steps(proof, position)
    return _worded(Advice("", proof.cell, target_kind(proof), numbers, steps=steps), named)


def _word_number(position: Position, cell: Cell) -> Wording:
    grid, letter = position.grid, GROUP_LETTERS[0]
    around = (near for near in grid.block(cell) if position.covered & grid.bit(near))
    shading = dict.fromkeys(around, Shade(ShadeKind.GROUP, letter))
    words = partial(number_alone, position.number(cell), letter)
    return _worded(Advice("", proof=(cell,), shading=shading), words)


def _word_doubt(analysis: Analysis, cell: Cell) -> Wording:
    position, steps = analysis.position, []
    touches_number = bool(position.grid.grow(position.grid.bit(cell)) & position.opened)

    def picture(layout: Mapping[Cell, bool], numbers: tuple[Cell, ...]) -> Advice:
        shading = {
            near: settled_shade(mine, supposed=not certain, earlier=certain)
            for near, mine in layout.items()
            for certain in [analysis.probability(near) in (0, 1)]
            if not (certain and mine and position.flagged & position.grid.bit(near))
        }
        return Advice("", cell, TargetKind.GUESS, numbers, shading)

    if found := two_layouts(analysis, cell):
        steps = [
            UnwordedStep(picture(found.mined, found.numbers), partial(_layout, True)),
            UnwordedStep(picture(found.safe, found.numbers), partial(_layout, False)),
        ]
    risk = percent(analysis.probability(cell) or 0, analysis.exact)
    words = partial(_doubt, risk, analysis.exact, touches_number)
    return _worded(Advice("", cell, steps=WordedSteps(steps)), words)


def _finding(mine: bool, flagged: bool) -> str:
    if mine:
        return tr("This is a mine.")
    return tr("This flag is wrong.") if flagged else tr("This cell is safe.")


def _by_one_number(mine: bool, flagged: bool, number: int) -> str:
    if mine:
        # i18n: Ends a hint, after "This is a mine:". {number} is a highlighted digit.
        reason = tr("the {number} has only as many covered neighbours as mines", number=number)
        # i18n: A hint about a highlighted cell. {reason} is a clause, such as "the 2 has...".
        return tr("This is a mine: {reason}.", reason=reason)
    if number:
        # i18n: Ends a hint, after "This cell is safe:". {number} is a highlighted digit.
        reason = tr("the {number} already has all its mines", number=number)
    else:
        # i18n: Ends a hint, after "This cell is safe:" or "This flag is wrong:".
        reason = tr("an empty cell has no mines around it")
    if flagged:
        # i18n: A hint about a highlighted cell. {reason} is a clause, such as "the 2 has...".
        return tr("This flag is wrong: {reason}.", reason=reason)
    # i18n: A hint about a highlighted cell. {reason} is a clause, such as "the 2 has...".
    return tr("This cell is safe: {reason}.", reason=reason)


def _guess(hint: Hint) -> str:
    risk = percent(hint.risk, hint.exact)
    if hint.exact:
        # i18n: A hint about a highlighted cell. {risk} is a percentage, such as 25%.
        return tr("Nothing is certain: this is the best guess, with a risk of {risk}.", risk=risk)
    # i18n: A hint in a position too hard to solve. {risk} is a percentage, such as ~25%.
    return tr("No safe cell is in sight: this guess has a risk of {risk}.", risk=risk)


def _doubt(risk: str, exact: bool, touches_number: bool) -> str:
    if not touches_number:
        # i18n: About a highlighted cell. {risk} is a percentage, such as 25%.
        return tr("No number touches this cell. Like all such, it has a risk of {risk}.", risk=risk)
    if exact:
        # i18n: About a highlighted cell. {risk} is a percentage, such as 25%.
        return tr("Nothing settles this cell yet. Its risk is {risk}.", risk=risk)
    # i18n: About a cell in a position too hard to solve. {risk} is a percentage, such as ~25%.
    return tr("No proof is in sight for this cell. Its risk is {risk}.", risk=risk)


def _layout(mine: bool) -> str:
    if mine:
        return tr("It could be a mine: this layout fits every number.")
    return tr("It could be safe: this layout fits them too.")


def _blame(verdict: Verdict) -> str:
    risk = percent(verdict.risk, verdict.exact)
    if verdict.blame is Blame.WRONG_FLAG:
        return tr("Logic could have shown that this cell was safe.")
    if verdict.blame is Blame.PROVABLE_MINE:
        return tr("Logic could have shown that this was a mine.")
    if verdict.blame is Blame.NEEDLESS_GUESS:
        # i18n: After a loss. {risk} is a percentage, such as 25%. Another cell is highlighted.
        return tr("That guess risked {risk}, but the marked cell was provably safe.", risk=risk)
    if verdict.exact:
        # i18n: After a loss. {risk} is a percentage, such as 25%.
        return tr("Bad luck: you had to guess, and the risk there was {risk}.", risk=risk)
    # i18n: After a loss in a position too hard to solve. {risk} is a percentage, such as ~25%.
    return tr("No safe cell was in sight, and the risk there was {risk}.", risk=risk)


def percent(risk: float, exact: bool) -> str:
    """A doubt never rounds to a certainty."""
    whole = round(risk * 100)
    figure = "<1" if whole < 1 else ">99" if whole > 99 else f"{'' if exact else '~'}{whole}"
    return tr_percent(figure)
