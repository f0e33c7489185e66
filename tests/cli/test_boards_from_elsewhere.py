import io
import json
import sys

import pytest

from muimine.cli import game, term
from muimine.cli.main import main
from muimine.formats.boards.gamecode import read_code
from support.boards import field
from support.desk import Desk
from support.elsewhere import GAME_ID, MINE_FILE, board_text


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"id.txt": GAME_ID, "a.mine": MINE_FILE, "a.board": board_text(emoji=True)}
    files |= {"real.board": board_text(view=""), "bad.mine": "2x1x1\n2H"}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return lambda line: (main(line.split()), *capsys.readouterr())


@pytest.fixture
def shown(monkeypatch):
    """Runs the game's window on a Desk, and notes its title and its game."""
    seen = []

    def show(options, start, request, loaded):
        with Desk(request=request) as desk:
            start(desk.apps)
            seen.append((desk.window.title, desk.table.match.game))
        return 0

    monkeypatch.setattr(game, "show_workbench", show)
    return seen


def test_solve_reads_each_kind_of_position(run):
    assert json.loads(run("solve a.mine --json")[1])["safe"] == [[2, 1]]
    assert json.loads(run("solve a.board --json --explain 0,0")[1])["proof"] is None


@pytest.mark.parametrize("text", [MINE_FILE, board_text(emoji=True)], ids=["mine", "board"])
def test_solve_reads_them_from_standard_input_too(run, monkeypatch, tmp_path, text):
    (tmp_path / "same").write_text(text, encoding="utf-8")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert run("solve -") == run("solve same")


def test_a_board_is_converted(run, tmp_path):
    assert run("replay a.board --out a.txt")[0] == 0
    assert (tmp_path / "a.txt").read_text() == ".*..\n....\n..*.\n"


@pytest.mark.parametrize("option", [f"--code {GAME_ID}", "--board id.txt"])
def test_the_window_and_the_terminal_begin_an_id_at_its_first_cell(run, shown, monkeypatch, option):
    code, requests = read_code(GAME_ID), []
    monkeypatch.setattr(
        term, "play_in_terminal", lambda request, *_, **__: requests.append(request)
    )
    run(option)
    run(f"term {option}")
    assert shown[0][1].field == code.field and shown[0][1].is_open(code.start)
    assert requests[0].code == code


def test_board_plays_a_board_and_studies_a_position(run, shown):
    run("--board a.board")
    run("--board a.mine")
    assert shown[0][1].field == field(".*.. .... ..*.") and not shown[0][1].opened
    assert [title for title, _ in shown] == ["MUI Mine - Custom", "Study - Custom"]


def test_the_shell_plays_them_and_prints_the_position(run):
    with Desk() as desk:
        desk.apps.shell.run(f"term --code {GAME_ID}")
        assert desk.table.match.game.field == read_code(GAME_ID).field
        desk.type("Cq")
        assert "mines 5" in desk.window.grid.lines
        desk.apps.shell.run("term --board a.board")
        assert desk.table.match.game.field == field(".*.. .... ..*.")


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("solve real.board", 1, "real.board: This is a whole board"),
        ("--board bad.mine", 1, "bad.mine, line 1: This position cannot exist"),
        ("term --board a.mine", 1, "a.mine: This position does not say where the mines are"),
        ("replay a.mine --out a.txt", 1, "use muimine solve"),
        ("review a.mine", 1, "use muimine solve"),
        ("review a.board", 1, "A board has no moves"),
        ("--code 9x9n10#123", 2, "Game > Specific"),
    ],
)
def test_the_wrong_kind_for_a_command_is_named(run, shown, line, status, cause):
    found, printed, complaint = run(line)
    assert (found, printed) == (status, "") and cause in complaint
