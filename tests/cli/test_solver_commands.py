import json
import subprocess
import sys
from random import Random

import pytest

from muimine.cli.main import main
from muimine.formats.boards.board import write_board
from muimine.mines.field import FirstClick, lay_mines
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER
from support.careful_player import clears


@pytest.fixture
def run(capsys):
    def run(line, *more):
        try:
            status = main([*line.split(), *map(str, more)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def solve(run, tmp_path):
    def solve(text, *more, encoding="utf-8"):
        (tmp_path / "stuck.txt").write_bytes(text.encode(encoding))
        return run("solve", tmp_path / "stuck.txt", *more)

    return solve


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_solve_prints_a_line_of_json_for_each_position(solve, encoding):
    status, out, _ = solve("mines 2\r\n1#1F#\r\n\r\nmines 1\r\n1#", "--json", encoding=encoding)
    first, second = map(json.loads, out.splitlines())
    assert status == 0
    assert first == {
        "safe": [[3, 0]],
        "mines": [[1, 0], [4, 0]],
        "probabilities": [[None, 1, None, 0, 1]],
        "exact": True,
        "move": [3, 0],
    }
    assert second["move"] is None


def test_solve_draws_a_map(solve):
    assert solve("mines 2\n1#1##\n\nmines 1\n#1#")[1].splitlines() == [
        "1*1o*",
        "Safe (o): 1. Mines (*): 2.",
        "",
        "#1#",
        "Safe (o): 0. Mines (*): 0.",
        "The best guess is 0,0, with a risk of 50.0%.",
    ]


def test_solve_says_when_it_only_estimates(solve):
    lattice = "mines 300\n" + ("#" * 31 + "\n" + "#3" * 15 + "#\n") * 15 + "#" * 31
    assert "estimates" in solve(lattice)[1]
    answer = json.loads(solve(lattice, "--json")[1])
    assert (answer["exact"], answer["safe"]) == (False, [])
    assert all(0 < risk < 1 for row in answer["probabilities"] for risk in row if risk is not None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("mines 1\n#4\n##", "line 1: This position cannot exist: the number at 1,0"),
        ("\nmines 1\n1#.", "line 2: This position cannot exist: the numbers around"),
        ("mines 9\n1#\n##", "total of mines"),
        ("\n", "empty"),
    ],
)
def test_solve_refuses_a_bad_position(solve, text, cause):
    status, out, err = solve(text)
    assert (status, out) == (1, "")
    assert "stuck.txt" in err
    assert cause in err


def test_solve_answers_each_position_as_it_arrives():
    command = [sys.executable, "-m", "muimine", "solve", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as solver:
        for question, move in ((b"mines 1\n.##\n\n", [1, 0]), (b"mines 1\r\n##.\r\n\r\n", [1, 0])):
            solver.stdin.write(question)
            solver.stdin.flush()
            assert json.loads(solver.stdout.readline())["move"] == move
    assert solver.returncode == 0


def test_board_deals_what_the_game_would(run):
    field = lay_mines(BEGINNER, Cell(1, 2), FirstClick.OPENING, Random(7).random)
    assert run("board --level beginner --seed 7 --start 1,2") == (0, write_board(field), "")


def test_board_deals_several_that_need_no_guess(run):
    _, out, err = run("board --size 16x9 --mines 45 --first-click no-guess --start 0,8 --count 3")
    boards = set(out.split("\n\n"))
    assert (len(boards), err) == (3, "")
    assert all(board.count("*") == 45 and clears(board, (0, 8)) for board in boards)


def test_board_says_when_a_guess_may_be_needed(run):
    status, out, err = run("board --size 2x2 --mines 1 --first-click no-guess --start 0,0")
    assert (status, out[0], out.count("*")) == (0, ".", 1)
    assert "Board 1 may need a guess." in err


@pytest.mark.parametrize(
    "line", ["board --start 30,0", "board --start 3", "board --count 0", "bot --jobs 0"]
)
def test_bad_usage(run, line):
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert err


def test_the_bot_plays_the_same_games_on_any_number_of_cores(run):
    line = "bot --level Beginner --first-click safe --games 30 --seed 5 --json --jobs"
    command = [sys.executable, "-m", "muimine", *line.split(), "2"]
    shared = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    _, out, err = run(line, 1)
    alone = json.loads(out)
    assert alone | {"seconds": 0} == shared | {"seconds": 0}
    assert alone["interval"][0] < alone["win_rate"] == alone["wins"] / 30 < alone["interval"][1]
    assert "30/30" in err


def test_the_bot_wins_every_no_guess_game(run):
    out = run("bot --level Intermediate --first-click no-guess --games 10 --jobs 1")[1]
    assert "Won 10 of 10: 100.0% (95% confidence interval: 72.2% to 100.0%)." in out


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
def test_a_bot_that_is_killed_leaves_no_traceback_and_no_worker():
    command = [sys.executable, "-m", "muimine", "bot", "--games", "3000", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as bot:
        bot.stderr.readline()
        bot.terminate()
        assert "Traceback" not in bot.communicate(timeout=60)[1]


def test_solve_takes_a_question_mark_for_a_covered_cell(solve):
    assert solve("mines 1\n1?\n") == solve("mines 1\n1#\n")
