"""The text games in the real window's Shell, under Xvfb."""

import pytest
from PIL import Image

from muimine.cli.main import main
from muimine.mui.theme.own_font import text_mask
from muimine.mui.theme.workbench3 import WORKBENCH_3
from support.mazes import map_text
from support.xserver import XServer, until

pytestmark = pytest.mark.display


@pytest.fixture
def server():
    with XServer("1600x1000") as server:
        yield server


def sees(program, text, bold=False):
    """Wait for black words on the window's grey, and say where they are."""
    mask = text_mask(text, bold)
    words = Image.new("RGB", mask.size, WORKBENCH_3.pens.background)
    words.paste(WORKBENCH_3.pens.text, mask=mask)
    return until(lambda: program.locate(words), text)


def test_term_is_played_by_mouse_and_keys_and_leaves_a_prompt(server, tmp_path, renderer):
    (board := tmp_path / "board.txt").write_text("*..\n...\n..*\n")
    program = server.game("term", "--window", "--board", board)
    x, y = sees(program, "# #")
    program.move(x + 17, y + 12)
    program.do("sleep 0.3 click 3")
    sees(program, "flag : ")
    program.do("key f key g key l key j key g key h key h key g key j key g")
    sees(program, "a win sets no best time")
    program.do("key q type stats")
    program.do("key Return")
    sees(program, "3x3/2  1      1")
    assert program.quit() == ""


def test_chasemaze_takes_its_flags_there(server, tmp_path):
    (file := tmp_path / "short").write_text(map_text("@  *"))
    program = server.game("chasemaze", "--window", "-d", "-f", file)
    sees(program, "Maze (hard)", bold=True)
    program.move(300, 300)
    program.do("key Right key l key Right")
    sees(program, "Steps: 3.", bold=True)
    assert program.quit() == ""


def test_a_bad_map_is_refused_before_any_window_opens(capsys):
    assert main(["chasemaze", "--window", "-f", "absent"]) == 1
    assert "There is no map called absent" in capsys.readouterr().err
