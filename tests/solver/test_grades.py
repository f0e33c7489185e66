from random import Random

import pytest

from muimine.formats.boards.board import write_board
from muimine.formats.boards.gamecode import fingerprint
from muimine.mines.grade import GRADES, Grade
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE, Size
from muimine.progress import Cancelled, Progress
from muimine.solver import grades
from muimine.solver.grades import lay_graded
from support.grader import grade_of


@pytest.mark.parametrize(
    ("board", "grade"),
    [
        pytest.param("... ... ..*", "easy", id="an opening"),
        pytest.param("... ... *.*", "medium", id="1-2-1"),
        pytest.param(".*. ... ...", "hard", id="only the count proves anything"),
        pytest.param(".. .. *.", None, id="a 50/50"),
        pytest.param("...*.*", None, id="nothing to be known past a wall"),
        pytest.param("...*..", "easy", id="the mines run out"),
        pytest.param(".... .... ..*. ...*", "easy", id="the safe cells run out"),
    ],
)
def test_the_second_solver_grades_by_the_definition(board, grade):
    assert grade_of(board, (0, 0)) == grade


# 15 and 7 columns leave a row only one spare bit; from 200 cells on, evil takes four halts.
@pytest.mark.parametrize(
    ("size", "boards"),
    [(BEGINNER, 8), (INTERMEDIATE, 2), (EXPERT, 3), (Size(7, 15, 18), 8), (Size(20, 10, 40), 2)],
    ids=str,
)
@pytest.mark.parametrize("word", GRADES)
def test_a_second_solver_finds_the_grade_that_was_asked_for(size, boards, word):
    random = Random(f"{size} {word}")
    for _ in range(boards):
        start = Cell(random.randrange(size.width), random.randrange(size.height))
        field = lay_graded(size, start, GRADES[word], random.random)
        assert (field.size, field.number(start)) == (size, 0)
        assert grade_of(write_board(field), start) == word


@pytest.mark.parametrize(
    ("size", "start", "fingerprints"),
    [
        (BEGINNER, Cell(0, 0), [9493, 7137, 816, 12679]),
        (EXPERT, Cell(15, 8), [3506, 14410, 6838, 3009]),
        (Size(30, 16, 170), Cell(3, 3), [15874, 11966, 14990]),
        (Size(160, 160, 4500), Cell(3, 3), [10367, 6588, 7669]),
    ],
    ids=str,
)
def test_a_seed_deals_what_it_always_has(size, start, fingerprints):
    """Codes that have been sent depend on these. They must never be renewed."""
    for grade, expected in zip(GRADES.values(), fingerprints, strict=False):
        assert fingerprint(lay_graded(size, start, grade, Random(1998).random)) == expected


@pytest.mark.parametrize(
    ("size", "grade"),
    [(Size(2, 1, 1), Grade.MEDIUM), (Size(2, 2, 1), Grade.EASY), (Size(2, 2, 3), Grade.EVIL)],
)
def test_a_grade_that_no_board_has_is_not_lowered(size, grade):
    assert lay_graded(size, Cell(0, 0), grade, Random(1).random) is None


def test_a_deal_that_runs_out_of_counting_finds_nothing(monkeypatch):
    monkeypatch.setattr(grades, "_COUNTING_STEPS", 10)
    assert lay_graded(EXPERT, Cell(15, 8), Grade.EVIL, Random(1998).random) is None


def test_a_long_deal_says_how_far_it_has_got_and_can_be_stopped():
    watcher, random = Progress(), Random(1).random

    def impatient():
        if watcher.fraction > 0.02:
            watcher.cancel()
        return random()

    with pytest.raises(Cancelled):
        watcher.run(lambda: lay_graded(Size(30, 16, 2), Cell(0, 0), Grade.EVIL, impatient))
    assert watcher.fraction < 0.1
