import pytest

from muimine.errors import Problem
from muimine.formats.boards.gamecode import read_code
from muimine.mines.grid import Cell
from support.boards import field
from support.elsewhere import GAME_ID

# Made by sgt-mines. They leave different parts of a byte and of a digit spare.
REAL_IDS = {
    "5x5:0,3,m53fc348": (5, 5, 4),
    GAME_ID: (6, 5, 5),
    "7x7:0,4,m2aa697d49aac8": (7, 7, 8),
    "8x4:0,2,m896656f8": (8, 4, 6),
    "9x9:0,7,maf563d84350de9524a3c0": (9, 9, 10),
    "30x16:11,13,m8f0cefa9bb7c152a6fc4361c2fc2b4c8f62e67c076ed89646baac7bb509f6dff6b8f4aa2c9e4"
    "01d44134ea2a43113f0f20276dd62201712678a27bc6": (30, 16, 99),
}


@pytest.mark.parametrize(("text", "size"), REAL_IDS.items(), ids=lambda value: str(value)[:5])
def test_a_masked_id_gives_the_mines_that_were_asked_for_and_an_opening(text, size):
    board, start = read_code(text)
    assert board.size == size
    assert board.blanks & board.grid.bit(start)


def test_plain_bits_run_in_reading_order_from_the_top_bit():
    board = field("*.... ...** ....*")
    assert read_code("5x3:2,0,u80c2") == read_code("5x3:2,0,80c2") == (board, Cell(2, 0))
    assert read_code("5x3:u80c2") == (board, None)


@pytest.mark.parametrize(
    "text",
    [
        "6x5n5:0,3,me71f2ea0",
        "6x5n5aX0Y3:0,3,me71f2ea0",
        "  6X5: 0, 3, ME71F2EA0\r\n",
        "6x5:0,3,me71f\n2ea0",
        "sgt-mines '6x5:0,3,me71f2ea0'",
        "Try `6x5:0,3,me71f2ea0`, a bad one.",
        "mines.html#6x5%3A0%2C3%2Cme71f2ea0",
        "6x5:0,3,me71f2ea0\n5x5:0,3,m53fc348",
    ],
)
def test_an_id_is_found_as_people_pass_it_on(text):
    assert read_code(text) == read_code(GAME_ID)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9x9n10#123456", "Game > Specific"),
        ("mines.html#9x9n10%23123", "Game > Specific"),
        ("9x9:r10,u,0123abcd", "Game > Specific"),
        (GAME_ID[:-1], "wrong or missing"),
        (GAME_ID + "0", "wrong or missing"),
        (GAME_ID.replace("f", "g"), "wrong or missing"),
        ("9x9:0,7,mbf563d84350de9524a3c0", "wrong or missing"),
        ("5x3:0,0,u80c2", "wrong or missing"),
        ("5x3:5,0,u80c2", "wrong or missing"),
        ("5x3:u0000", "from 1 to 14"),
        ("1001x3:u0", "from 1 to 1000"),
        ("999999999x999999999:u0", "from 1 to 1000"),
    ],
)
def test_what_is_no_board_is_refused_with_the_reason(text, cause):
    with pytest.raises(Problem, match=cause):
        read_code(text)
