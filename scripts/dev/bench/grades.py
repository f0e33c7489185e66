"""Dealing graded and daily boards, and a second solver's opinion of them, as a Markdown table.

Times are CPU time. First clicks are at random.
"""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Iterable
from datetime import date, timedelta
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median

from muimine.formats.boards.board import write_board
from muimine.mines.grade import GRADES, Grade
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE, Size
from muimine.play.daily import board_of
from muimine.solver.grades import lay_graded

sys.path.append(str(Path(__file__).resolve().parents[3] / "tests"))
_grade_of = import_module("support.grader").grade_of

_Deal = tuple[Size, Cell, Grade, int]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=200, help="of each grade on each level")
    boards, random = parser.parse_args().boards, Random(1)
    print("| Boards | Median deal | Slowest | Found, and their grade confirmed |")
    print("|---|---|---|---|")
    for size in BEGINNER, INTERMEDIATE, EXPERT:
        for grade in GRADES.values():
            starts = (Cell(*map(random.randrange, size[:2])) for _ in range(boards))
            _row(f"{size} {grade.word}", ((size, at, grade, n) for n, at in enumerate(starts)))
    codes = (board_of(date(2027, 1, 1) + timedelta(days)) for days in range(365))
    _row("Daily, 2027", ((code.size, code.start, code.grade, code.seed) for code in codes))


def _row(name: str, deals: Iterable[_Deal]) -> None:
    times, confirmed = [], 0
    for size, start, grade, seed in deals:
        began = time.process_time()
        field = lay_graded(size, start, grade, Random(seed).random)
        times.append((time.process_time() - began) * 1000)
        confirmed += field is not None and _grade_of(write_board(field), start) == grade.word
    figures = f"{median(times):.1f} ms | {max(times):.0f} ms | {confirmed} of {len(times)}"
    print(f"| {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
