"""`--grade` and `--daily`, and what `times` and `stats` say of them."""

import json
from datetime import date

import pytest

from muimine.apps.mines.text.options import add_game_options, requested
from muimine.cli.main import main
from muimine.cli.usage import Parser
from muimine.formats.boards.board import write_board
from muimine.mines.grade import Grade
from muimine.store.daily import today
from muimine.store.store import Store
from support.grader import grade_of
from support.tables import LEVELS, begin, score, seat, win


@pytest.fixture
def run(capsys):
    def run(line, status=0):
        try:
            assert main(line.split()) == status
        except SystemExit as stop:
            assert stop.code == status
        out, err = capsys.readouterr()
        assert not (out if status else err)
        return out + err

    return run


def table_for(store, line):
    add_game_options(parser := Parser("muimine"))
    table = seat(store, **requested(parser.parse_args(line.split()), LEVELS)._asdict())
    table.poll()
    return table


def test_board_deals_what_the_game_does(run):
    line = "--level Beginner --grade evil --seed 5"
    boards = run(f"board {line} --start 3,3 --count 3").split("\n\n")
    assert [grade_of(board, (3, 3)) for board in boards] == ["evil"] * 3
    with Store.in_memory() as store:
        assert write_board(begin(table_for(store, line)).match.game.field) == boards[0] + "\n"
        daily = table_for(store, "--daily 2027-01-06 --first-click any").match.game.field
        assert write_board(daily) == run("board --daily 2027-01-06")
        assert table_for(store, "--daily").match.record.day == today().toordinal()


@pytest.mark.parametrize("line", ["--seed 3", "--seed 3 --first-click safe"])
def test_a_saved_grade_does_not_change_what_a_seed_deals(run, line):
    with Store.in_memory() as store:
        store.save_settings(grade=Grade.HARD)
        field = begin(table_for(store, f"--level Expert {line}")).match.game.field
        assert write_board(field) == run(f"board --start 3,3 {line}")
        assert store.settings().grade is Grade.HARD


def test_board_fails_if_it_cannot_meet_the_grade(run):
    assert "No board of the grade Hard" in run("board --size 2x2 --mines 1 --grade hard", 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("board --grade fiendish", "evil"),
        ("board --grade hard --first-click safe", "implies"),
        ("term --grade hard --code 0441W-433G0-1CW3X-P6Q2R-9AR", "--grade cannot"),
        ("board --daily 2027-02-30", "must be a date"),
        ("board --daily 20270104", "must be a date"),
        ("board --daily --start 0,0", "--daily chooses"),
        ("board --daily --count 2", "--daily chooses"),
        ("term --daily --seed 0", "--daily chooses"),
        ("--daily -e", "--daily chooses"),
    ],
)
def test_options_that_disagree_are_refused(run, line, cause):
    assert cause in run(line, 2)


def test_times_and_stats_tell_the_grades_apart(run):
    with Store.open(pytest.fail) as store:
        score(store, 1000)
        score(store, 3000, grade=Grade.EVIL)
        score(store, 500, won=False, grade=Grade.EVIL)
        table = seat(store, day=date(2001, 1, 1))
        table.poll()
        win(table)
    times = [(e["seconds"], e["no_guess"], e["grade"]) for e in json.loads(run("times --json"))]
    assert times == [(1, False, None), (3, True, "evil")]
    assert "Custom, Evil" in run("times")
    _, tiny = json.loads(run("stats --json"))
    assert [game["grade"] for game in tiny["history"]] == [None, "evil", "evil"]
    assert (tiny["games"], tiny["grades"]["evil"]["games"], len(tiny["grades"])) == (3, 2, 1)
    assert (tiny["ordinary"]["games"], tiny["no_guess"]) == (1, None)
    assert tiny["grades"]["evil"]["records"]["no_flags"]["seconds"] == 3
    assert tiny["daily"] == {"tried": 1, "won": 1, "streak": 0, "best_streak": 0}
    [evil] = json.loads(run("stats --json --grade evil"))
    assert (evil["games"], evil["best_seconds"], len(evil["history"])) == (2, 3, 2)
    rows = run("stats --csv --grade evil").splitlines()
    assert [row.split(",")[14] for row in rows] == ["grade", '"evil"', '"evil"']
    assert "Custom, Evil" in (text := run("stats"))
    assert "Daily boards: 1 tried, 1 won. Streak: 0." in text
    assert "No games" in run("stats --grade hard")
