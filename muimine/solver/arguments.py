"""The search for a short proof: chains of numbers, then the total, and only then suppositions."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from itertools import islice

from muimine.solver.deducer import Deducer, Deduction

_SHORT_CHAIN, _LONGEST_CHAIN = 4, 7  # In numbers.
_CELLS_TRIED = 16
_DEEPEST_SUPPOSITION = 3
_MOST_CELLS_COUNTED = 300


def argue(deducer: Deducer, wanted: Collection[int], truth: Mapping[int, bool]) -> Deduction | None:
    """The deduction that settles the easiest of the wanted cells. It may raise `OverBudget`.

    `truth` says whether each cell that is worth trying is a mine, the likeliest to help first.
    """
    deducer.settle_evident(wanted)
    if found := next((deducer.known[cell] for cell in wanted if cell in deducer.known), None):
        return found
    if len(wanted) == 1:  # One short chain may say more than a long run of easier steps.
        for each in _chains(deducer, {cell: truth[cell] for cell in wanted}, _SHORT_CHAIN):
            deducer.offer(each)
    while not (found := deducer.advance(wanted)):
        unsettled = (
            cell
            for cell in truth
            if cell not in deducer.known and (cell in deducer.touching or cell in wanted)
        )
        claims = {cell: truth[cell] for cell in islice(unsettled, _CELLS_TRIED)}
        counts = _chains(deducer, claims, _LONGEST_CHAIN) + _totals(deducer, claims)
        if not (harder := counts or _suppositions(deducer, claims)):
            return None
        for each in harder:
            deducer.offer(each)
    return found


def _chains(deducer: Deducer, claims: Mapping[int, bool], longest: int) -> list[Deduction]:
    """The shortest chains that settle any of the claims."""
    finder = deducer.bound_finder()
    for helpers in range(2, longest):
        chains = (deducer.by_chain(finder, *claim, helpers) for claim in claims.items())
        if found := list(filter(None, chains)):
            return found
    return []


def _totals(deducer: Deducer, claims: Mapping[int, bool]) -> list[Deduction]:
    if not _can_count(deducer):
        return []
    finder = deducer.bound_finder()
    return list(filter(None, (deducer.by_total(finder, *claim) for claim in claims.items())))


def _suppositions(deducer: Deducer, claims: Mapping[int, bool]) -> list[Deduction]:
    for deeper in range(_DEEPEST_SUPPOSITION):
        found = []
        for cell, mine in claims.items():
            if refuted := _refute(deducer, cell, not mine, deeper):
                found.append(refuted)
                if deeper:
                    break
        if found:
            return found
    return []


def _refute(outer: Deducer, cell: int, mine: bool, deeper: int) -> Deduction | None:
    """Suppose something of a cell, and look for a contradiction, with `deeper` more inside it."""
    deducer = outer.supposing(cell, mine)
    while not (contradiction := deducer.advance()):
        if not (found := _miscount(deducer) or (_inner(deducer, deeper - 1) if deeper else None)):
            return None
        deducer.offer(found)
    return outer.refuted(cell, mine, contradiction)


def _miscount(deducer: Deducer) -> Deduction | None:
    """That the numbers need more mines than are left, or leave room for too few."""
    if not _can_count(deducer):
        return None
    finder = deducer.bound_finder()
    return deducer.by_total(finder, None, False) or deducer.by_total(finder, None, True)


def _inner(deducer: Deducer, deeper: int) -> Deduction | None:
    """The shortest refutation of either case of any cell, nearest first to what was supposed."""
    found = (
        _refute(deducer, cell, mine, deeper)
        for cell in _unsettled_cells(deducer)
        for mine in (True, False)
    )
    return min(islice(filter(None, found), 4), key=lambda each: each.length, default=None)


def _unsettled_cells(deducer: Deducer) -> list[int]:
    recent = [at for cell in reversed(deducer.known) for at in deducer.touching.get(cell, ())]
    places = dict.fromkeys([*recent, *deducer.clues])
    return list(dict.fromkeys(cell for at in places for cell in sorted(deducer.clues[at].cells)))


def _can_count(deducer: Deducer) -> bool:
    return len(deducer.touching.keys() - deducer.known.keys()) <= _MOST_CELLS_COUNTED
