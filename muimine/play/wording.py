"""What both front ends say about a board and a game."""

from muimine.i18n import tr, tr_number
from muimine.mines.grade import Grade
from muimine.mines.metrics import Figures
from muimine.store.times import seconds_text


def grade_name(grade: Grade) -> str:
    # i18n: How hard the reasoning is that a board needs. Evil is harder than Hard.
    return {
        Grade.NONE: tr("No Grade"),
        Grade.EASY: tr("Easy", context="grade"),
        Grade.MEDIUM: tr("Medium", context="grade"),
        Grade.HARD: tr("Hard", context="grade"),
        Grade.EVIL: tr("Evil", context="grade"),
    }[grade]


def with_grade(level: str, grade: Grade, no_guess: bool = False) -> str:
    """A level's name, and the kind of its boards unless they are ordinary."""
    if grade:
        return f"{level}, {grade_name(grade)}"
    # i18n: A table of best times. {level} is a level's name; No Guess is the first-click rule.
    return tr("{level}, No Guess", level=level) if no_guess else level


def grade_not_met(grade: Grade) -> str:
    # i18n: {grade} is Easy, Medium, Hard or Evil.
    return tr("No board of the grade {grade} was found for this field.", grade=grade_name(grade))


def summary_text(figures: Figures) -> str:
    """After a loss the 3BV is given as the part cleared and the whole: 12/30."""
    # i18n: After a game. All are numbers. 3BV, the fewest clicks that win, is never translated.
    return tr(
        "{seconds} s, 3BV {bbbv}, 3BV/s {speed}, clicks {clicks}, efficiency {efficiency}",
        seconds=seconds_text(figures.ms),
        bbbv=figures.bbbv if figures.won else f"{figures.solved_bbbv}/{figures.bbbv}",
        speed=tr_number(figures.bbbv_per_second, ".2f"),
        clicks=figures.clicks,
        efficiency=f"{figures.efficiency:.0%}",
    )


def dealing_text(fraction: float) -> str:
    # i18n: {percent} is how far the work has got, such as 40%. Undo is the menu item.
    return tr("Finding a No Guess board: {percent}. Undo stops it.", percent=f"{fraction:.0%}")
