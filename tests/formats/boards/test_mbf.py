import pytest

from muimine.errors import Problem
from muimine.formats.boards.mbf import read_mbf, write_mbf
from support.boards import field

BOARD = field(".*.. .... *..*")


def test_mines_are_written_by_column_and_read_in_any_order():
    assert write_mbf(BOARD) == bytes.fromhex("04 03 0003 0002 0100 0302")
    assert read_mbf(bytes.fromhex("04 03 0003 0302 0100 0002")) == BOARD


def test_more_than_255_mines_survive():
    crowded = field(" ".join(["*" * 254 + "."] * 3))
    assert read_mbf(write_mbf(crowded)) == crowded


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "cut short"),
        ("04 03 0002 0100", "cut short"),
        ("04 03 0001 0100 00", "damaged"),
        ("00 03 0001 0000", "width and the height"),
        ("04 03 0000", "number of mines"),
        ("04 03 0001 0400", "off the board"),
        ("04 03 0002 0100 0100", "on top of another"),
    ],
)
def test_a_bad_board_is_refused(data, cause):
    with pytest.raises(Problem, match=cause):
        read_mbf(bytes.fromhex(data))


def test_a_field_too_wide_is_refused():
    with pytest.raises(Problem, match="more than 255 cells"):
        write_mbf(field("*" + "." * 255))
