import json

import pytest

from muimine.cli.main import main

WALL = "mines 3\n11111\n#####\n#####\n"


@pytest.fixture
def solve(capsys, tmp_path):
    def solve(text, *options):
        (tmp_path / "stuck.txt").write_text(text)
        try:
            status = main(["solve", str(tmp_path / "stuck.txt"), *options])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return solve


def test_json_gains_a_proof_and_keeps_the_rest(solve):
    answer = json.loads(solve(WALL, "--explain", "2,1", "--json")[1])
    proof = answer.pop("proof")
    assert answer == json.loads(solve(WALL, "--json")[1])
    steps = [(step["numbers"], step["cells"], step["letter"]) for step in proof.pop("steps")]
    assert steps == [([[0, 0]], [[0, 1], [1, 1]], "A"), ([[1, 0], [0, 0]], [[2, 1]], "B")]
    assert proof == {
        "mine": False,
        "pattern": "1-1",
        "numbers": [[0, 0], [1, 0]],
        "counts_mines": False,
    }


@pytest.mark.parametrize("cell", ["0,1", "0,0"])
def test_a_cell_in_doubt_or_open_has_no_proof(solve, cell):
    assert json.loads(solve(WALL, "--explain", cell, "--json")[1])["proof"] is None


def test_a_proof_takes_no_flag_on_trust(solve):
    proof = json.loads(solve("mines 2\n1F1##\n", "--explain", "3,0", "--json")[1])["proof"]
    assert proof["numbers"] == [[0, 0], [2, 0]]


def test_each_step_is_printed_with_its_map(solve):
    assert solve(WALL, "--explain", "2,1")[1].splitlines()[-4:] == [
        "2. The 1 at B needs 1 mine. The cells marked A hold exactly 1. So its other cell is safe.",
        "   A1  B1   1   1",
        "    A   A  [o]  #",
        "    #   #   #   #",
    ]


@pytest.mark.parametrize(("cell", "cause"), [("5,0", "between 0,0 and 4,2"), ("x", "such as 3,4")])
def test_a_cell_that_is_not_on_the_field_is_refused(solve, cell, cause):
    status, out, error = solve(WALL, "--explain", cell)
    assert (bool(status), out) == (True, "")
    assert cause in error
