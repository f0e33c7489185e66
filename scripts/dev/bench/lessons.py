"""Times reading the lessons, and finding a drill of each pattern."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable
from functools import partial
from random import Random

from muimine.apps.mines.coach.drills import DRILLED, find_drill
from muimine.apps.mines.coach.folders import lesson_folders
from muimine.apps.mines.coach.lesson_format import read_lesson

_DRILLS = 100


def _ms(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return (time.process_time() - began) * 1000


def main() -> None:
    print("| Measure | Median | Longest |\n|---|---|---|")
    scripts, random = list(lesson_folders()[1].glob("*.lua")), Random(1)
    works: dict[str, tuple[Callable[[], object], int]] = {
        "Reading and checking our lessons": (lambda: list(map(read_lesson, scripts)), 10),
        **{f"A drill: {name}": (partial(find_drill, name, random), _DRILLS) for name in DRILLED},
    }
    for name, (work, times) in works.items():
        taken = [_ms(work) for _ in range(times)]
        print(f"| {name} | {statistics.median(taken):.0f} ms | {max(taken):.0f} ms |", flush=True)


if __name__ == "__main__":
    main()
