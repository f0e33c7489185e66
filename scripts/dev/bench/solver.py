"""The solver beside its rivals, ms_toollib and Simon Tatham's Mines, as a Markdown table.

Times are medians of CPU time. Win rates take minutes, so `--games` sets how many are played.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median
from typing import TypeVar

from muimine.formats.boards.board import write_board
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE, Size
from muimine.solver import Position, analyse, lay_no_guess

# The second opinions are the same ones that the tests use.
sys.path.append(str(Path(__file__).resolve().parents[3] / "tests"))
_toollib = import_module("support.toollib")
_played = import_module("support.positions").played
_clears = import_module("support.careful_player").clears

_Row = tuple[str, str, str]
_T = TypeVar("_T")

_DENSE = {Size(30, 16, 130): 200, Size(30, 16, 170): 200, Size(100, 100, 2000): 40}
_TATHAM_RUNS = 21


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="for each win rate; 0 to skip")
    games = parser.parse_args().games
    print("| Measure | MUIMine | Rival |\n|---|---|---|")
    for rows in (_dealing(), _probabilities(), _fairness(), _win_rates(games)):
        for row in rows:
            print(f"| {' | '.join(row)} |", flush=True)


def _dealing() -> Iterator[_Row]:
    theirs = median(
        seconds for _, seconds in _toollib.no_guess_boards(EXPERT, _middle(EXPERT), 300)
    )
    yield f"No-guess {EXPERT}", _deal(EXPERT, 300), f"ms_toollib: {_ms(theirs)}"
    for size, boards in _DENSE.items():
        yield f"No-guess {size}", _deal(size, boards), _tatham(size)
    largest = Size(1000, 1000, 200_000)
    yield f"No-guess {largest}", _deal(largest, 3), ""


def _deal(size: Size, boards: int) -> str:
    dealing = partial(lay_no_guess, size, _middle(size), Random(1).random)
    results = [_timed(dealing) for _ in range(boards)]
    dealt = sum(guaranteed for (_, guaranteed), _ in results)
    return f"{_ms(median(seconds for _, seconds in results))}; {dealt} of {boards} succeed"


def _tatham(size: Size) -> str:
    program = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")
    if program is None:
        return "sgt-mines is not installed"

    def typical_run(shape: str) -> float:
        return median(
            _child_seconds([program, "--generate", "1", shape]) for _ in range(_TATHAM_RUNS)
        )

    seconds = typical_run(f"{size.width}x{size.height}n{size.mines}") - typical_run("4x4n1")
    return f"sgt-mines, less its start-up: {_ms(seconds)}"


def _child_seconds(command: list[str]) -> float:
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, child.returncode, usage = os.wait4(child.pid, 0)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return usage.ru_utime + usage.ru_stime


def _probabilities() -> Iterator[_Row]:
    everything = (seen for seed in count() for seen in _played(EXPERT, seed))
    mid_game = (seen for seen in everything if 0.3 < seen.opened.bit_count() / EXPERT.cells < 0.6)
    positions = list(islice(mid_game, 1000))
    ours = [_timed(partial(_all_probabilities, seen)) for seen in positions]
    theirs = _toollib.probabilities(positions)
    yield (
        "Probabilities, mid-game Expert",
        _ms(median(seconds for _, seconds in ours)),
        f"ms_toollib: {_ms(median(seconds for _, seconds in theirs))}",
    )
    difference = max(
        abs(risk - rows[y][x])
        for (risks, _), (rows, _) in zip(ours, theirs, strict=True)
        for (x, y), risk in risks.items()
    )
    yield f"Largest difference from ms_toollib, {len(positions)} positions", f"{difference:.0e}", ""


def _all_probabilities(position: Position) -> dict[Cell, float | None]:
    analysis = analyse(position)
    return {cell: analysis.probability(cell) for cell in position.grid.cells(position.covered)}


def _fairness(boards: int = 1000) -> Iterator[_Row]:
    random = Random(1)
    for size in (BEGINNER, INTERMEDIATE, EXPERT):
        cleared = 0
        for _ in range(boards):
            start = Cell(random.randrange(size.width), random.randrange(size.height))
            cleared += _clears(write_board(lay_no_guess(size, start, random.random)[0]), start)
        yield f"No-guess {size} cleared by an independent solver", f"{cleared} of {boards}", ""


def _win_rates(games: int) -> Iterator[_Row]:
    for rule in ("safe", "opening") if games else ():
        arguments = f"-m muimine bot --first-click {rule} --games {games} --seed 1 --json"
        result = json.loads(subprocess.check_output([sys.executable, *arguments.split()]))
        low, high = result["interval"]
        rate = f"{result['win_rate']:.2%} (95%: {low:.1%} to {high:.1%})"
        yield f"Expert wins in {games} games, first click {rule}", rate, ""


def _timed(work: Callable[[], _T]) -> tuple[_T, float]:
    began = time.process_time()
    return work(), time.process_time() - began


def _middle(size: Size) -> Cell:
    return Cell(size.width // 2, size.height // 2)


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.2f} ms" if seconds < 0.01 else f"{seconds * 1000:.0f} ms"


if __name__ == "__main__":
    main()
