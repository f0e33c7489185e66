from random import Random
from zlib import crc32

import pytest

from muimine.formats.boards.board import write_board
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE, Size
from muimine.solver import lay_no_guess
from support.careful_player import clears


@pytest.mark.parametrize(
    ("size", "count"),
    [
        (BEGINNER, 1000),
        (INTERMEDIATE, 1000),
        (EXPERT, 1000),
        (Size(30, 16, 130), 20),
        (Size(30, 16, 170), 20),
        (Size(30, 16, 400), 3),
        (Size(9, 9, 35), 50),
        (Size(9, 9, 72), 10),
        (Size(1, 60, 8), 5),
        (Size(300, 3, 180), 3),
        (Size(100, 100, 2000), 1),
        (Size(160, 150, 4800), 1),
    ],
    ids=str,
)
def test_an_independent_solver_clears_every_board(size, count):
    random = Random(2)
    for _ in range(count):
        start = Cell(random.randrange(size.width), random.randrange(size.height))
        field, guaranteed = lay_no_guess(size, start, random.random)
        assert guaranteed
        assert field.size == size
        assert field.blanks & field.grid.bit(start)
        assert clears(write_board(field), start)


def test_the_independent_solver_refuses_a_coin_toss():
    assert not clears(".. .. *.", (0, 0))
    assert clears(".. .. **", (0, 0))


def test_a_guarantee_is_true_on_every_tiny_field():
    random, guarantees = Random(1), []
    for size in (Size(w, h, m) for w in (1, 2, 4) for h in (2, 3) for m in range(1, w * h)):
        start = Cell(random.randrange(size.width), random.randrange(size.height))
        field, guaranteed = lay_no_guess(size, start, random.random)
        assert field.size == size
        assert not field.mines & field.grid.bit(start)
        assert not guaranteed or clears(write_board(field), start)
        guarantees.append(guaranteed)
    assert set(guarantees) == {True, False}


def test_when_the_budget_runs_out_it_says_so_and_the_start_still_opens():
    field, guaranteed = lay_no_guess(EXPERT, Cell(5, 5), Random(1).random, steps=3)
    assert not guaranteed
    assert field.size == EXPERT
    assert field.blanks & field.grid.bit(Cell(5, 5))


def test_a_seed_gives_the_board_that_it_always_has():
    field, _ = lay_no_guess(Size(9, 9, 30), Cell(4, 4), Random(1998).random)
    assert write_board(field).split() == [
        "..*******",
        "..*....**",
        "...*....*",
        ".......**",
        "......*.*",
        ".*....***",
        "**.*.*...",
        "*....**..",
        "**....*..",
    ]


@pytest.mark.parametrize(
    ("size", "checksum"),
    [
        (Size(30, 16, 99), 0xB6904ECB),
        (Size(30, 16, 170), 0xCED405E8),
        (Size(200, 200, 8000), 0xABF5A6A1),
    ],
    ids=str,
)
def test_so_do_larger_boards(size, checksum):
    field, _ = lay_no_guess(size, Cell(4, 4), Random(1998).random)
    assert crc32(write_board(field).encode()) == checksum
