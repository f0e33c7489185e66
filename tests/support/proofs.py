"""Checking a proof step by step, with none of the solver's reasoning."""

from itertools import product

from muimine.solver import StepKind


def check_steps(seen, proof, given=0):
    """Each step must follow from what it cites, and cite only what has been shown or is `given`."""
    scopes = [dict.fromkeys(seen.grid.cells(given), True)]
    counted, supposed, last = [], [], None
    for step in proof.steps:
        claim = step.claim
        assert len(step.numbers) <= 3
        assert set(step.numbers) <= set(proof.numbers)
        assert step.known.items() <= scopes[-1].items()
        for group in step.groups:
            counted.remove(group)
        if step.kind is StepKind.SUPPOSE:
            scopes.append(dict(scopes[-1]))
            supposed.append(claim)
        elif step.kind is StepKind.REFUTED:
            scopes.pop()
            wrong = supposed.pop()
            assert last.impossible
            assert (claim.cells, claim.mine) == (wrong.cells, not wrong.mine)
        else:
            _CHECKS[step.kind](seen, step, proof)
        if claim.mine is not None:
            scopes[-1] |= dict.fromkeys(claim.cells, claim.mine)
        elif not claim.impossible:
            counted.append(claim)
        last = claim
    assert (counted, supposed) == ([], [])
    assert (proof.cell in last.cells, last.mine) == (True, proof.mine)


def _covered_around(seen, number):
    return [cell for cell in seen.grid.block(number) if seen.covered & seen.grid.bit(cell)]


def _holds(group, layout):
    return group.least <= sum(layout[cell] for cell in group.cells) <= group.most


def _check_number(seen, step, _):
    """By brute force over the number's neighbours. Nothing may fit an impossible step."""
    cells = _covered_around(seen, step.numbers[0])
    for mines in product((False, True), repeat=len(cells)):
        layout = dict(zip(cells, mines, strict=True))
        fits = sum(mines) == seen.number(step.numbers[0]) and step.known.items() <= layout.items()
        if fits and all(_holds(group, layout) for group in step.groups):
            assert _holds(step.claim, layout)


def _check_total(seen, step, proof):
    """Its parts must share out the covered cells, and every sum of theirs must suit the claim."""
    parts = [step.cells, step.known, *(group.cells for group in step.groups)]
    assert proof.counts_mines
    assert sorted(cell for part in parts for cell in part) == sorted(seen.grid.cells(seen.covered))
    left = seen.mines - sum(step.known.values())
    least, most = (sum(side) for side in zip((0, 0), *(g[1:3] for g in step.groups), strict=True))
    for mines in range(max(0, left - most), min(len(step.cells), left - least) + 1):
        assert step.claim.least <= mines <= step.claim.most


def _check_evident(seen, step, proof):
    mines = set()
    for number in step.numbers or proof.numbers:
        if len(cells := _covered_around(seen, number)) == seen.number(number):
            mines.update(cells)
    assert step.claim.mine
    assert set(step.cells) <= mines


_CHECKS = {
    StepKind.NUMBER: _check_number,
    StepKind.TOTAL: _check_total,
    StepKind.EVIDENT: _check_evident,
}
