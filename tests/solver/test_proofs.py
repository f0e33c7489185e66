import csv
from collections import Counter
from functools import cache, partial
from itertools import product
from random import Random

import pytest

from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT, Size
from muimine.solver import PATTERNS, Position, StepKind, analyse, proofs, prove, two_layouts
from support.positions import layouts, played, position, scattered, small_positions
from support.proofs import check_steps

# A mine that one number shows has no pattern, and neither has what single numbers make of it.
NAMES = {
    "b1": {None},
    "b2": {None},
    "50-50": {None},
    "1-1-reduced": {None, "1-1"},
    "1-2-1-reduced": {None, "1-2-1", "1-1"},
    "mine-count": {None, "mine-count"},
    "triangle-1": {"triangle"},
    "triangle-2": {"triangle"},
}
SUPPOSING = [
    ("####2 3#### ##1## #1#2#", 8, (2, 3)),
    ("2##3# ##5## 3##4# #3##2 ##3#2", 10, (1, 2)),
    ("#### ##3# #4## ###1", 8, (1, 1)),
    ("#### 3### ##6# 1###", 10, (2, 0)),
    ("#### 2#21 ##1# ####", 5, (1, 0)),
]


def certain(seen):
    analysis = analyse(seen)
    return list(seen.grid.cells(analysis.safe | analysis.mines))


def check_by_brute_force(seen, proof, fitting):
    """Every layout that suits the proof's numbers, and its suppositions, suits each claim."""
    scopes = [fitting(proof.numbers, proof.counts_mines)]
    assert {bool(mines & seen.grid.bit(proof.cell)) for mines in scopes[0]} == {proof.mine}
    for step in proof.steps:
        if step.kind is StepKind.REFUTED:
            assert scopes.pop() == []
        cells, (_, least, most, _) = seen.grid.mask(step.cells), step.claim
        suited = [mines for mines in scopes[-1] if least <= (mines & cells).bit_count() <= most]
        if step.kind is StepKind.SUPPOSE:
            scopes.append(suited)
        assert suited == scopes[-1]


def test_every_certain_cell_has_a_proof_that_brute_force_accepts():
    patterns = Counter()
    for _, seen in small_positions(250, flags=0.2):
        fitting, cells = cache(partial(layouts, seen)), certain(seen)
        for cell in seen.grid.cells(seen.grid.all):
            proof = prove(seen, cell)
            assert bool(proof) == (cell in cells)
            if proof:
                patterns[proof.pattern] += 1
                check_steps(seen, proof)
                if patterns[proof.pattern] <= 150:
                    check_by_brute_force(seen, proof, fitting)
    assert {None, "1-1", "1-2", "pair", "triangle", "chain", "mine-count"} <= patterns.keys()
    assert patterns.keys() <= {None, *PATTERNS}


@pytest.mark.parametrize(("rows", "mines", "cell"), SUPPOSING)
def test_where_no_count_will_do_a_case_is_supposed_and_refuted(rows, mines, cell):
    seen = position(rows, mines)
    proof = prove(seen, Cell(*cell))
    assert StepKind.SUPPOSE in [step.kind for step in proof.steps]
    check_steps(seen, proof)
    check_by_brute_force(seen, proof, partial(layouts, seen))


def test_proofs_hold_step_by_step_in_real_games_and_in_tangles():
    random = Random(1)
    tangles = [scattered(Size(8, 8, 18), 0.5, random, flags=0.2)[1] for _ in range(25)]
    for seen in *played(EXPERT, 3), *tangles:
        cells, right = certain(seen), seen.flagged & analyse(seen).mines
        for cell in random.sample(cells, min(2, len(cells))):
            check_steps(seen, prove(seen, cell))
            check_steps(seen, prove(seen, cell, brief=True), given=right & ~seen.grid.bit(cell))


def orientations(rows):
    for turned, across, down in product((False, True), (1, -1), (1, -1)):
        lines = ["".join(line) for line in zip(*rows, strict=True)] if turned else rows
        yield [line[::across] for line in lines[::down]]


def test_the_corpus_patterns_are_proved_and_named_every_way_round(corpus):
    with (corpus / "patterns" / "expected.tsv").open() as table:
        expected = list(csv.DictReader(table, delimiter="\t"))
    assert expected
    for row in expected:
        _, mines, *rows = (corpus / "patterns" / row["file"]).read_text().split()
        name = row["file"].removesuffix(".txt")
        for turned in orientations(rows):
            seen = Position.from_rows(turned, int(mines))
            found = [prove(seen, cell) for cell in certain(seen)]
            assert {proof.pattern for proof in found} == NAMES.get(name, {name}), turned
            assert sum(proof.mine for proof in found) == row["mines"].count(",")
            assert sum(not proof.mine for proof in found) == row["safe"].count(",")
            for proof in found:
                check_steps(seen, proof)
                assert len(proof.steps) <= 4


@pytest.mark.parametrize(
    ("rows", "mines", "cell", "pattern", "numbers"),
    [
        ("#121# #####", 2, (1, 1), "1-2-1", 3),
        ("#1221# ######", 2, (2, 1), "1-2-2-1", 4),
        ("#### #14# ####", 4, (0, 0), "pair", 2),
    ],
)
def test_a_pattern_comes_with_all_its_numbers(rows, mines, cell, pattern, numbers):
    proof = prove(position(rows, mines), Cell(*cell))
    assert (proof.pattern, len(proof.pattern_numbers)) == (pattern, numbers)


def test_only_a_brief_proof_takes_a_flag_as_given_and_only_if_it_is_provable():
    seen, cell = position("1F1##", 2), Cell(3, 0)
    assert prove(seen, cell).numbers == ((0, 0), (2, 0))
    assert prove(seen, cell, brief=True).numbers == ((2, 0),)
    assert prove(position("F1##", 2), Cell(2, 0), brief=True) is None


def test_a_brief_proof_has_one_step_for_any_number_of_evident_mines():
    seen, cell = position(".".join(["1#1"] * 6) + ".1##", 7), Cell(26, 0)
    full, brief = (prove(seen, cell, brief).steps for brief in (False, True))
    assert [len(step.numbers) for step in full] == [3, 3, 1, 0]
    assert [step.kind for step in brief] == [StepKind.EVIDENT, StepKind.TOTAL]


def test_a_search_that_runs_out_still_gives_numbers_that_prove_the_cell(monkeypatch):
    monkeypatch.setattr(proofs, "_SEARCH_STEPS", 0)
    for rows, mines, cell, counts in (
        ("111 ### ###", 2, (2, 1), False),
        ("1## ###", 1, (2, 0), True),
    ):
        seen = position(rows, mines)
        proof = prove(seen, Cell(*cell))
        assert (proof.steps[-1].kind, proof.counts_mines) == (StepKind.TRIAL, counts)
        check_by_brute_force(seen, proof, partial(layouts, seen))


def test_on_a_huge_field_a_proof_reads_only_the_numbers_near_its_cell():
    seen = position("1" * 5000 + " " + "#" * 5000 + " " + "#" * 5000, 2000)
    proof = prove(seen, Cell(4997, 1))
    assert (proof.pattern, proof.numbers) == ("1-1", ((4998, 0), (4999, 0)))


def test_a_cell_in_doubt_has_two_layouts_that_fit_the_whole_field():
    shown = 0
    for _, seen in small_positions(150):
        analysis, grid = analyse(seen), seen.grid
        possible = layouts(seen) if analysis.undecided else []
        for cell in grid.cells(analysis.undecided):
            found = two_layouts(analysis, cell)
            assert bool(found) == bool(grid.grow(seen.opened) & grid.bit(cell))
            for mine, layout in ((True, found.mined), (False, found.safe)) if found else ():
                mines, cells = grid.mask(filter(layout.get, layout)), grid.mask(layout)
                assert layout[cell] == mine
                assert mines in {each & cells for each in possible}
                shown += 1
    assert shown > 100
