"""Our own lessons are true, teach what they say, and can be played to the end."""

import pytest

from muimine.apps.mines.coach import remarks
from muimine.apps.mines.coach.exercise import Goal, judge, seen
from muimine.apps.mines.coach.folders import lesson_folders
from muimine.apps.mines.coach.lesson_format import read_lesson
from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.solver import analyse, prove
from support.lessons import Pupil, certain, safest

LESSONS = [read_lesson(script) for script in sorted(lesson_folders()[1].glob("*.lua"))]
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
TAUGHT = {
    "The 1-1 pattern": ["1-1"] * 3,
    "The 1-2 pattern": ["1-2", "1-2", "1-2-1"],
    "1-2-1 and 1-2-2-1": ["1-2-1", "1-2-1", "1-2-2-1", "1-2-2-1"],
    "Reductions": ["1-2", "1-1", "pair"],
    "Holes": ["hole"] * 3,
    "Triangles": ["triangle"] * 3,
    "Corners": ["1-3-1-corner", "2-2-2-corner"] * 2,
    "Chains": ["chain"] * 2,
    "Counting mines": ["mine-count"] * 3,
}


@every_lesson
def test_every_first_move_is_judged_as_brute_force_judges_it(lesson):
    for exercise in lesson.exercises:
        game, grid, goal = exercise.game, exercise.game.grid, exercise.goal
        (safe, mines), analysis = certain(game), analyse(seen(game))
        assert not game.flagged & ~mines
        assert not grid.grow(game.opened & game.field.blanks) & ~game.opened
        may_open = {Goal.SAFEST: grid.mask(safest(game)), Goal.CHORD: 0}.get(goal, safe)
        for action, right in (Action.OPEN, may_open), (Action.FLAG, mines):
            cells = grid.cells(analysis.position.covered)
            assert grid.mask(c for c in cells if not judge(goal, analysis, action, c)) == right


@pytest.mark.parametrize("name", TAUGHT)
def test_show_me_shows_the_pattern_that_a_lesson_teaches(name):
    [lesson] = [lesson for lesson in LESSONS if lesson.name == name]
    shown = []
    for game, goal, _, rings, _ in lesson.exercises:
        advice = remarks.next_move(goal, analyse(seen(game)), rings, Cell(0, 0))()
        shown.append(prove(seen(game), advice.target, brief=True).pattern)
        assert not rings or set(advice.proof) <= set(rings)
    assert shown == TAUGHT[name]


def test_all_are_played_through_the_window_and_lead_to_the_drills():
    with Pupil() as pupil:
        for lesson in LESSONS:
            for number in range(1, (count := len(lesson.exercises)) + 1):
                assert pupil.window.title == f"{lesson.name} - {number}/{count}"
                pupil.solve()
                assert pupil.answer.startswith("Well done!")
                assert pupil.score(lesson.name) == f"{number}/{count}"
                pupil.key("space")
            pupil.assert_nothing_stale()
        assert pupil.window.title == "Drills - Mixed"


def test_they_are_short_enough_to_translate():
    texts = [lesson.name for lesson in LESSONS]
    texts += [exercise.text for lesson in LESSONS for exercise in lesson.exercises]
    assert len(" ".join(texts).split()) < 1100
