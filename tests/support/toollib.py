"""ms_toollib, the community's solver, as a program: it can abort the process that it runs in.

It reads one request as JSON, and prints its answers and the CPU seconds that each took.
"""

import json
import subprocess
import sys
import time

_COVERED = 10


def probabilities(positions):
    """For each position: rows of probabilities, and the seconds taken."""
    return _ask("cal_probability_onboard", [(_rows(seen), seen.mines) for seen in positions])


def no_guess_boards(size, start, count):
    """For each of `count` boards: its rows, and the seconds taken."""
    return _ask("laymine_solvable", [(size.height, size.width, size.mines, *start[::-1])] * count)


def _rows(seen):
    grid, opened = seen.grid, seen.grid.unpack(seen.opened)
    cells = [
        number if shown else _COVERED for number, shown in zip(seen.numbers, opened, strict=True)
    ]
    return [cells[at : at + grid.width] for at in range(0, len(cells), grid.stride)]


def _ask(function, calls):
    request = json.dumps([function, calls]).encode()
    answer = subprocess.run(
        [sys.executable, __file__], input=request, stdout=subprocess.PIPE, check=True
    )
    return json.loads(answer.stdout)


def _serve():
    import ms_toollib

    function, calls = json.load(sys.stdin)
    answers = []
    for arguments in calls:
        began = time.process_time()
        rows, _ = getattr(ms_toollib, function)(*arguments)
        answers.append((rows, time.process_time() - began))
    print(json.dumps(answers))


if __name__ == "__main__":
    _serve()
