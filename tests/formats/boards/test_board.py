import pytest

from muimine.errors import Problem
from muimine.formats.boards.board import read_board, write_board


@pytest.mark.parametrize("data", [b"*..\n..*\n", b"\n * . .\t\r\n\r\n. . *", b"*..\r..*\x1a"])
def test_a_board_is_read_however_it_is_spaced(data):
    assert write_board(read_board(data)) == "*..\n..*\n"


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (b" \n", None, "empty"),
        (b"*..\n\n.x.", 3, "not x"),
        (b"\n*..\n..", 3, "2 wide"),
        (b"...", None, "from 1 to 2"),
        (b"***", None, "from 1 to 2"),
    ],
)
def test_a_bad_board_is_refused_with_the_line_and_the_cause(data, line, cause):
    with pytest.raises(Problem, match=cause) as found:
        read_board(data)
    assert found.value.line == line


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("*.. ...  ... ..*  .*. ...", "*.. ..."),
        ("*... ....  .... ...*", "*... .... .... ...*"),
        ("*.  .*  *.", "*. .* *."),
        ("*. ..  .* *.", "*. .. .* *."),
    ],
)
def test_of_several_boards_the_first_is_read(text, board):
    assert write_board(read_board(text.replace(" ", "\n").encode())).split() == board.split()
