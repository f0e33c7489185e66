"""What the guesser foresees, against every layout of small positions."""

from collections import defaultdict
from random import Random

import pytest

from muimine.mines.grid import Cell
from muimine.solver import analyse
from muimine.solver.budget import Budget
from muimine.solver.lookahead import LookAhead
from muimine.solver.masks import indices
from muimine.solver.tosses import tosses
from support.positions import layouts, position, small_positions


@pytest.fixture(scope="module")
def stuck():
    """Positions that need a guess, each with its layouts."""
    analyses = (analyse(seen) for _, seen in small_positions(500))
    found = [(it, layouts(it.position)) for it in analyses if it.undecided and not it.safe]
    assert len(found) > 50
    return found


def look_ahead(analysis):
    return LookAhead(analysis, Budget(10**9))


def share(possible, mines=(), safe=()):
    suited = [
        all(layout >> cell & 1 for cell in mines) and not any(layout >> cell & 1 for cell in safe)
        for layout in possible
    ]
    return sum(suited) / len(suited)


def test_each_number_that_a_guess_may_show_is_foreseen_with_its_odds(stuck):
    for analysis, possible in stuck:
        ahead, grid = look_ahead(analysis), analysis.position.grid
        for guess in indices(analysis.undecided):
            around, by_number = grid.grow(1 << guess) & analysis.undecided, defaultdict(list)
            for layout in possible:
                if not layout >> guess & 1:
                    by_number[(layout & around).bit_count()].append(layout)
            sequels = list(ahead.sequels(guess))
            assert [each.number for each in sequels] == sorted(by_number)
            for number, chance, odds, _ in sequels:
                left = by_number[number]
                risks = {cell: risk for box, risk in odds.boxes for cell in box}
                others = list(indices(analysis.undecided ^ 1 << guess))
                assert [chance, *(risks.get(cell, odds.outside_risk) for cell in others)] == (
                    pytest.approx([len(left) / len(possible), *(share(left, [c]) for c in others)])
                )


def test_the_chance_of_any_supposition_is_exact(stuck):
    random = Random(1)
    for analysis, possible in stuck:
        ahead, cells = look_ahead(analysis), list(indices(analysis.undecided))
        for _ in range(5):
            some = random.sample(cells, random.randint(1, len(cells)))
            mines, safe = some[::2], some[1::2]
            assert ahead.chance(mines, safe) == pytest.approx(share(possible, mines, safe))


def test_a_toss_costs_one_of_each_two_layouts_that_no_number_tells_apart(stuck):
    sizes = set()
    for analysis, possible in stuck:
        grid = analysis.position.grid
        for cells, _, loss in tosses(analysis, look_ahead(analysis)):
            one, other = (sum(1 << cell for cell in half) for half in (cells[::2], cells[1::2]))
            twins = sum(
                layout & (one | other) == one and look_alike(grid, layout, layout ^ one ^ other)
                for layout in possible
            )
            assert loss == pytest.approx(twins / len(possible), abs=0.02 if loss < 0.01 else 1e-9)
            sizes.add((len(cells), twins > 0))
    assert sizes >= {(2, True), (4, True)}


def look_alike(grid, this, that):
    arounds = (grid.grow(1 << cell) for cell in indices(grid.all & ~(this | that)))
    return all((this & around).bit_count() == (that & around).bit_count() for around in arounds)


def test_a_toss_that_may_yet_be_avoided_names_its_flanks():
    seen = position("#1# #3# ### ###", 4)
    analysis, index = analyse(seen), seen.grid.index
    pair = [index(Cell(0, 0)), index(Cell(0, 1))]
    (toss,) = (each for each in tosses(analysis, look_ahead(analysis)) if each.cells == pair)
    assert toss.flanks == [index(Cell(0, 2)), index(Cell(1, 2))]
    assert toss.loss == pytest.approx(share(layouts(seen), [pair[0], *toss.flanks], [pair[1]]))
    assert 0 < toss.loss < 0.5
