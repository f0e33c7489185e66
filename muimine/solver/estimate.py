"""Risks for when counting everything would take too long.

Islands are treated as independent, with each extra mine making a layout less likely by the same
factor, which is all but true on a large field. Only what an island proves by itself is 0 or 1.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, log, nan

from muimine.solver.clues import Clue, Contradiction
from muimine.solver.counting import Box, Tally
from muimine.solver.odds import Odds, Puzzle

_DOUBT = 0.001
_FITTING_ROUNDS = 8
_SEARCH_ROUNDS = 20
_STEEPEST_TILT = 15.0


def estimate(tallies: Sequence[Tally], uncounted: Sequence[Clue], puzzle: Puzzle) -> Odds:
    """The number of layouts is not estimated: it is given as NaN."""
    fitted = _fit(uncounted, _doubt(puzzle.mines / max(puzzle.cells, 1)))
    counted = sum(len(box) for each in tallies for box in each.boxes)
    outside = puzzle.cells - counted - len(fitted)
    spare = puzzle.mines - sum(each.fewest for each in tallies)
    if not 0 <= spare <= sum(len(each.layouts) - 1 for each in tallies) + puzzle.cells - counted:
        raise Contradiction(None)
    tilt = _find_tilt(tallies, outside, spare - sum(fitted.values()))
    boxes: list[tuple[Box, float]] = [((cell,), risk) for cell, risk in fitted.items()]
    for each in tallies:
        chances = _chances(each.layouts, tilt)
        for box, mines in zip(each.boxes, each.mines, strict=True):
            boxes.append((box, _risk(len(box), mines, each.layouts, chances)))
    return Odds(boxes, outside, _doubt(_density(tilt)), nan)


def _fit(clues: Sequence[Clue], density: float) -> dict[int, float]:
    """Scale the odds of each clue's cells in turn, until their risks roughly add up to it."""
    risks = {cell: density for clue in clues for cell in clue.cells}
    for _ in range(_FITTING_ROUNDS):
        for _, cells, mines in clues:
            expected = sum(map(risks.__getitem__, cells))
            up, down = mines / expected, (len(cells) - mines) / (len(cells) - expected)
            for cell in cells:
                mined = risks[cell] * up
                risks[cell] = _doubt(mined / (mined + (1 - risks[cell]) * down))
    return risks


def _find_tilt(tallies: Sequence[Tally], outside: int, spare: float) -> float:
    """The log of the factor for a mine at which the `spare` mines are expected to be used up."""
    elastic = [each.layouts for each in tallies if len(each.layouts) > 1]
    low, high = -_STEEPEST_TILT, _STEEPEST_TILT
    for _ in range(_SEARCH_ROUNDS):
        tilt = (low + high) / 2
        expected = outside * _density(tilt) + sum(
            extra * chance
            for layouts in elastic
            for extra, chance in enumerate(_chances(layouts, tilt))
        )
        low, high = (tilt, high) if expected < spare else (low, tilt)
    return (low + high) / 2


def _chances(layouts: list[int], tilt: float) -> list[float]:
    """How likely an island is to hold each number of mines."""
    logs = {extra: log(count) + extra * tilt for extra, count in enumerate(layouts) if count}
    top = max(logs.values())
    weights = [exp(logs[extra] - top) if count else 0.0 for extra, count in enumerate(layouts)]
    total = sum(weights)
    return [weight / total for weight in weights]


def _risk(size: int, mines: list[int], layouts: list[int], chances: list[float]) -> float:
    if not any(mines):
        return 0.0
    if sum(mines) == size * sum(layouts):
        return 1.0
    cases = zip(mines, layouts, chances, strict=True)
    return _doubt(sum(held / count * chance for held, count, chance in cases if count) / size)


def _density(tilt: float) -> float:
    return 1 / (1 + exp(-tilt))


def _doubt(risk: float) -> float:
    return _DOUBT if risk < _DOUBT else 1 - _DOUBT if risk > 1 - _DOUBT else risk
