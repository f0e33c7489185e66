"""The commands `times`, `stats` and `import`, and the options that choose a game."""

import csv
import json
import os
import subprocess
import sys

import pytest

from muimine.apps.mines.text.options import add_game_options, requested
from muimine.cli.main import main
from muimine.cli.usage import Parser
from muimine.content.levels import load_levels, save_levels
from muimine.errors import UsageProblem
from muimine.mines.field import FirstClick
from muimine.mines.grade import Grade
from muimine.mines.level import BEGINNER, EXPERT, Level, Size
from muimine.mines.record import Aid
from muimine.play.request import Request
from muimine.store.store import Store
from support.boards import field
from support.leveldata import level_data
from support.tables import LEVELS, score


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main([str(argument) for argument in arguments]) == status
        out, err = capsys.readouterr()
        return err if status else out

    return run


@pytest.fixture
def amiga_file(tmp_path):
    path = tmp_path / "MUIMineLevelData"
    levels = [
        (b"Anf\xe4nger", (8, 8, 10), [(42, b"Ann"), (42, b"B\xeea"), (42, b"Ann")]),
        (b"expert", (40, 20, 150), [(300, b"\x1b[2J")]),
        (b"", (5, 5, 5), []),
        (b"Solid", (2, 2, 4), [(1, b"x")]),
    ]
    path.write_bytes(level_data(levels))
    return path


def test_with_nothing_stored_they_say_so_and_create_nothing(run, home):
    assert run("times", "--json") == run("stats", "--json") == "[]\n"
    assert "no best times" in run("times")
    assert "No games" in run("stats", "--level", "expert")
    assert run("stats", "--csv").startswith("level,width,height,mines,date,")
    assert list(home.iterdir()) == []


def test_times_come_in_menu_order(run):
    with Store.open(pytest.fail) as store:
        store.times.offer(Size(4, 4, 1), False, 500, "")
        store.times.offer(EXPERT, True, 99_999, "Zoë")
    first, second = json.loads(run("times", "--json"))
    entry = {"rank": 1, "seconds": 99.999, "name": "Zoë", "no_guess": True, "grade": None}
    assert (first, second["width"]) == (EXPERT._asdict() | entry, 4)
    assert " ".join(run("times").split()).endswith(
        "Expert, No Guess 30x16/99 1 99.99 Zoë Custom 4x4/1 1 0.50"
    )


def test_a_damaged_database_is_named_and_left(run, home):
    (home / "muimine.db").write_text("rubbish" * 100)
    assert "muimine.db: The file is damaged" in run("times", status=1)
    assert len(list(home.iterdir())) == 1


def test_importing_twice_is_importing_once(run, amiga_file):
    assert run("import", amiga_file) == "New levels: 2. New best times: 4.\n"
    once = run("times", "--json"), run("levels", "--json")
    assert run("import", amiga_file) == "New levels: 0. New best times: 0.\n"
    assert (run("times", "--json"), run("levels", "--json")) == once
    assert [level.name for level in load_levels()[0]][2:] == ["Expert", "expert 40x20/150", "5x5/5"]
    assert [time["name"] for time in json.loads(once[0])][:3] == ["Ann", "Bîa", "Ann"]
    assert "\x1b" not in run("times")


def test_an_import_merges_with_our_own_times(run, amiga_file):
    with Store.open(pytest.fail) as store:
        store.times.offer(BEGINNER, False, 42_000, "ours")
    run("import", amiga_file, "--encoding", "amiga-pl")
    assert [time["name"] for time in json.loads(run("times", "--json"))][:3] == [
        "ours",
        "Ann",
        "Bła",
    ]


def test_a_time_that_an_import_pushes_out_is_kept_in_a_copy(run, amiga_file, home, capsys):
    with Store.open(pytest.fail) as store:
        store.times.offer(BEGINNER, False, 99_000, "slow")
    copy = home / "replaced/1/muimine.db"
    assert main(["import", str(amiga_file)]) == 0
    assert f"What was there before is kept as {copy}" in capsys.readouterr().err
    assert "slow" not in run("times")
    run("import", amiga_file)
    assert list(home.glob("replaced/*/*")) == [copy]
    copy.replace(home / "muimine.db")
    assert [time["name"] for time in json.loads(run("times", "--json"))] == ["slow"]


def test_an_import_that_pushes_nothing_out_keeps_no_copy(run, amiga_file, home):
    with Store.open(pytest.fail) as store:
        store.times.offer(EXPERT, False, 99_000, "ours")
    run("import", amiga_file)
    assert not (home / "replaced").exists()


def test_an_import_changes_nothing_if_either_file_is_bad(run, amiga_file, home):
    (home / "levels.lua").write_text("return {")
    assert "levels.lua" in run("import", amiga_file, status=1)
    amiga_file.write_bytes(amiga_file.read_bytes()[:-1])
    assert "cut short" in run("import", amiga_file, status=1)
    assert [path.name for path in home.iterdir()] == ["levels.lua"]


def test_an_import_that_cannot_be_saved_fails(run, amiga_file, home):
    (home / "muimine.db").mkdir()
    assert "muimine.db" in run("import", amiga_file, status=1)


def test_statistics_in_each_form(run):
    name = '=cmd|"/c calc"!A1;=1'
    save_levels([Level(name, Size(4, 1, 1))])
    with Store.open(pytest.fail) as store:
        score(store, 500, won=False)
        score(store, 2000)
        score(store, 1000, aids=Aid.HINT | Aid.UNDO)
    [level] = json.loads(run("stats", "--json"))
    assert (level["games"], level["wins"], level["streak"], level["best_seconds"]) == (3, 2, 2, 2)
    assert [game["aids"] for game in level["history"]] == [[], [], ["undo", "hint"]]
    rows = list(csv.DictReader(run("stats", "--csv").splitlines()))
    assert [(row["level"], row["seconds"], row["bbbv_per_second"]) for row in rows] == [
        (f"'{name}", "0.5", "2.0"),
        (f"'{name}", "2.0", "1.0"),
        (f"'{name}", "1.0", "2.0"),
    ]
    text = " ".join(run("stats", "--level", name).split())
    assert "4x1/1 3 2 66.7% 2 2 2.00 2.00" in text
    assert "2-3 1 ####" in text
    assert "Won 1.00 2 2.00 2 100% Aided" in text


def ask(*arguments):
    parser = Parser("muimine")
    add_game_options(parser)
    return requested(parser.parse_args(map(str, arguments)), LEVELS)


def test_options_become_a_request(tmp_path):
    assert ask() == Request()
    assert ask("--level", "expert", "--seed", 0, "--marks", "--first-click", "any") == Request(
        EXPERT,
        seed=0,
        overrides={"marks": True, "first_click": FirstClick.ANY, "grade": Grade.NONE},
    )
    (tmp_path / "board.txt").write_text("*.\n..\n")
    assert ask("--board", tmp_path / "board.txt").field == field("*. ..")


@pytest.mark.parametrize("arguments", [("--code", "hello"), ("--board", "b", "--level", "expert")])
def test_a_request_that_makes_no_sense_is_bad_usage(arguments):
    with pytest.raises(UsageProblem):
        ask(*arguments)


def test_people_get_their_decimal_mark_and_programs_a_point(run, amiga_file):
    run("import", amiga_file)
    assert "42,00" in run("times", "--lang", "de")
    assert '"seconds": 42.0' in run("times", "--lang", "de", "--json")


def test_a_name_in_wide_characters_keeps_the_columns_straight(run):
    save_levels([Level("地雷原", BEGINNER), Level("abcdef", EXPERT)])
    _, wide, narrow = run("levels").splitlines()
    assert (wide[:6], narrow[:9]) == ("地雷原  8", "abcdef  3")


def test_imports_at_the_same_time_all_keep_their_levels(tmp_path):
    script = "import sys, muimine.cli.import_ as i; print(); input(); i.run(sys.argv[1:])"
    copies = []
    for n in range(1, 5):
        (file := tmp_path / str(n)).write_bytes(level_data([(b"L%d" % n, (9, 9, n), [])]))
        command = [sys.executable, "-u", "-c", script, file]
        copies.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        os.write(copy.stdin.fileno(), b"\n")
    for copy in copies:
        copy.communicate(timeout=60)
    assert len(load_levels()[0]) == 3 + 4


@pytest.mark.parametrize(("count", "status"), [(997, 0), (998, 1), (8000, 1)])
def test_an_import_may_bring_the_levels_to_a_thousand(run, tmp_path, home, count, status):
    levels = [(b"%d" % n, (100, 100, n % 4000 + 1), []) for n in range(count)]
    (file := tmp_path / "many").write_bytes(level_data(levels))
    said = run("import", file, status=status)
    if status:
        assert said == f"muimine: {file}: That would be more than the limit of 1000 levels.\n"
        assert list(home.iterdir()) == []
    else:
        assert len(load_levels()[0]) == 1000
