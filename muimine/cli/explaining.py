"""`muimine solve --explain`: one cell's proof, as JSON or as a map for each step."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from muimine.mines.grid import Cell
from muimine.play.advice import Advice
from muimine.play.proof_pictures import proof_steps
from muimine.play.reasons import explain, word_proof
from muimine.solver import Position, prove

_MARGIN = 1
_REACH = 20
"""A map shows no more than this many cells each way from the middle of its step."""


def proof_as_json(position: Position, cell: Cell) -> dict[str, object] | None:
    proof = prove(position, cell)
    if proof is None:
        return None
    steps = [
        {
            "text": shown.text,
            "numbers": step.numbers,
            "cells": step.cells,
            "kind": step.kind.name.lower(),
            "least": step.claim.least,
            "most": step.claim.most,
            "letter": shown.shading[step.claim.number].letter if step.claim.number else None,
        }
        for step, shown in zip(proof.steps, proof_steps(proof, position), strict=True)
    ]
    return {
        "mine": proof.mine,
        "pattern": proof.pattern,
        "numbers": proof.numbers,
        "counts_mines": proof.counts_mines,
        "steps": steps,
    }


def explanation_as_text(position: Position, rows: Sequence[str], cell: Cell) -> Iterator[str]:
    """`rows` are the position as it was written."""
    proof = prove(position, cell)
    advice = word_proof(proof, position)() if proof else explain(position, cell)
    pages = [advice, *advice.steps]
    shown = [cell, *(each for page in pages for each in (*page.proof, *page.shading))]
    across, down = (
        range(min(at) - _MARGIN, max(at) + _MARGIN + 1) for at in zip(*shown, strict=True)
    )
    for number, page in enumerate(pages):
        yield ""
        yield f"{number}. {page.text}" if number else page.text
        x, y = page.focus or cell
        columns = _near(x, across, position.grid.width)
        for row in _near(y, down, position.grid.height):
            yield _map_row(rows[row], row, columns, page)


def _near(middle: int, wanted: range, total: int) -> range:
    return range(
        max(0, wanted.start, middle - _REACH), min(total, wanted.stop, middle + _REACH + 1)
    )


def _map_row(glyphs: str, y: int, columns: range, page: Advice) -> str:
    """Each cell has its two characters between two more, which bracket the ringed cell."""
    line = "  "
    for x in columns:
        shade = page.shading.get(Cell(x, y))
        text = shade.characters(glyphs[x]) if shade else f" {glyphs[x]}"
        line += f"[{text.strip()}]".rjust(4) if (x, y) == page.target else f" {text} "
    return line.rstrip()
