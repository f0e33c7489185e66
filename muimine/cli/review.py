"""`muimine review`: judge each guess in a replay."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from muimine import progress
from muimine.apps.mines.review import wording
from muimine.cli.progress import progress_bar
from muimine.cli.usage import Parser, print_json, print_lines
from muimine.content.replays import read_replay_file
from muimine.i18n import tr, tr_number
from muimine.mines.grid import Cell
from muimine.solver.judging import Guess
from muimine.solver.review import Review, review
from muimine.textui.tables import table_lines

_READING = 0.2  # Of the gauge.


def run(arguments: list[str]) -> int:
    examples = "muimine review game.avf", "muimine review game.evf --json"
    parser = Parser("muimine review", tr("Judge each guess in a replay."), examples)
    parser.add_argument("file", metavar="FILE", type=Path, help="RAWVF, EVF, AVF, RMV, MVF")
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))
    options = parser.parse_args(arguments)
    with progress_bar():
        with progress.part(0, _READING):
            replay = read_replay_file(options.file)
        with progress.part(_READING, 1):
            found = review(replay.record)
    if options.json:
        print_json(_review_data(found))
    else:
        print_lines(_lines(found))
    return 0


def _lines(found: Review) -> Iterator[str]:
    yield from table_lines(wording.figures(found))
    yield wording.overview(found)
    if found.guesses:
        headings = *wording.headings(), tr("Played"), tr("Better")
        yield from ("", *table_lines([headings, *map(_row, found.guesses)]))


def _row(guess: Guess) -> tuple[str, ...]:
    better = guess.better
    return (
        tr_number(guess.move.ms / 1000, ".2f"),
        wording.risk_text(guess.risk, guess.exact),
        wording.guess_name(guess),
        _place(guess.cell),
        f"{_place(better.cell)} ({wording.risk_text(better.risk, better.exact)})" if better else "",
    )


def _place(cell: Cell) -> str:
    return f"{cell.x},{cell.y}"


def _review_data(found: Review) -> dict[str, object]:
    return {
        "accuracy": found.accuracy,
        "luck": found.luck,
        "luck_had": found.luck_had,
        "ending": found.ending.value,
        "moves": len(found.turns),
        "mistakes": len(found.mistakes),
        "complete": found.complete,
        "guesses": [_guess_data(guess) for guess in found.guesses],
    }


def _guess_data(guess: Guess) -> dict[str, object]:
    return {
        "seconds": guess.move.ms / 1000,
        "cell": guess.cell,
        "risk": guess.risk,
        "least_risk": guess.least_risk,
        "judgement": guess.judgement.value,
        "better": guess.better and guess.better.cell,
        "chord": guess.is_chord,
        "fatal": guess.fatal,
        "exact": guess.exact,
    }
