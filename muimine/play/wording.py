"""What both front ends say about a board and a game."""

from collections.abc import Iterable

from muimine.i18n import tr, tr_number, tr_percent
from muimine.mines.game import Game
from muimine.mines.grade import Grade
from muimine.mines.metrics import Figures
from muimine.play.figure_sheet import final_sheet, names
from muimine.store.records import Measure
from muimine.store.times import seconds_text
from muimine.text import listed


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
        return listed((level, grade_name(grade)))
    # i18n: A table of best times. {level} is a level's name; No Guess is the first-click rule.
    return tr("{level}, No Guess", level=level) if no_guess else level


def grade_not_met(grade: Grade) -> str:
    # i18n: {grade} is Easy, Medium, Hard or Evil.
    return tr("No board of the grade {grade} was found for this field.", grade=grade_name(grade))


def summary_text(figures: Figures) -> str:
    """After a loss the 3BV is given as the part cleared and the whole: 12/30."""
    sheet = final_sheet(figures)
    # i18n: After a game. All are numbers. 3BV, the fewest clicks that win, is never translated.
    return tr(
        "{seconds} s, 3BV {bbbv}, 3BV/s {speed}, clicks {clicks}, efficiency {efficiency}",
        seconds=seconds_text(figures.ms),
        bbbv=sheet.bbbv,
        speed=sheet.speed,
        clicks=figures.clicks,
        efficiency=sheet.efficiency,
    )


def plain_summary(outcome: Game, ms: int) -> str:
    """For a player who has not asked for figures."""
    if outcome.won:
        # i18n: After a win. {seconds} is a number with a fraction, such as 12.34.
        return tr("You cleared the field in {seconds} seconds.", seconds=seconds_text(ms))
    # i18n: After a loss. {percent} is such as 40%, and {seconds} such as 12.34.
    return tr(
        "You cleared {percent} of the field in {seconds} seconds.",
        percent=tr_percent(100 * outcome.opened.bit_count() // outcome.field.safe.bit_count()),
        seconds=seconds_text(ms),
    )


def record_name(measure: Measure) -> str:
    return {
        Measure.TIME: tr("Best time"),
        Measure.NO_FLAGS: names().no_flags,
        Measure.SPEED: names().speed,
        Measure.EFFICIENCY: names().efficiency,
    }[measure]


def record_value(measure: Measure, figures: Figures) -> str:
    sheet = final_sheet(figures)
    ratios = {Measure.SPEED: sheet.speed, Measure.EFFICIENCY: sheet.efficiency}
    return ratios.get(measure) or seconds_text(figures.ms)


def new_records_text(measures: Iterable[Measure]) -> str:
    """Empty if there are none but the time, which the best times announce."""
    figures = listed(record_name(each) for each in measures if each is not Measure.TIME)
    # i18n: After a win. {figures} is one or more of: No flags, 3BV/s, Efficiency.
    return figures and tr("A new record: {figures}.", figures=figures)


def dealing_text(fraction: float) -> str:
    # i18n: {percent} is how far the work has got, such as 40%. Undo is the menu item.
    return tr(
        "Finding a No Guess board: {percent}. Undo stops it.", percent=tr_number(fraction, ".0%")
    )
