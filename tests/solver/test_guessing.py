from collections import defaultdict
from functools import cache
from random import Random

import pytest

from muimine.mines.field import FirstClick
from muimine.mines.grid import Cell, Grid
from muimine.mines.level import BEGINNER
from muimine.progress import Cancelled, Progress
from muimine.solver import analyse, best_move, first_move, guessing, nearest
from muimine.solver.bot import play_new_game, play_out
from muimine.solver.guessing import Strategy
from support.boards import field
from support.positions import layouts, position, small_positions

SAFEST = Strategy(tosses=False, look_ahead=False, endgame=False)
TOSSES = SAFEST._replace(tosses=True)
LOOK_AHEAD = SAFEST._replace(look_ahead=True)
CORNER = " ".join(["1" + "#" * 29] + ["#" * 30] * 15)


def test_the_endgame_is_played_perfectly():
    checked = surprises = 0
    for _, seen in small_positions(600):
        analysis, possible = analyse(seen), frozenset(layouts(seen))
        if analysis.safe or not 1 < len(possible) <= 20 or seen.covered.bit_count() > 9:
            continue
        wins = wins_by_first_move(seen, possible)
        assert wins[best_move(seen).cell] == max(wins.values())
        checked += 1
        surprises += wins[min(wins, key=analysis.probability)] < max(wins.values())
    assert checked > 50
    assert surprises > 0


def wins_by_first_move(seen, possible):
    """By trying every order of play."""
    grid = seen.grid

    def after(cell, possible, covered):
        outcomes = defaultdict(set)
        for layout in possible:
            if not layout & grid.bit(cell):
                outcomes[(layout & grid.grow(grid.bit(cell))).bit_count()].add(layout)
        return sum(best(frozenset(part), covered - {cell}) for part in outcomes.values())

    @cache
    def best(possible, covered):
        return 1 if len(possible) == 1 else max(after(at, possible, covered) for at in covered)

    covered = frozenset(grid.cells(seen.covered))
    return {cell: after(cell, possible, covered) for cell in sorted(covered)}


@pytest.mark.parametrize(
    ("strategy", "rows", "mines"),
    [
        pytest.param(TOSSES, "##2 2## ###", 4, id="a pair that is a mine only as a toss"),
        pytest.param(TOSSES, "### 2## #42 ###", 5, id="a square"),
        pytest.param(TOSSES, "#2# ##2 ### ##2", 5, id="a flank"),
        pytest.param(TOSSES, "2#2 ### ###", 5, id="a riskier cell that forestalls two tosses"),
        pytest.param(LOOK_AHEAD, "### 2## ### 2#2", 4, id="the most telling of equals"),
        pytest.param(LOOK_AHEAD, "##211 ##3## #1###", 5, id="twice the risk, but it leads on"),
    ],
)
def test_each_idea_finds_a_perfect_move_where_the_safest_cell_is_not(strategy, rows, mines):
    seen = position(rows, mines)
    wins = wins_by_first_move(seen, frozenset(layouts(seen)))
    plain, clever = (wins[best_move(seen, strategy=each).cell] for each in (SAFEST, strategy))
    assert plain < clever == max(wins.values())


def test_a_narrow_endgame_search_still_tries_every_first_guess(monkeypatch):
    monkeypatch.setattr(guessing, "_PERFECT_LAYOUTS", 1)
    seen = position("2#2 ### ###", 5)
    move = best_move(seen, strategy=SAFEST._replace(endgame=True))
    wins = wins_by_first_move(seen, frozenset(layouts(seen)))
    assert wins[move.cell] == max(wins.values())
    assert sum(analyse(seen).probability(cell) < move.risk for cell in wins) >= 2


def test_with_no_budget_the_safest_cell_is_guessed(monkeypatch):
    seen = position("##211 ##3## #1###", 5)
    assert best_move(seen).risk == 1 / 4
    monkeypatch.setattr(guessing, "_ENDGAME_STEPS", 0)
    monkeypatch.setattr(guessing, "_LOOK_AHEAD_STEPS", 0)
    assert best_move(seen).risk == 1 / 8


def test_choosing_a_guess_can_be_cancelled():
    seen, watcher = position(CORNER, 99), Progress()
    analyse(seen)  # It is remembered, so only the guessing is left to stop.
    watcher.cancel()
    with pytest.raises(Cancelled):
        watcher.run(lambda: best_move(seen))


def test_a_coin_toss_that_nothing_can_settle_is_taken_at_once():
    seen = position(" ".join(["#1..", "#31.", "FF1.", "4542", "FFFF", *["####"] * 20]), 17)
    assert analyse(seen).probability(Cell(0, 20)) < 0.2
    assert best_move(seen) == (Cell(0, 0), 0.5, True)


def test_of_equally_safe_cells_the_one_that_can_help_is_chosen():
    seen = position(CORNER, 99)
    move = best_move(seen)
    assert move.cell in [(29, 0), (0, 15), (29, 15), (2, 0), (0, 2)]
    assert move.risk == 98 / 476


def test_the_nearest_safe_cell_is_preferred():
    seen = position(".###.", 1)
    assert best_move(seen) == (Cell(1, 0), 0, True)
    assert best_move(seen, near=Cell(4, 0)).cell == (3, 0)


def test_there_is_no_move_when_only_mines_are_covered():
    assert best_move(position("1#", 1)) is None


def test_nearest_agrees_with_a_plain_search():
    random, grid = Random(1), Grid(17, 9)
    cells = list(grid.cells(grid.all))
    for _ in range(100):
        some, to = random.sample(cells, 5), random.choice(cells)
        distances = {cell: (cell.x - to.x) ** 2 + (cell.y - to.y) ** 2 for cell in some}
        assert distances[nearest(grid, grid.mask(some), to)] == min(distances.values())


def test_the_first_move_is_always_on_the_field():
    for rule in FirstClick:
        assert first_move(Grid(1, 2), rule) in Grid(1, 2)


def test_the_bot_cannot_see_the_mines():
    outcomes = [play_out(field(rows), Cell(0, 0)) for rows in (".. .. *.", ".. .. .*")]
    assert sorted(outcomes) == [(False, 1), (True, 1)]


def test_the_bot_wins_most_beginner_games():
    random = Random(1).random
    assert sum(play_new_game(BEGINNER, FirstClick.SAFE, random).won for _ in range(100)) >= 72
