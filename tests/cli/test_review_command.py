import json
import sys
from math import log10

import pytest

from muimine.cli.main import main
from muimine.content.replays import write_game_file
from support.replays import replay_of

CORNER = ".*.. .... ...* .*.."


@pytest.fixture
def run(tmp_path, capsys):
    def run(rows, script, *flags):
        write_game_file(tmp_path / "game.evf", replay_of(rows, script))
        assert main(["review", str(tmp_path / "game.evf"), *flags]) == 0
        return capsys.readouterr().out

    return run


def test_json_has_each_guess(run):
    found = json.loads(run(CORNER, "0 open 0 0; 1500 open 1 1", "--json"))
    (guess,) = found["guesses"]
    assert (found["accuracy"], found["luck"]) == (0, pytest.approx(-log10(2 / 3)))
    assert (guess["seconds"], guess["cell"], guess["judgement"]) == (1.5, [1, 1], "risky")
    assert (guess["risk"], guess["least_risk"]) == pytest.approx((1 / 3, 1 / 6))


def test_json_stays_valid_when_a_certain_mine_was_opened(run):
    text = run("...* .... ..** .... *...", "0 open 0 0; 10 open 2 2", "--json")
    found = json.loads(text, parse_constant=pytest.fail)
    assert (found["luck"], found["luck_had"]) == (sys.float_info.max, 0)
    assert (found["ending"], found["guesses"][0]["risk"]) == ("known_mine", 1)


def test_the_table_is_for_people(run):
    assert run(CORNER, "0 open 0 0; 1500 open 3 2").splitlines() == [
        "Result    Bad luck",
        "Accuracy  100.0%",
        "Mistakes  0/1",
        "Luck      0.00",
        "Every move but the last could be proved safe.",
        "",
        "Time  Risk  Verdict     Played  Better",
        "1.50  17%   Good guess  3,2",
    ]


def test_a_board_is_refused_in_one_line(tmp_path, capsys):
    (tmp_path / "board.txt").write_text("*.\n")
    assert main(["review", str(tmp_path / "board.txt")]) == 1
    assert capsys.readouterr().err.endswith("so it cannot be a replay.\n")


def test_every_real_replay(corpus, capsys):
    pytest.importorskip("ms_toollib")
    for path in corpus.glob("replays/*_*.*"):
        assert main(["review", str(path), "--json"]) == 0
        guesses = json.loads(capsys.readouterr().out)["guesses"]
        assert all(0 <= guess["least_risk"] <= guess["risk"] <= 1 for guess in guesses)
