"""Times the review of whole games, as a Markdown table. Times are CPU time."""

from __future__ import annotations

import sys
import time
from importlib import import_module
from pathlib import Path
from statistics import median

from muimine.mines.level import EXPERT, Size
from muimine.solver.review import review

# The simulated player is the one that the tests use.
sys.path.append(str(Path(__file__).resolve().parents[3] / "tests"))
_played_game = import_module("support.players").played_game

# A size, a number of games, and the share of moves that open a safe cell with no regard to proof.
_CASES = (EXPERT, 100, 0.0), (EXPERT, 100, 0.1), (EXPERT, 20, 1.0), (Size(100, 100, 1600), 3, 0.01)


def main() -> None:
    print(
        "| Games | Moves made blindly | Guesses, median | Median | Slowest |\n" + "|---" * 5 + "|"
    )
    for size, games, rashness in _CASES:
        guesses, seconds = [], []
        for seed in range(games):
            record = _played_game(size, seed, rashness, lucky=True)
            began = time.process_time()
            guesses.append(len(review(record).guesses))
            seconds.append(time.process_time() - began)
        times = " | ".join(f"{1000 * each:,.0f} ms" for each in (median(seconds), max(seconds)))
        print(f"| {games} of {size} | {rashness:.0%} | {median(guesses):g} | {times} |", flush=True)


if __name__ == "__main__":
    main()
