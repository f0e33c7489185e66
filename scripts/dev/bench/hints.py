"""How long a hint takes on Expert, with its proof and its pictures, as a Markdown table.

Games are played by their hints alone. Times are CPU time, and include working out the odds afresh.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Iterator
from random import Random
from statistics import median

from muimine.mines.field import FirstClick, lay_mines
from muimine.mines.game import Action, Game, play
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT
from muimine.play.reasons import word_hint
from muimine.solver import Hint, Position, analyse, hint

_START = Cell(3, 3)
_KINDS = ("One number", "Two numbers", "More numbers, or the total", "A guess")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    timed = [each for seed in range(parser.parse_args().games) for each in _hints(seed)]
    print("| Hint on Expert | Hints | Median | Slowest |\n|---|---|---|---|")
    for kind in "All", *_KINDS:
        if ms := [1000 * seconds for found, seconds in timed if kind in ("All", _kind(found))]:
            print(f"| {kind} | {len(ms):,} | {median(ms):.1f} ms | {max(ms):.0f} ms |")


def _hints(seed: int) -> Iterator[tuple[Hint, float]]:
    """For a guess that would lose, a safe cell is opened, so that endgames are reached too."""
    field = lay_mines(EXPERT, _START, FirstClick.OPENING, Random(seed).random)
    game, cell = play(Game(field), Action.OPEN, _START), _START
    while not game.over:
        analyse.cache_clear()
        began = time.process_time()
        position = Position.from_game(game, EXPERT.mines)
        found = hint(position, cell)
        assert found
        word_hint(found, position)()
        yield found, time.process_time() - began
        cell, mined = found.cell, field.mines & game.grid.bit(found.cell)
        if mined and not found.proof:
            cell, mined = next(game.grid.cells(field.safe ^ game.opened)), 0
        game = play(game, Action.FLAG if mined else Action.OPEN, cell)


def _kind(found: Hint) -> str:
    if not found.proof:
        return _KINDS[3]
    return _KINDS[2 if found.proof.counts_mines else min(len(found.proof.numbers), 3) - 1]


if __name__ == "__main__":
    main()
