"""What the store promises when things go wrong, tried on real files and real processes."""

import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from muimine.cli.main import main
from muimine.errors import Problem
from muimine.mines.level import BEGINNER, Size
from muimine.store import file
from muimine.store.language import saved_language
from muimine.store.store import Store
from support.leveldata import level_data
from support.tables import begin, score, seat, win

SIZE = Size(4, 1, 1)
posix = pytest.mark.skipif(os.name != "posix", reason="needs Unix users and resource limits")

PRELUDE = """
import os, sys
from muimine.mines.level import *
from muimine.store.store import Store
from support.tables import *
"""


def child(script, *arguments):
    return subprocess.Popen(
        [sys.executable, "-u", "-c", PRELUDE + script, *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def output(process):
    text = process.communicate(timeout=60)[0]
    assert process.returncode == 0
    return text.splitlines()


def with_a_best_time():
    with Store.open(pytest.fail) as store:
        score(store, 4200, name="Ann")


def names(store):
    return [entry.name for entry in store.times.table(SIZE)]


def test_kill_9_loses_no_game_that_was_scored(home):
    script = """
store = Store.open(sys.exit)
while True:
    score(store, 10**6 - 10 * store.history.count(Size(4, 1, 1)))
    print(store.history.count(Size(4, 1, 1)))
"""
    random = Random(1)
    for _ in range(5):
        with child(script) as process:
            first = process.stdout.readline()
            time.sleep(random.random() / 20)
            process.kill()
            acknowledged = max(map(int, (first + process.stdout.read()).split()))
        with Store.open(pytest.fail) as store:
            games = store.history.games(SIZE)
            assert acknowledged <= len(games) <= acknowledged + 1
            # Each game beat the last, so half a transaction would show here.
            best = [entry.game_id for entry in store.times.table(SIZE)]
            assert best == [game.id for game in games[:3]]
    with closing(sqlite3.connect(home / "muimine.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_kill_9_in_mid_game_keeps_the_moves_and_the_clock():
    script = """
import time
clock = lambda: time.monotonic_ns() // 10**6
table = begin(PolledTable(Store.open(sys.exit), Request(size=EXPERT), clock))
for cell in covered(table, mined=True)[:30]:
    table.current.mark(cell)
time.sleep(table.due_ms() / 1000 + 0.01)
table.poll()
time.sleep(0.5)
print(table.match.game.opened, table.match.game.flagged)
input()
"""
    with child(script) as process:
        masks = tuple(map(int, process.stdout.readline().split()))
        process.kill()
    with Store.open(pytest.fail) as store:
        match = seat(store).match
    assert (match.game.opened, match.game.flagged) == masks
    assert match.paused
    assert match.elapsed_ms >= 1000


@pytest.mark.parametrize("damaged", [False, True])
def test_copies_that_start_and_win_at_once_all_count(home, damaged):
    if damaged:
        (home / "muimine.db").write_text("rubbish" * 100)
    script = """
print("ready")
input()
with Store.open(print) as store:
    for n in range(25):
        score(store, 9000 - 100 * n + 10 * int(sys.argv[1]), name=sys.argv[1])
"""
    copies = [child(script, number) for number in range(3)]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert sum(len(output(copy)) for copy in copies) == damaged
    assert [path.read_text() for path in home.glob("*damaged*")] == ["rubbish" * 100] * damaged
    with Store.inspect() as store:
        assert (store.history.count(SIZE), names(store)) == (75, ["0", "1", "2"])


@pytest.mark.parametrize("kind", ["text", "cut short", "another program's"])
def test_a_damaged_file_is_set_aside(home, kind):
    path = home / "muimine.db"
    if kind == "text":
        path.write_text("Dear diary, " * 100)
    elif kind == "cut short":
        with_a_best_time()
        path.write_bytes(path.read_bytes()[:5000])
    else:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("CREATE TABLE settings (colour)")
    before, warnings = path.read_bytes(), []
    assert saved_language() == ""
    with pytest.raises(Problem, match=r"muimine\.db: The file is damaged"):
        Store.inspect()
    with Store.open(warnings.append) as store:
        score(store, 1000, name="Bo")
    [warning] = warnings
    assert "muimine.damaged.db" in warning
    assert (home / "muimine.damaged.db").read_bytes() == before
    with Store.open(pytest.fail) as store:
        assert names(store) == ["Bo"]


def test_damage_met_in_mid_run_spares_the_best_times(home):
    with_a_best_time()
    path, warnings = home / "muimine.db", []
    with closing(sqlite3.connect(path)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'games'")
        [(page_size,)] = connection.execute("PRAGMA page_size")
    with path.open("r+b") as database:
        database.seek((page - 1) * page_size)
        database.write(b"\xff" * page_size)
    with Store.open(warnings.append) as store:
        table = begin(seat(store))
        assert warnings == []
        score(store, 9000, name="Bo")
        assert (names(store), len(warnings), store.on_disk) == (["Ann", "Bo"], 1, True)
        assert win(table)[-1].rank == 1


def test_a_newer_file_is_left_untouched(home):
    with_a_best_time()
    path, warnings = home / "muimine.db", []
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with Store.open(warnings.append) as store:
        table = seat(store)
        assert win(begin(table))[0].rank == 1
    assert "newer version" in warnings[0]
    assert (list(home.iterdir()), path.read_bytes()) == ([path], before)


def test_a_home_that_cannot_be_made_is_playable(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("MUIMINE_HOME", str(home / "file" / "below"))
    warnings = []
    with Store.open(warnings.append) as store:
        assert score(store, 1000).rank == 1
    assert len(warnings) == 1


def test_a_file_that_was_locked_catches_up_at_closing(home, monkeypatch):
    monkeypatch.setattr(file, "PATIENCE_SECONDS", 0.01)
    warnings = []
    with Store.open(warnings.append) as store, closing(sqlite3.connect(home / "muimine.db")) as hog:
        hog.execute("BEGIN IMMEDIATE")
        store.times.rename(score(store, 1000).entry_id, "Bo")
    with Store.inspect() as store:
        assert (names(store), len(warnings)) == (["Bo"], 1)


PLAY_TWO_GAMES = """
store = Store.open(print)
table = seat(store)
for ms in (2000, 1000):
    win(begin(table), ms)
    table.dealer.new_game(BEGINNER)
print([entry.name for entry in store.times.table(Size(4, 1, 1))], len(store.times.table(BEGINNER)))
"""


@posix
@pytest.mark.parametrize("header", [b"SQLite", b"broken"])
@pytest.mark.parametrize("folder_mode", [0o555, 0o777])
def test_what_is_read_only_gives_one_warning_and_a_game(monkeypatch, folder_mode, header):
    # Root may write anywhere, so the child becomes nobody, who must be able to reach the folder.
    drop_rights = """
import muimine.store.salvage
if os.getuid() == 0:
    os.setuid(65534)
"""
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("MUIMINE_HOME", folder)
        with_a_best_time()
        path = Path(folder, "muimine.db")
        path.write_bytes(before := header + path.read_bytes()[len(header) :])
        path.chmod(0o444)
        path.parent.chmod(folder_mode)
        warning, result = output(child(drop_rights + PLAY_TWO_GAMES + "store.close()"))
        assert "nothing will be saved" in warning
        assert result == "['Ann'] 2"
        assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


@posix
@pytest.mark.parametrize("kind", ["backup", "amiga"])
def test_an_import_to_a_read_only_disk_says_why_it_failed(home, monkeypatch, kind):
    script = """
from unittest.mock import patch
from muimine.cli.main import main
from muimine.content import levels
# Python and the checkout may be out of nobody's reach, so all that is needed is read beforehand.
classic = levels.load_levels()
levels.load_levels = lambda: classic
with patch.dict(os.environ, MUIMINE_HOME=sys.argv[2]):
    main(["import", sys.argv[1]])
if os.getuid() == 0:
    os.setuid(65534)
sys.stderr = sys.stdout
print(main(["import", sys.argv[1]]))
"""
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("MUIMINE_HOME", folder)
        with_a_best_time()
        source = Path(folder, "file")
        source.write_bytes(level_data([(b"New", (9, 9, 9), [(42, b"Bo")])]))
        if kind == "backup":
            main(["backup", str(source)])
        for path in Path(folder, "muimine.db"), Path(folder):
            path.chmod(0o555)
        _, said, status = output(child(script, source, home))
        assert (folder in said, "Permission" in said, "play on" in said) == (True, True, False)
        assert (status, len(list(source.parent.iterdir()))) == ("1", 2)


@posix
@pytest.mark.parametrize("room", [0, 70_000])
def test_a_full_disk_gives_one_warning_and_a_game(room):
    with_a_best_time()
    script = f"""
import resource
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, limits[1]))
{PLAY_TWO_GAMES}
resource.setrlimit(resource.RLIMIT_FSIZE, limits)
store.close()
"""
    warning, result = output(child(script))
    assert "nothing will be saved" in warning
    assert result == "['Ann'] 2"
    with Store.open(pytest.fail) as store:
        assert names(store) == ["Ann"]
        # A disk that filled in mid-run, and has room again by closing, misses nothing.
        assert len(store.times.table(BEGINNER)) == (2 if room else 0)


@pytest.mark.parametrize(
    "damage",
    [
        "best_times SET ms = x'1388' WHERE name = 'Bo'",
        "best_times SET name = x'ff' WHERE name = 'Bo'",
        "games SET date = 1 << 60",
        "games SET aids = 999",
    ],
)
def test_a_value_that_we_never_wrote_is_damage_and_costs_no_sound_time(home, damage):
    with Store.open(pytest.fail) as store:
        score(store, 4200, name="Ann")
        score(store, 5000, name="Bo")
    with closing(sqlite3.connect(home / "muimine.db")) as connection, connection:
        connection.execute(f"UPDATE {damage}")
    warnings = []
    with Store.open(warnings.append) as store:
        store.history.games(SIZE)
        score(store, 3000, name="Cy")
        assert names(store)[:2] == ["Cy", "Ann"]
    assert len(warnings) == len(list(home.glob("*damaged.db"))) == 1


@posix
def test_a_program_directory_that_cannot_be_entered_gives_the_classic_levels(home):
    script = """
from pathlib import Path
from muimine.content import levels
# The checkout may be out of nobody's reach too, so our own script is only named.
levels.paths.shipped, levels.read_levels = Path, lambda script: script.stem
if os.getuid() == 0:
    os.setuid(65534)
print(*levels.load_levels())
"""
    home.chmod(0)
    try:
        assert output(child(script)) == ["classic None"]
    finally:
        home.chmod(0o700)
