import json

import pytest

from muimine.cli.main import main
from muimine.content.replays import write_game_file
from support.replays import short_win


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_game_file(tmp_path / "game.evf", short_win(player="Ann"))


def test_json_has_the_figures(capsys):
    assert main(["replay", "game.evf", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "width": 4, "height": 3, "mines": 1, "bbbv": 2, "seconds": 2.5, "won": True, "lost": False,
        "solved_bbbv": 2, "bbbv_per_second": 0.8, "clicks": 4, "efficiency": 0.5, "player": "Ann",
        "openings": 1, "islands": 1, "zini": 2, "left": 2, "right": 1, "chords": 1,
        "no_flags": False, "estimated_seconds": 2.5, "correctness": 0.75, "throughput": 0.667,
    }  # fmt: skip


def test_a_replay_converts_down_to_its_board(tmp_path, capsys):
    assert main(["replay", "game.evf", "--out", "game.rawvf", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["won"]
    assert main(["replay", "game.rawvf", "--out", "board.mbf"]) == 0
    assert main(["replay", "board.mbf", "--out", "board.txt"]) == 0
    assert (tmp_path / "board.txt").read_text() == ".*..\n....\n....\n"
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("gone.evf --json", "gone.evf: There is no such file."),
        ("board.txt --json", "board.txt: A board has no moves, so it cannot be a replay."),
        ("cut.evf", "cut.evf: The file is damaged or cut short."),
    ],
)
def test_a_bad_file_is_one_line_and_status_1(tmp_path, capsys, arguments, message):
    (tmp_path / "board.txt").write_text("*.\n")
    (tmp_path / "cut.evf").write_bytes((tmp_path / "game.evf").read_bytes()[:-5])
    assert main(["replay", *arguments.split()]) == 1
    assert capsys.readouterr() == ("", f"muimine: {message}\n")


def test_a_players_original_is_not_rewritten_in_place(tmp_path, capsys):
    assert main(["replay", "game.evf", "--out", str(tmp_path / "game.evf")]) == 2
    assert "onto itself" in capsys.readouterr().err


def test_an_opening_that_a_flag_held_back_is_not_counted_as_cleared(corpus, capsys):
    """ms_toollib makes it 11 too."""
    pytest.importorskip("ms_toollib")
    main(["replay", str(corpus / "replays/avf_exp_unfinished.avf"), "--json"])
    assert json.loads(capsys.readouterr().out)["solved_bbbv"] == 11
