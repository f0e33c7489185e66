"""The words and colours that a review shares with the statistics. They need no solver."""

from math import floor

from muimine.i18n import tr, tr_number
from muimine.mines.game_end import GameEnd

GOOD, MISTAKE = (0x20, 0xA0, 0x50), (0xE0, 0x30, 0x30)
"""The colours of what went well and of mistakes, in plots. They show on light and dark paper."""


def end_name(end: GameEnd) -> str:
    return {
        GameEnd.WON: tr("Won"),
        # i18n: What ended a game: a guess that was as good as any. Keep it short.
        GameEnd.BAD_LUCK: tr("Bad luck"),
        # i18n: A guess that had to be made, but was riskier than need be. Keep it short.
        GameEnd.RISKY_GUESS: tr("Risky guess"),
        # i18n: A guess that was made while another cell was provably safe. Keep it short.
        GameEnd.NEEDLESS_GUESS: tr("Needless guess"),
        # i18n: What ended a game: a chord beside a flag that was on a safe cell. Keep it short.
        GameEnd.WRONG_FLAG: tr("Wrong flag"),
        # i18n: A click on a cell that was provably a mine. Keep it short.
        GameEnd.KNOWN_MINE: tr("Known mine"),
        # i18n: A game that was neither won nor lost. Keep it short.
        GameEnd.UNFINISHED: tr("Unfinished"),
    }[end]


def thousandths(accuracy: float) -> int:
    """Rounded down, so that 100% means no mistake at all."""
    return floor(round(accuracy * 1000, 6))


def accuracy_text(accuracy: float) -> str:
    return tr_number(thousandths(accuracy) / 1000, ".1%")
