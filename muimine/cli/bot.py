"""`muimine bot`: let the solver play many games, and say how often it wins."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from math import sqrt
from multiprocessing.pool import IMapIterator
from random import Random

from muimine import progress
from muimine.apps.mines.text.sizes import add_field_options
from muimine.cli.board import MAX_COUNT, size_and_rule
from muimine.cli.progress import bar_text, progress_bar
from muimine.cli.usage import Parser, print_json
from muimine.i18n import tr, tr_number
from muimine.mines.field import FirstClick
from muimine.mines.level import Size
from muimine.solver.bot import Outcome, play_new_game
from muimine.textui.arguments import MAX_SEED, whole_number

_MAX_JOBS = 60 if sys.platform == "win32" else 256  # Windows can wait on only so many handles.
_Z_95 = 1.959964
_CELLS_IN_A_BATCH = 2000
_WAIT_SECONDS = 0.2

_Play = Callable[[int], Outcome]


def run(arguments: list[str]) -> int:
    parser = Parser(
        "muimine bot",
        tr("Let the solver play many games, and print how often it wins."),
        [
            "muimine bot --level Beginner",
            "muimine bot --level Expert --first-click safe --games 10000 --seed 1 --json",
        ],
    )
    add_field_options(parser)
    parser.add_argument(
        "--games", metavar="N", type=whole_number(1, MAX_COUNT), default=1000, help=tr("how many")
    )
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=whole_number(1, _MAX_JOBS),
        default=min(_usable_cores(), _MAX_JOBS),
        help=tr("how many games to play at once; by default one on each core"),
    )
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))
    options = parser.parse_args(arguments)
    size, rule = size_and_rule(options)
    seed = Random().randint(0, MAX_SEED) if options.seed is None else options.seed

    began, games = time.monotonic(), options.games
    with _outcomes(partial(_play, size, rule, seed), games, options.jobs, size) as outcomes:
        wins, guesses = _tally(outcomes, games)
    low, high = _wilson_interval(wins, games)
    if options.json:
        print_json(
            {
                **size._asdict(),
                "first_click": rule.value,
                "seed": seed,
                "games": games,
                "wins": wins,
                "win_rate": wins / games,
                "interval": [low, high],
                "guesses": guesses,
                "seconds": round(time.monotonic() - began, 3),
            }
        )
    else:
        # i18n: {wins} and {games} are numbers; {rate}, {low} and {high} are percentages.
        result = tr(
            "Won {wins} of {games}: {rate} (95% confidence interval: {low} to {high}).",
            wins=wins,
            games=games,
            rate=tr_number(wins / games, ".1%"),
            low=tr_number(low, ".1%"),
            high=tr_number(high, ".1%"),
        )
        print(f"{size} --first-click {rule.value} --seed {seed}", result, sep="\n")
    return 0


def _usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))  # A container may be allowed fewer than it can see.
    return os.cpu_count() or 1


@contextmanager
def _outcomes(play: _Play, games: int, jobs: int, size: Size) -> Iterator[Iterator[Outcome]]:
    if min(jobs, games) == 1:
        yield map(play, progress.each(range(games)))
        return
    with multiprocessing.Pool(min(jobs, games), _ignore_interrupts) as pool:
        # Leaving the block ends the workers, which would otherwise each print a traceback.
        before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        try:
            step = max(1, min(_CELLS_IN_A_BATCH // size.cells, games // jobs))
            batches = (range(games)[first : first + step] for first in range(0, games, step))
            yield _as_they_come(pool.imap_unordered(partial(_play_all, play), batches), games)
        finally:
            signal.signal(signal.SIGTERM, before)


def _as_they_come(batches: IMapIterator[list[Outcome]], games: int) -> Iterator[Outcome]:
    done = 0
    while done < games:
        # On Windows, Ctrl-C cannot end a wait that has no timeout.
        with suppress(multiprocessing.TimeoutError):
            outcomes = batches.next(_WAIT_SECONDS)
            done += len(outcomes)
            progress.report(done, games)
            yield from outcomes


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the workers too.


def _play(size: Size, rule: FirstClick, seed: int, number: int) -> Outcome:
    """Each game has a seed of its own, so it does not matter which worker plays it."""
    return play_new_game(size, rule, Random(seed * MAX_COUNT + number).random)


def _play_all(play: _Play, numbers: range) -> list[Outcome]:
    return [play(number) for number in numbers]


def _tally(outcomes: Iterator[Outcome], games: int) -> tuple[int, int]:
    """The wins and the guesses. A terminal shows the score so far; a log gets it at each tenth."""
    done = wins = guesses = 0

    def score() -> str:
        return f"{done}/{games} {wins / done:6.1%}" if done else ""

    logging = not sys.stderr.isatty()
    with progress_bar(score):
        for outcome in outcomes:
            done, wins, guesses = done + 1, wins + outcome.won, guesses + outcome.guesses
            if logging and done * 10 // games > (done - 1) * 10 // games:
                print(bar_text(done / games), score(), file=sys.stderr, flush=True)
    return wins, guesses


def _wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Unlike the usual plus or minus, it stays honest near 0% and 100%."""
    middle = wins + _Z_95**2 / 2
    spread = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    low = (middle - spread) / scale if wins else 0.0
    return low, (middle + spread) / scale if wins < games else 1.0
