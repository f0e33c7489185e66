import pytest

from muimine.errors import Problem
from muimine.formats.boards.position import read_positions


def read(text):
    return list(read_positions(text.split("\n")))


def test_positions_are_read_as_people_write_them():
    text = "\nMines: 2\n\n1 # f\n###  \n\n\nmines 1\n0#\nmines 3\n####"
    assert read(text) == [(2, ["1#F", "###"], 2), (1, ["0#"], 8), (3, ["####"], 10)]


def test_a_position_is_given_before_the_next_line_is_asked_for():
    lines = iter(["mines 1", "1#", "", "unread"])
    assert next(read_positions(lines)).rows == ["1#"]
    assert list(lines) == ["unread"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("1#\n##", 1, "must begin with"),
        ("mines -1\n##", 1, "must begin with"),
        ("mines 1\n\n", 1, "no rows"),
        ("mines 1\n#9#", 2, "not 9"),
        ("mines 1\n#x#", 2, "not x"),
        ("mines 1\n##\n###", 3, "3 wide"),
        ("mines 1\n" + "#" * 1001, 2, "1 to 1000"),
        ("mines 1" + "\n#" * 1001, 1002, "1 to 1000"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_fault_is_named_with_its_line(text, line, cause):
    with pytest.raises(Problem, match=cause) as raised:
        read(text)
    assert raised.value.line == line
