import threading
import time
from collections import Counter
from random import Random

import pytest

from muimine.apps.mines.coach import coach
from muimine.apps.mines.coach.drills import DRILLED, find_drill
from muimine.apps.mines.coach.exercise import seen
from muimine.mines.grid import Cell
from muimine.mui.core.events import Mouse
from muimine.solver import analyse, prove
from muimine.solver.sweep import sweep
from support import boards
from support.desk import Desk
from support.lessons import Pupil


def open_safe_cell(pupil):
    game = pupil.run.game
    pupil.click(next(game.grid.cells(analyse(seen(game)).safe)))


@pytest.mark.parametrize("pattern", DRILLED)
def test_a_drill_is_fresh_and_needs_its_pattern(pattern):
    random = Random(3)
    games = {find_drill(pattern, random).exercise.game for _ in range(3)}
    assert len(games) == 3
    for game in games:
        position = seen(game)
        assert sweep(position) == (0, game.flagged)
        safe = game.grid.cells(analyse(position).safe)
        assert pattern in {prove(position, cell, brief=True).pattern for cell in safe}


def test_a_drill_counts_once_by_its_first_answer():
    with Pupil() as pupil:
        pupil.choose("1-2")
        first = pupil.run
        open_safe_cell(pupil)
        assert pupil.answer.startswith("Well done! Pattern:")
        pupil.click(pupil.lessons.face)
        open_safe_cell(pupil)
        pupil.key("return")
        assert pupil.run.game.field != first.game.field
        game = pupil.run.game
        for _ in range(2):
            pupil.click(next(game.grid.cells(game.field.mines ^ game.flagged)))
        open_safe_cell(pupil)
        assert pupil.run.done
        assert pupil.score("1-2") == "50%"
        assert pupil.store.practice.counts()["drill:1-2"][:2] == (1, 1)


def test_mixed_drills_favour_the_patterns_that_go_wrong():
    with Desk() as desk:
        for pattern in DRILLED:
            desk.store.practice.add(f"drill:{pattern}", *((5, 25) if pattern == "1-1" else (30, 0)))
    with Pupil() as pupil:
        pupil.choose("Mixed")
        met = Counter()
        for _ in range(20):
            met[pupil.lessons.coach.drill.pattern] += 1
            pupil.key("n")
    assert 10 <= met["1-1"] < 20


def lose_needlessly():
    """With a wrong flag set, and a 1-1 overlooked."""
    with Desk("*..*. ..... .....") as desk:
        desk.click(Cell(0, 2))
        desk.click(Cell(1, 0), Mouse.RIGHT)
        desk.click(Cell(0, 0))
        assert desk.table.match.game.lost


def test_a_past_mistake_is_tried_again_without_its_wrong_flags():
    lose_needlessly()
    with Pupil() as pupil:
        pupil.choose("Your mistakes")
        for _ in range(2):
            assert boards.picture(pupil.run.game) == "##### 11111 ....."
            assert list(pupil.lessons.field.contents.marks) == [Cell(0, 0)]
            assert pupil.lessons.task.text.startswith("In one of your games")
            pupil.click(Cell(2, 0))
            pupil.key("n")
        assert (pupil.score("Your mistakes"), pupil.score("1-1")) == ("100%", "100%")


def test_a_past_mistake_comes_once_among_mixed_drills():
    lose_needlessly()
    with Pupil() as pupil:
        pupil.choose("Mixed")
        own = 0
        for _ in range(16):
            own += bool(pupil.run.exercise.rings)
            pupil.key("n")
        assert own == 1


def test_with_no_mistakes_there_is_nothing_to_play():
    with Pupil() as pupil:
        pupil.choose("Your mistakes")
        pupil.click(Cell(1, 1))
        pupil.key("h", "w", ".", "f", "n")
        assert pupil.lessons.task.text == "Your recent games have no mistakes to try again."
        assert not pupil.lessons.field.contents.game.opened


def test_the_window_goes_on_while_a_drill_is_sought(monkeypatch):
    may_go_on, threads = threading.Event(), []

    def slowly(*arguments):
        threads.append(threading.current_thread())
        may_go_on.wait(30)
        return find_drill(*arguments)

    def settle():
        while not pupil.lessons or pupil.lessons.coach.searching:
            time.sleep(0.005)
            pupil.wait(10)

    monkeypatch.setattr(coach, "find_drill", slowly)
    with Pupil(inline=False) as pupil:
        settle()
        pupil.choose("1-1")
        pupil.click(Cell(4, 1))
        assert (pupil.window.title, pupil.run.done) == ("Drills - 1-1", False)
        may_go_on.set()
        settle()
        assert pupil.lessons.coach.drill.pattern == "1-1"
        assert threading.main_thread() not in threads
