"""What the front ends say about finished games."""

from collections.abc import Sequence

from muimine.content.levels import title
from muimine.i18n import tr
from muimine.mines.level import Level, Size
from muimine.mines.metrics import Figures
from muimine.store.times import seconds_text


def table_title(size: Size, no_guess: bool, levels: Sequence[Level]) -> str:
    """What to call a table of best times."""
    name = title(size, levels)
    # i18n: A table of best times for boards that need no guess. {level} is a level's name.
    return tr("{level}, No Guess", level=name) if no_guess else name


def summary_text(figures: Figures) -> str:
    """After a loss the 3BV is given as the part cleared and the whole: 12/30."""
    # i18n: After a game. All are numbers. 3BV, the fewest clicks that win, is never translated.
    return tr(
        "{seconds} s, 3BV {bbbv}, 3BV/s {speed}, clicks {clicks}, efficiency {efficiency}",
        seconds=seconds_text(figures.ms),
        bbbv=figures.bbbv if figures.won else f"{figures.solved_bbbv}/{figures.bbbv}",
        speed=f"{figures.bbbv_per_second:.2f}",
        clicks=figures.clicks,
        efficiency=f"{figures.efficiency:.0%}",
    )
