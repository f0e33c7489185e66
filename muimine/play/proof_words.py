"""The steps of a proof in words. A step names one number, by its digit and its letter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from muimine.i18n import tr, trn
from muimine.mines.grid import Cell
from muimine.solver import CellGroup, Position, ProofStep, StepKind


def pattern_name(pattern: str) -> str:
    """What a player calls one of `solver.PATTERNS`. Those that are only digits are their ids."""
    names = {
        # i18n: The name of a pattern of numbers.
        "pair": tr("two numbers"),
        # i18n: The name of a pattern: a 1 in a gap in a wall of covered cells.
        "hole": tr("hole"),
        # i18n: The name of a pattern: two numbers that share three covered cells.
        "triangle": tr("triangle"),
        # i18n: The name of a pattern: several numbers that pass a count along.
        "chain": tr("chain"),
        # i18n: The name of a way of reasoning: suppose something, and find that it is impossible.
        "contradiction": tr("contradiction"),
        # i18n: The name of a way of reasoning, from how many mines are left.
        "mine-count": tr("mine counting"),
    }
    if (digits := pattern.removesuffix("-corner")) != pattern:
        # i18n: The name of a pattern. {digits} are its numbers, such as 1-3-1.
        return tr("{digits} corner", digits=digits)
    return names.get(pattern, pattern)


def word_step(step: ProofStep, position: Position, letter: str, others: Sequence[str]) -> str:
    """`letter` is that of the step's own number, and `others` are those of its groups."""
    mine = step.claim.mine
    if step.kind is StepKind.NUMBER:
        return " ".join(_by_number(step, position.number(step.numbers[0]), letter, others))
    if step.kind is StepKind.TOTAL:
        return " ".join(_by_total(step, position.mines - sum(step.known.values())))
    if step.kind is StepKind.EVIDENT:
        return tr("First mark the plain mines: each is beside a number that needs all its cells.")
    if step.kind is StepKind.SUPPOSE:
        return tr("Suppose that this were a mine.") if mine else tr("Suppose that this were safe.")
    if step.kind is StepKind.TRIAL:
        return tr("There is no short proof, but every layout that fits the numbers agrees.")
    if mine:
        return tr("Supposing that this was safe led to the impossible. So it is a mine.")
    return tr("Supposing that this was a mine led to the impossible. So it is safe.")


def _by_number(step: ProofStep, number: int, letter: str, others: Sequence[str]) -> Iterator[str]:
    claim, found = step.claim, sum(step.known.values())
    if not step.groups and claim.impossible:
        yield _unmet(claim, number, letter)
    elif not step.groups and claim.mine is False:
        yield _met(number, letter)
        yield _conclusion(claim)
    elif not (step.groups or step.spare or found) and claim.mine is None:
        yield number_alone(number, letter)
    else:
        yield _need(number, letter, found)
        if step.groups:
            yield _share(step.groups, others)
        if dotted := len(dotted_cells(step)):
            # i18n: In a proof. {n} cells have a dot on them, and each can hold one mine.
            yield trn(
                "The dotted cell can give it only {n}.",
                "The dotted cells can give it only {n}.",
                dotted,
            )
        yield _count(claim, letter) if is_group(claim) else _conclusion(claim)


def number_alone(number: int, letter: str) -> str:
    """What a number says of all its covered neighbours, which are marked with a letter."""
    if not number:
        return tr("An empty cell has no mines around it.")
    # i18n: {letter} marks the covered cells around a number, and {n} is its digit.
    return trn(
        "The cells marked {letter} hold exactly {n} mine, because of the {n}.",
        "The cells marked {letter} hold exactly {n} mines, because of the {n}.",
        number,
        letter=letter,
    )


def is_group(claim: CellGroup) -> bool:
    """Whether it leaves its cells in doubt, so that they need a letter."""
    return claim.mine is None and not claim.impossible


def dotted_cells(step: ProofStep) -> Sequence[Cell]:
    """The cells that a count takes to be all mines, for argument's sake."""
    claim = step.claim
    if claim.impossible:
        return claim.cells if claim.most >= 0 else ()
    return step.spare if claim.least else ()


def _by_total(step: ProofStep, left: int) -> Iterator[str]:
    claim = step.claim
    if left < 0:
        yield tr("But that makes more mines than the field has.")
        return
    if left:
        # i18n: In a proof. {n} is the total of mines, less those that are known.
        yield trn("There is {n} mine left to find.", "There are {n} mines left to find.", left)
    else:
        yield tr("There are no mines left to find.")
    least, most = _sums(step.groups)
    if step.groups and (claim.most < 0 or (claim.mine is False and not claim.impossible)):
        # i18n: In a proof. {count} is a number of mines, in all the cells that have a letter.
        yield tr("Together, the lettered cells hold at least {count}.", count=least)
    elif step.groups:
        # i18n: In a proof. {count} is a number of mines, in all the cells that have a letter.
        yield tr("Together, the lettered cells hold at most {count}.", count=most)
    if dotted := len(dotted_cells(step)):
        # i18n: In a proof. {n} cells have a dot on them, and each can hold one mine.
        yield trn(
            "The dotted cell can hold only {n}.", "The dotted cells can hold only {n}.", dotted
        )
    yield _conclusion(claim)


def _need(number: int, letter: str, found: int) -> str:
    if found:
        # i18n: In a proof. {number} is a digit on the field, and {letter} marks it. {n} mines
        # beside it are known, and it needs {count} more.
        return trn(
            "The {number} at {letter} has {n} mine already, and needs {count} more.",
            "The {number} at {letter} has {n} mines already, and needs {count} more.",
            found,
            number=number,
            letter=letter,
            count=number - found,
        )
    # i18n: In a proof. {n} is a digit on the field, and {letter} marks it.
    return trn(
        "The {n} at {letter} needs {n} mine.",
        "The {n} at {letter} needs {n} mines.",
        number,
        letter=letter,
    )


def _met(number: int, letter: str) -> str:
    if not number:
        return number_alone(number, letter)
    # i18n: In a proof. {number} is a digit on the field, and {letter} marks it.
    return tr("The {number} at {letter} already has all its mines.", number=number, letter=letter)


def _unmet(claim: CellGroup, number: int, letter: str) -> str:
    if claim.most < 0:
        # i18n: In a proof. {number} is a digit on the field, and {letter} marks it.
        return tr(
            "But now the {number} at {letter} has too many mines.", number=number, letter=letter
        )
    # i18n: In a proof. {number} is a digit on the field, and {letter} marks it.
    return tr(
        "But now the {number} at {letter} has no room for its mines.", number=number, letter=letter
    )


def _share(groups: Sequence[CellGroup], others: Sequence[str]) -> str:
    (least, most), letters = _sums(groups), "+".join(sorted(others))
    if least == most:
        # i18n: In a proof, after a sentence about a number. {letters} is such as A or A+B, and
        # {count} is a number of mines.
        return tr("The cells marked {letters} give it {count}.", letters=letters, count=least)
    if all(group.least for group in groups):
        # i18n: In a proof. {letters} is such as A or A+B, and {count} is a number of mines.
        return tr(
            "The cells marked {letters} give it at least {count}.", letters=letters, count=least
        )
    # i18n: In a proof. {letters} is such as A or A+B, and {count} is a number of mines.
    return tr("The cells marked {letters} give it at most {count}.", letters=letters, count=most)


def _count(claim: CellGroup, letter: str) -> str:
    if claim.least == claim.most:
        # i18n: Ends a step of a proof. {letter} marks some cells, and {count} is a number of mines.
        return tr(
            "So the cells marked {letter} hold exactly {count}.", letter=letter, count=claim.most
        )
    if claim.least:
        # i18n: Ends a step of a proof. {letter} marks some cells, and {count} is a number of mines.
        return tr(
            "So the cells marked {letter} hold at least {count}.", letter=letter, count=claim.least
        )
    # i18n: Ends a step of a proof. {letter} marks some cells, and {count} is a number of mines.
    return tr("So the cells marked {letter} hold at most {count}.", letter=letter, count=claim.most)


def _conclusion(claim: CellGroup) -> str:
    if claim.impossible:
        return tr("That is too many.") if claim.most < 0 else tr("That is too few.")
    cells = len(claim.cells)
    if claim.mine:
        # i18n: Ends a step of a proof. {n} cells are shown as mines.
        return trn(
            "Only {n} cell is left, so it is a mine.",
            "Only {n} cells are left, so they are mines.",
            cells,
        )
    # i18n: Ends a step of a proof. {n} cells are ticked.
    return trn("So the {n} cell left over is safe.", "So the {n} cells left over are safe.", cells)


def _sums(groups: Sequence[CellGroup]) -> tuple[int, int]:
    return sum(group.least for group in groups), sum(group.most for group in groups)
