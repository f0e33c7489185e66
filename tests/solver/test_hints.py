from collections import Counter
from dataclasses import replace

import pytest

from muimine.mines.game import Action, play
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT
from muimine.solver import Blame, HintKind, Position, Reason, analyse, hint, verdict
from support.boards import game
from support.positions import layouts, played, position, small_positions


def gist(rows, mines, **options):
    found = hint(position(rows, mines), **options)
    return found.kind, found.cell, found.reason, found.numbers


def test_a_mine_is_hinted_before_the_safe_cell_that_depends_on_it():
    assert gist("1#1##", 2) == (HintKind.MINE, (1, 0), Reason.ONE_NUMBER, ((0, 0),))
    assert gist("1F1##", 2) == (HintKind.SAFE, (3, 0), Reason.ONE_NUMBER, ((2, 0),))


def test_two_numbers_are_given_with_the_needier_first():
    assert gist("#### #14# ####", 4)[2:] == (Reason.TWO_NUMBERS, ((2, 1), (1, 1)))


def test_the_mine_count_is_named_when_nothing_else_helps():
    found = hint(position("1## ###", 1))
    assert (found.kind, found.cell, found.reason) == (HintKind.SAFE, (2, 0), Reason.MINE_COUNT)
    assert (found.numbers, found.mines_left) == (((0, 0),), 1)


def test_the_count_needs_no_numbers_once_every_mine_is_flagged():
    found = hint(position("1F##", 1))
    assert (found.reason, found.numbers, found.mines_left) == (Reason.MINE_COUNT, (), 0)


def test_a_flag_is_called_wrong_only_when_logic_shows_it():
    assert gist("1F1F#", 2)[:2] == (HintKind.WRONG_FLAG, (3, 0))
    assert gist("F1#", 1)[:2] == (HintKind.GUESS, (2, 0))


def test_a_guess_comes_with_its_odds():
    found = hint(position("1# ##", 1))
    assert (found.kind, found.reason, found.exact) == (HintKind.GUESS, None, True)
    assert found.risk == pytest.approx(1 / 3)


def test_of_equal_hints_the_nearest_is_given():
    assert gist("1###1", 2)[1] == (1, 0)
    assert gist("1###1", 2, near=Cell(4, 0))[1] == (3, 0)


def test_a_finished_field_has_no_hint():
    assert hint(position("1F", 1)) is None


def test_every_reason_proves_its_hint_from_the_screen_alone():
    reasons = Counter()
    for field, seen in small_positions(700, flags=0.1):
        # Follow the hints for as long as they only call for flags.
        while (found := hint(seen)) and found.reason:
            reasons[found.reason] += 1
            bit, trusted = seen.grid.bit(found.cell), seen.flagged & analyse(seen).mines
            if reasons[found.reason] <= 100:
                assert proves(seen, found.numbers, found, trusted)
                for spared in found.numbers:
                    assert not proves(seen, set(found.numbers) - {spared}, found, trusted)
            assert bool(field.mines & bit) == (found.kind is HintKind.MINE)
            assert bool(seen.flagged & bit) == (found.kind is HintKind.WRONG_FLAG)
            if found.kind is HintKind.SAFE:
                break
            seen = replace(seen, flagged=seen.flagged ^ bit)
    assert all(reasons[reason] >= 3 for reason in Reason)


def proves(seen, numbers, found, trusted):
    possible = layouts(seen, numbers, total=found.reason is Reason.MINE_COUNT)
    bit = seen.grid.bit(found.cell)
    cases = {bool(layout & bit) for layout in possible if layout & trusted == trusted}
    return cases == {found.kind is HintKind.MINE}


def test_what_one_or_two_numbers_are_said_to_show_can_be_counted_on_the_screen():
    checked = Counter()
    for _, seen in small_positions(700, flags=0.2):
        found = hint(seen)
        if not found or found.reason not in (Reason.ONE_NUMBER, Reason.TWO_NUMBERS):
            continue
        checked[found.reason, found.kind] += 1
        grid, trusted = seen.grid, seen.flagged & analyse(seen).mines
        cell, mine = grid.bit(found.cell), found.kind is HintKind.MINE
        blocks = [grid.grow(grid.bit(number)) for number in found.numbers]
        rooms = [block & seen.covered & ~trusted for block in blocks]
        needs = [
            seen.number(number) - (block & trusted).bit_count()
            for number, block in zip(found.numbers, blocks, strict=True)
        ]
        if found.reason is Reason.ONE_NUMBER:
            assert cell & rooms[0]
            assert needs[0] == (rooms[0].bit_count() if mine else 0)
        else:
            first_only, second_only = rooms[0] & ~rooms[1], rooms[1] & ~rooms[0]
            assert cell & (first_only if mine else second_only)
            assert needs[0] - first_only.bit_count() == needs[1] > 0
    assert len(checked) >= 5


def test_on_expert_there_is_a_reason_whenever_anything_is_safe():
    for seen in (seen for seed in range(5) for seen in played(EXPERT, seed)):
        analysis = analyse(seen)
        found = hint(replace(seen, flagged=analysis.mines))
        assert found.kind is (HintKind.SAFE if analysis.safe else HintKind.GUESS)


@pytest.mark.parametrize(
    ("rows", "blame", "risk", "safe"),
    [
        (".*.*", Blame.PROVABLE_MINE, 1, None),
        (".*. ...", Blame.NEEDLESS_GUESS, 1 / 3, (2, 0)),
        (".* ..", Blame.FORCED_GUESS, 1 / 3, None),
    ],
)
def test_the_verdict_on_a_loss(rows, blame, risk, safe):
    lost = play(play(game(rows), Action.OPEN, Cell(0, 0)), Action.OPEN, Cell(1, 0))
    found = verdict(Position.from_game(lost, rows.count("*")), lost.exploded)
    assert found == (blame, pytest.approx(risk), safe, True)
