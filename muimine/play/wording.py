"""A finished game's figures as a line of text."""

from muimine.i18n import tr, tr_number
from muimine.mines.metrics import Figures
from muimine.store.times import seconds_text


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
