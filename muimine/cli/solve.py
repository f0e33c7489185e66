"""`muimine solve`: what is certain in a position, the odds of the rest, and the best move."""

from __future__ import annotations

import argparse
import io
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from muimine import progress
from muimine.cli.cells import cell_argument, cell_name
from muimine.cli.explaining import explanation_as_text, proof_as_json
from muimine.cli.progress import progress_bar
from muimine.cli.usage import Parser, print_json
from muimine.content.files import MB, read_limited
from muimine.errors import Problem, blaming
from muimine.formats.boards.position import WrittenPosition
from muimine.formats.boards.texts import read_any_positions
from muimine.formats.text import decode_text
from muimine.i18n import tr, tr_number
from muimine.mines.grid import Cell
from muimine.play.positions import analyse_written
from muimine.solver import Analysis, Candidate, best_move
from muimine.text import sentences

_LIMIT = 32 * MB


def run(arguments: list[str]) -> int:
    parser = Parser(
        "muimine solve",
        sentences(
            tr("Find the safe cells, the mines and the best move in each position of a file."),
            # i18n: Keep mines N, and the signs, as they are.
            tr("A position is a line mines N, then rows of # (covered), F (flag), . and digits."),
        ),
        [
            "muimine solve stuck.txt",
            "muimine solve stuck.mine --explain 3,4",
            r"printf 'mines 1\n1#\n1#\n' | muimine solve - --json",
        ],
    )
    parser.add_argument("file", metavar="FILE", help=tr("the positions; - for standard input"))
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))
    parser.add_argument(
        "--explain",
        metavar="X,Y",
        type=cell_argument,
        help=tr("prove one cell step by step, or give its odds"),
    )
    options = parser.parse_args(arguments)
    if options.file == "-":
        source = tr("standard input")
        for number, written in enumerate(_positions(_arriving_lines(), source)):
            with progress_bar():  # Not while we wait for a position: somebody may be typing it.
                _answer(written, source, options, first=not number)
    else:
        with progress_bar():
            _answer_file(options.file, options)
    return 0


def _answer_file(file: str, options: argparse.Namespace) -> None:
    with blaming(file):
        text = decode_text(read_limited(Path(file), _LIMIT))
    if not text.strip():
        raise Problem(tr("The file is empty."), file=file)
    lines = text.count("\n") + 1
    for number, written in enumerate(_positions(io.StringIO(text), file)):
        with progress.part((written.line - 1) / lines, (written.line + len(written.rows)) / lines):
            _answer(written, file, options, first=not number)


def _positions(lines: Iterable[str], source: str) -> Iterator[WrittenPosition]:
    with blaming(source):
        yield from read_any_positions(lines)


def _answer(
    written: WrittenPosition, source: str, options: argparse.Namespace, first: bool
) -> None:
    with blaming(source):
        analysis = analyse_written(written)
    position, cell = analysis.position, options.explain
    if cell and cell not in position.grid:
        corner = cell_name(Cell(position.grid.width - 1, position.grid.height - 1))
        # i18n: {corner} is a column and a row, such as 29,15.
        cause = tr("The cell to explain must lie between 0,0 and {corner}.", corner=corner)
        raise Problem(cause, file=source, line=written.line)
    move = best_move(position)
    if options.json:
        proof = {"proof": proof_as_json(position, cell)} if cell else {}
        print_json(_as_json(analysis, move) | proof)
    else:
        steps = explanation_as_text(position, written.rows, cell) if cell else ()
        print(*([] if first else [""]), *_as_text(written, analysis, move), *steps, sep="\n")
    sys.stdout.flush()


def _arriving_lines() -> Iterator[str]:
    while sys.stdin and (data := sys.stdin.buffer.readline(_LIMIT)):
        if b"\0" in data:  # UTF-16 cannot be cut into lines before it is decoded.
            data += sys.stdin.buffer.read(_LIMIT)
        yield from decode_text(data).removesuffix("\n").split("\n")


def _as_json(analysis: Analysis, move: Candidate | None) -> dict[str, object]:
    grid = analysis.position.grid
    return {
        "safe": list(grid.cells(analysis.safe)),
        "mines": list(grid.cells(analysis.mines)),
        "probabilities": [
            [analysis.probability(Cell(x, y)) for x in range(grid.width)]
            for y in progress.each(range(grid.height))
        ],
        "exact": analysis.exact,
        "move": move.cell if move else None,
    }


def _as_text(written: WrittenPosition, analysis: Analysis, move: Candidate | None) -> Iterator[str]:
    rows = [list(row) for row in written.rows]
    for letter, mask in (("o", analysis.safe), ("*", analysis.mines)):
        for x, y in analysis.position.grid.cells(mask):
            rows[y][x] = letter
    yield from map("".join, rows)
    # i18n: Under a map that uses these two signs. {safe} and {mines} are numbers of cells.
    yield tr(
        "Safe (o): {safe}. Mines (*): {mines}.",
        safe=analysis.safe.bit_count(),
        mines=analysis.mines.bit_count(),
    )
    if move and move.risk:
        percent = min(max(move.risk * 100, 0.1), 99.9)  # Rounding must not make a guess look sure.
        # i18n: {cell} is a column and a row, such as 3,4; {risk} is a percentage, such as 12.5%.
        yield tr(
            "The best guess is {cell}, with a risk of {risk}.",
            cell=cell_name(move.cell),
            risk=tr_number(percent / 100, ".1%"),
        )
    if not analysis.exact:
        yield tr("This position is too large to work out exactly, so its odds are estimates.")
