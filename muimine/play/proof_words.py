"""The steps of a proof in words. A step names one number, by its digit and its letter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from muimine.i18n import tr, trn
from muimine.mines.grid import Cell
from muimine.solver import CellGroup, Position, ProofStep, StepKind
from muimine.text import sentences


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
        return sentences(*_by_number(step, position.number(step.numbers[0]), letter, others))
    if step.kind is StepKind.TOTAL:
        return sentences(*_by_total(step, position.mines - sum(step.known.values()), others))
    if step.kind is StepKind.EVIDENT:
        return tr("These are mines: each touches a number that needs all its covered cells.")
    if step.kind is StepKind.SUPPOSE:
        return tr("Suppose that this were a mine.") if mine else tr("Suppose that this were safe.")
    if step.kind is StepKind.TRIAL:
        return tr("There is no short proof, but every layout that fits the numbers agrees.")
    if mine:
        return tr("That is impossible, so this must be a mine after all.")
    return tr("That is impossible, so this must be safe after all.")


def _by_number(step: ProofStep, number: int, letter: str, others: Sequence[str]) -> Iterator[str]:
    claim, found, dotted = step.claim, sum(step.known.values()), len(dotted_cells(step))
    if not step.groups and claim.impossible:
        yield _unmet(claim, number, letter)
    elif not step.groups and claim.mine is False:
        yield from (_met(number, letter), _rest(claim))
    elif not (step.groups or dotted or found) and is_group(claim):
        yield _capped(number, letter) if step.spare else number_alone(number, letter)
    else:
        yield _need(number, letter, found)
        if step.groups:
            yield _share(step.groups, others)
        if dotted:
            yield _dots(dotted)
        if is_group(claim):
            yield _count(claim, letter)
        else:
            yield _rest(claim) if step.groups and not claim.impossible else _ending(claim)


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


def _by_total(step: ProofStep, left: int, others: Sequence[str]) -> Iterator[str]:
    claim = step.claim
    if left < 0:
        yield tr("But that makes more mines than the field has.")
        return
    if left:
        # i18n: In a proof. {n} is the total of mines, less those that are known.
        yield trn("There is {n} mine left to find.", "There are {n} mines left to find.", left)
    else:
        yield tr("There are no mines left to find.")
    if step.groups:
        yield _share(step.groups, others)
    if dotted := len(dotted_cells(step)):
        yield _dots(dotted)
    yield _ending(claim)


def _capped(number: int, letter: str) -> str:
    # i18n: In a proof. {letter} marks some of the cells around a number, and {n} is its digit.
    return trn(
        "The cells marked {letter} all touch the {n}, so they hold at most {n} mine.",
        "The cells marked {letter} all touch the {n}, so they hold at most {n} mines.",
        number,
        letter=letter,
    )


def _dots(cells: int) -> str:
    # i18n: In a proof. {n} cells have a dot on them, and each can hold one mine.
    return trn("The dotted cell holds at most {n}.", "The dotted cells hold at most {n}.", cells)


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
            "But now the {number} at {letter} has too many mines!", number=number, letter=letter
        )
    # i18n: In a proof. {number} is a digit on the field, and {letter} marks it.
    return tr(
        "But now the {number} at {letter} has no room for its mines!", number=number, letter=letter
    )


def _share(groups: Sequence[CellGroup], others: Sequence[str]) -> str:
    """The groups of one step are all bounded on the same side, unless they are exact."""
    at_least = all(group.least for group in groups)
    counts = [group.least if at_least else group.most for group in groups]
    letters, count = "+".join(others), "+".join(map(str, counts))
    count += f" = {sum(counts)}" * (len(counts) > 1)
    if all(group.least == group.most for group in groups):
        # i18n: In a proof. {letters} is such as A or A+B, and {count} such as 1 or 1+2 = 3.
        return tr("The cells marked {letters} hold exactly {count}.", letters=letters, count=count)
    if at_least:
        # i18n: In a proof. {letters} is such as A or A+B, and {count} such as 1 or 1+2 = 3.
        return tr("The cells marked {letters} hold at least {count}.", letters=letters, count=count)
    # i18n: In a proof. {letters} is such as A or A+B, and {count} such as 1 or 1+2 = 3.
    return tr("The cells marked {letters} hold at most {count}.", letters=letters, count=count)


def _count(claim: CellGroup, letter: str) -> str:
    if claim.least == claim.most:
        # i18n: Ends a step of a proof. {letter} marks some cells, and {count} is a number of mines.
        return tr(
            "That leaves exactly {count} for the cells marked {letter}.",
            letter=letter,
            count=claim.most,
        )
    if claim.least:
        # i18n: Ends a step of a proof. {letter} marks some cells, and {count} is a number of mines.
        return tr(
            "That leaves at least {count} for the cells marked {letter}.",
            letter=letter,
            count=claim.least,
        )
    # i18n: Ends a step of a proof. {letter} marks some cells, and {count} is a number of mines.
    return tr(
        "That leaves at most {count} for the cells marked {letter}.",
        letter=letter,
        count=claim.most,
    )


def _rest(claim: CellGroup) -> str:
    """What follows for the cells that a number's groups and known mines leave."""
    cells = len(claim.cells)
    if claim.mine:
        # i18n: Ends a step of a proof, about a number. {n} of its neighbours are shown as mines.
        return trn(
            "So its other cell must be a mine.", "So its {n} other cells must be mines.", cells
        )
    # i18n: Ends a step of a proof, about a number. {n} of its neighbours are ticked.
    return trn("So its other cell is safe.", "So its {n} other cells are safe.", cells)


def _ending(claim: CellGroup) -> str:
    if claim.impossible:
        return tr("That is too many!") if claim.most < 0 else tr("That is too few!")
    if not claim.mine:
        return tr("So every other cell is safe.")
    # i18n: Ends a step of a proof. {n} cells are shown as mines.
    return trn(
        "Only {n} cell is left, so it is a mine.",
        "Only {n} cells are left, so they are mines.",
        len(claim.cells),
    )
