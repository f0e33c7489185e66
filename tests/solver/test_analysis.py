from random import Random

import pytest

from muimine.mines.game import Action, play
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT, Size
from muimine.solver import ImpossiblePosition, Position, PositionFault, analyse, best_move, hint
from muimine.solver import analysis as analysis_module
from support import toollib
from support.boards import game
from support.positions import layouts, played, position, scattered, small_positions


def test_probabilities_equal_brute_force_whatever_the_flags():
    for _, seen in small_positions(400, flags=0.3):
        analysis, possible = analyse(seen), layouts(seen)
        assert analysis.exact
        for cell in seen.grid.cells(seen.covered):
            bit = seen.grid.bit(cell)
            mined = sum(bool(layout & bit) for layout in possible)
            assert analysis.probability(cell) == pytest.approx(mined / len(possible), abs=1e-12)
            assert bool(analysis.safe & bit) == (mined == 0)
            assert bool(analysis.mines & bit) == (mined == len(possible))


def test_a_position_is_refused_just_when_brute_force_finds_no_layout():
    random, refused = Random(3), 0
    for _ in range(1500):
        rows = ["".join(random.choices("#.12348", [24, 1, 6, 4, 2, 1, 0.2], k=4)) for _ in range(3)]
        seen = Position.from_rows(rows, random.randint(0, 6))
        if layouts(seen):
            assert analyse(seen).exact
        else:
            refused += 1
            with pytest.raises(ImpossiblePosition):
                analyse(seen)
    assert 100 < refused < 1400


def test_probabilities_equal_ms_toollib_on_expert():
    pytest.importorskip("ms_toollib")
    positions = [seen for seed in range(8) for seen in played(EXPERT, seed)]
    assert len(positions) > 100
    for seen, (theirs, _) in zip(positions, toollib.probabilities(positions), strict=True):
        analysis = analyse(seen)
        assert analysis.exact
        covered = seen.grid.cells(seen.covered)
        assert max(abs(analysis.probability(at) - theirs[at.y][at.x]) for at in covered) < 1e-9


@pytest.mark.parametrize(
    ("rows", "mines", "fault", "cells"),
    [
        ("#4 ##", 3, PositionFault.NUMBER_TOO_HIGH, [(1, 0)]),
        ("1## ###", 4, PositionFault.WRONG_TOTAL, [None]),
        ("2## ###", 1, PositionFault.WRONG_TOTAL, [None]),
        ("1#.", 1, PositionFault.NUMBERS_DISAGREE, [(0, 0), (2, 0)]),
        ("12 ## ##", 2, PositionFault.NUMBERS_DISAGREE, [(0, 0), (1, 0)]),
    ],
)
def test_an_impossible_position_names_its_cause(rows, mines, fault, cells):
    with pytest.raises(ImpossiblePosition) as raised:
        analyse(position(rows, mines))
    assert raised.value.fault is fault
    assert raised.value.cell in cells


def test_a_blank_whose_flood_a_flag_stopped_proves_the_flag_safe():
    state = play(game(".... .... ...*"), Action.FLAG, Cell(1, 0))
    seen = Position.from_game(play(state, Action.OPEN, Cell(0, 0)), 1)
    assert analyse(seen).probability(Cell(1, 0)) == 0
    assert analyse(seen).probability(Cell(0, 0)) is None


def test_a_position_holds_nothing_of_the_hidden_field():
    states = [play(game(rows), Action.OPEN, Cell(0, 0)) for rows in (".*. ..*", "..* *..")]
    assert {Position.from_game(state, 2) for state in states} == {position("1## ###", 2)}


@pytest.mark.parametrize(
    ("budget", "tolerance"), [("_COMBINING_STEPS", 0.01), ("_COUNTING_STEPS", 0.1)]
)
def test_an_estimate_is_close_and_never_certain(monkeypatch, budget, tolerance):
    _, seen = scattered(Size(30, 30, 200), 0.12, Random(1))
    truth = analyse(seen)
    monkeypatch.setattr(analysis_module, budget, 0)
    rough = analyse.__wrapped__(seen)
    assert truth.exact
    assert not rough.exact
    assert not rough.safe & ~truth.safe
    assert not rough.mines & ~truth.mines
    cells = list(seen.grid.cells(rough.undecided))
    assert all(0 < rough.probability(cell) < 1 for cell in cells)
    errors = [abs(rough.probability(cell) - truth.probability(cell)) for cell in cells]
    assert sum(errors) / len(errors) < tolerance


def test_a_tangle_past_the_budget_still_gets_true_answers():
    field, seen = scattered(Size(60, 60, 1300), 0.3, Random(1))
    analysis = analyse(seen)
    assert not analysis.exact
    assert not analysis.safe & field.mines
    assert not analysis.mines & field.safe
    assert not field.mines & seen.grid.bit(best_move(seen).cell)


def test_the_largest_field_is_worked_out_exactly():
    seen = Position.from_rows(["1" + "#" * 999] + ["#" * 1000] * 999, 200_001)
    analysis = analyse(seen)
    assert analysis.exact
    assert analysis.probability(Cell(1, 1)) == pytest.approx(1 / 3)
    assert analysis.probability(Cell(999, 999)) == pytest.approx(200_000 / 999_996)
    assert hint(seen).risk < 0.21


def test_a_long_chain_is_followed_to_its_end():
    seen = Position.from_rows(["." + "#1" * 499 + "#"], 250)
    assert analyse(seen).mines.bit_count() == 250
    assert not analyse(seen).undecided
