from collections import Counter
from dataclasses import replace

import pytest

from muimine.mines.game import Action, play
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT
from muimine.solver import Blame, HintKind, Position, analyse, hint, verdict
from support.boards import game
from support.positions import played, position, small_positions
from support.proofs import check_steps


def gist(rows, mines, **options):
    found = hint(position(rows, mines), **options)
    return found.kind, found.cell, found.proof and found.proof.numbers


def test_a_mine_is_hinted_before_the_safe_cell_that_depends_on_it():
    assert gist("1#1##", 2) == (HintKind.MINE, (1, 0), ((0, 0),))
    assert gist("1F1##", 2) == (HintKind.SAFE, (3, 0), ((2, 0),))


def test_of_what_two_numbers_show_a_safe_cell_comes_first():
    assert gist("#### #14# ####", 4) == (HintKind.SAFE, (0, 0), ((1, 1), (2, 1)))


def test_the_mine_count_is_named_when_nothing_else_helps():
    found = hint(position("1## ###", 1))
    assert (found.kind, found.cell, found.proof.pattern) == (HintKind.SAFE, (2, 0), "mine-count")
    assert found.proof.numbers == ((0, 0),)


def test_the_count_needs_no_numbers_once_every_mine_is_flagged():
    found = hint(position("1F##", 1))
    assert (found.proof.counts_mines, found.proof.numbers) == (True, ())


def test_a_flag_is_called_wrong_only_when_logic_shows_it():
    assert gist("1F1F#", 2)[:2] == (HintKind.WRONG_FLAG, (3, 0))
    assert gist("F1#", 1)[:2] == (HintKind.GUESS, (2, 0))


def test_a_guess_comes_with_its_odds():
    found = hint(position("1# ##", 1))
    assert (found.kind, found.proof, found.exact) == (HintKind.GUESS, None, True)
    assert found.risk == pytest.approx(1 / 3)


def test_of_equal_hints_the_nearest_is_given():
    assert gist("1###1", 2)[1] == (1, 0)
    assert gist("1###1", 2, near=Cell(4, 0))[1] == (3, 0)


def test_a_finished_field_has_no_hint():
    assert hint(position("1F", 1)) is None


def test_every_hint_is_proved_from_the_screen_alone():
    patterns = Counter()
    for field, seen in small_positions(500, flags=0.1):
        # Follow the hints for as long as they only call for flags.
        while (found := hint(seen)) and found.proof:
            patterns[found.proof.pattern] += 1
            bit, trusted = seen.grid.bit(found.cell), seen.flagged & analyse(seen).mines
            check_steps(seen, found.proof, given=trusted)
            assert bool(field.mines & bit) == (found.kind is HintKind.MINE)
            assert bool(seen.flagged & bit) == (found.kind is HintKind.WRONG_FLAG)
            if found.kind is HintKind.SAFE:
                break
            seen = replace(seen, flagged=seen.flagged ^ bit)
    assert all(patterns[name] >= 3 for name in (None, "1-1", "1-2", "mine-count"))


def test_a_hint_leans_on_no_mine_that_lacks_its_flag():
    for _, seen in small_positions(300, flags=0.2):
        if (found := hint(seen)) and found.kind in (HintKind.SAFE, HintKind.MINE):
            assert not any(step.claim.mine for step in found.proof.steps[:-1])


def test_on_expert_there_is_a_reason_whenever_anything_is_safe():
    for seen in (seen for seed in range(5) for seen in played(EXPERT, seed)):
        analysis = analyse(seen)
        found = hint(replace(seen, flagged=analysis.mines))
        assert found.kind is (HintKind.SAFE if analysis.safe else HintKind.GUESS)


@pytest.mark.parametrize(
    ("rows", "blame", "risk", "proved"),
    [
        (".*.*", Blame.PROVABLE_MINE, 1, (1, 0)),
        (".*. ...", Blame.NEEDLESS_GUESS, 1 / 3, (2, 0)),
        (".* ..", Blame.FORCED_GUESS, 1 / 3, None),
    ],
)
def test_the_verdict_on_a_loss(rows, blame, risk, proved):
    lost = play(play(game(rows), Action.OPEN, Cell(0, 0)), Action.OPEN, Cell(1, 0))
    found = verdict(Position.from_game(lost, rows.count("*")), lost.exploded)
    assert (found.blame, found.risk, found.exact) == (blame, pytest.approx(risk), True)
    assert (found.proof and found.proof.cell) == proved
