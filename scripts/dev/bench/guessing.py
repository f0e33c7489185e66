"""Ways of guessing, each played on the same Expert boards, as a Markdown table.

Wins alone are too noisy to tell strategies apart. So a game is also scored without the luck of its
guesses: surviving one costs a little, and dying on one is refunded, at rates that average nothing.
"""

from __future__ import annotations

import argparse
import time
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, stdev

from muimine.mines.field import Field, FirstClick, lay_mines
from muimine.mines.level import EXPERT
from muimine.solver import Candidate, Position, best_move
from muimine.solver.bot import play_out
from muimine.solver.guessing import Strategy
from muimine.solver.masks import TOP_LEFT

_STRATEGIES = {
    "The safest cell": Strategy(tosses=False, look_ahead=False, endgame=False),
    "With 50/50s": Strategy(look_ahead=False, endgame=False),
    "And looking ahead": Strategy(endgame=False),
    "And the endgame search": Strategy(),
}
_AT_STAKE = 0.55
"""The usual chance to win after surviving a guess. A wrong value would add noise, but no bias."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = Random(options.seed).random
    fields = [lay_mines(EXPERT, TOP_LEFT, FirstClick.SAFE, random) for _ in range(options.games)]

    print("| Strategy | Wins | Without luck | Gain on the row above | CPU a game |")
    print("|---|---|---|---|---|")
    above = None
    for name, strategy in _STRATEGIES.items():
        began = time.process_time()
        wins, scores = zip(*(_play(field, strategy) for field in fields), strict=True)
        cost = f"{(time.process_time() - began) / len(fields) * 1000:.0f} ms"
        gain = _mean([new - old for new, old in zip(scores, above, strict=True)]) if above else ""
        row = (name, f"{fmean(wins):.1%}", _mean(list(scores)), gain, cost)
        print(f"| {' | '.join(row)} |", flush=True)
        above = scores


def _play(field: Field, strategy: Strategy) -> tuple[bool, float]:
    """Whether the game is won, and the same less the luck of its guesses."""
    luck = 0.0

    def choose(position: Position) -> Candidate | None:
        nonlocal luck
        if guess := best_move(position, strategy=strategy):
            luck += guess.risk - bool(field.mines & field.grid.bit(guess.cell))
        return guess

    won = play_out(field, TOP_LEFT, choose).won
    return won, won - _AT_STAKE * luck


def _mean(values: list[float]) -> str:
    """With its 95% confidence interval."""
    margin = NormalDist().inv_cdf(0.975) * stdev(values) / sqrt(len(values))
    return f"{fmean(values):.1%} ± {margin * 100:.1f}"


if __name__ == "__main__":
    main()
