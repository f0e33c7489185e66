"""How a game ended, as its review finds."""

from enum import Enum


class GameEnd(Enum):
    """What ended a game. The values are stored in users' databases, and printed as JSON."""

    WON = "won"
    BAD_LUCK = "bad_luck"
    RISKY_GUESS = "risky_guess"
    NEEDLESS_GUESS = "needless_guess"
    WRONG_FLAG = "wrong_flag"
    KNOWN_MINE = "known_mine"
    UNFINISHED = "unfinished"
