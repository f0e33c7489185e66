"""`muimine backup`, and `muimine import` of what it writes."""

import json
import os
import shutil
import sqlite3
import stat
import time
import zipfile
from contextlib import closing, contextmanager
from itertools import count
from random import Random

import pytest

from muimine import progress
from muimine.cli.main import main
from muimine.content import backup_zip
from muimine.content.levels import load_levels, save_levels
from muimine.mines.level import BEGINNER, EXPERT, Level, Size
from muimine.store import history
from muimine.store.backup import import_backup, write_backup
from muimine.store.store import Store
from support.stores import contents, run_sql
from support.tables import begin, covered, score, seat, win

SIZE = Size(4, 1, 1)
FILES = {
    "levels.lua": b"-- Mine\nreturn { { name = 'Tiny', width = 4, height = 1, mines = 1 } }",
    "skins/Zoë/field.png": b"field",
    "skins/Zoë/face.png": b"face",
    "skins/pack.zip": b"pack",
    "images/def_DigitsImage": b"digits",
    "def_MineFieldImage.iff": b"strip",
    "locale/da.po": b"",
    "Catalogs/dansk/MUIMine.catalog": b"catalog",
    "scripts/maps/one": b"map",
    "replays/best.evf": b"replay",
}
NOTHING_NEW = "New levels: 0. New best times: 0. New games: 0. New files: 0.\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs links, and any name for a file")


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main([str(argument) for argument in arguments]) == status
        out, err = capsys.readouterr()
        return err if status else out + err

    return run


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.zip"


@pytest.fixture
def elsewhere(tmp_path, backup, run):
    """A block that runs on another machine, and ends by making `backup` there."""

    @contextmanager
    def elsewhere(files=()):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("MUIMINE_HOME", str(tmp_path / "other"))
            put(tmp_path / "other", dict(files))
            with Store.open(pytest.fail) as store:
                yield store
                run("backup", backup)

    return elsewhere


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def state(folder):
    """Every file's bytes and every folder; and of a database, its rows."""

    def read(path):
        return contents(path) if path.name == "muimine.db" else path.is_file() and path.read_bytes()

    paths = [path for path in folder.rglob("*") if not path.name.endswith(("-wal", "-shm"))]
    return {path.relative_to(folder).as_posix(): read(path) for path in paths}


def files_in(folder):
    return {name: data for name, data in state(folder).items() if isinstance(data, bytes)}


def play(store, days):
    """Each day gives the milliseconds of a win, or their negative for a loss."""
    for day, ms in days.items():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(time, "time", lambda day=day: 10**9 + day * 86_400)
            score(store, abs(ms), won=ms > 0, name=f"day {day}")


def add_members(backup, files):
    with zipfile.ZipFile(backup, "a", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)


def test_everything_moves_to_a_new_machine(run, elsewhere, backup, home):
    litter = {"crash.log": b"", "skins/.DS_Store": b"", "removed-skins/1/old/field.png": b""}
    with elsewhere(FILES | litter) as store:
        play(store, {1: 3000, 2: -500, 3: 2000})
        store.save_settings(player="Zoë", marks=True)
        store.offer_maze_result("chase", "one", "", 900, 50)
        unfinished = begin(seat(store, size=EXPERT)).match.record
        printed = [run(command, "--json") for command in ("stats", "times", "levels")]
    home.rmdir()
    said = run("import", backup)
    assert said == "New levels: 1. New best times: 2. New games: 3. New files: 10.\n"
    assert [run(command, "--json") for command in ("stats", "times", "levels")] == printed
    assert files_in(home) == FILES
    with Store.open(pytest.fail) as store:
        assert (store.settings().player, store.settings().marks) == ("Zoë", True)
        assert store.maze_best("chase", "one", "") == (900, 50)
        assert seat(store).match.record == unfinished
    once = state(home)
    assert (run("import", backup), state(home)) == (NOTHING_NEW, once)


def test_a_backup_adds_nothing_to_the_machine_that_made_it(run, store, backup, home):
    put(home, FILES)
    best = score(store, 1000, name="unnamed as yet")
    score(store, 1000, won=False)
    table = begin(seat(store, size=EXPERT))
    run("backup", backup)
    store.times.rename(best.entry_id, "Ann")
    win(table)
    before = state(home)
    assert (run("import", backup), state(home)) == (NOTHING_NEW, before)


def test_two_histories_are_joined_by_date_with_their_replays(run, elsewhere, backup, store, home):
    with elsewhere() as other:
        play(other, {1: 5000, 3: -300, 4: 1000, 6: 4000})
    play(store, {1: 5000, 2: 2000, 5: 3000})
    before, old_ids = contents(home / "muimine.db"), [g.id for g in store.history.games(SIZE)]
    assert "New best times: 1. New games: 3." in run("import", backup)
    games, times = store.history.games(SIZE)[::-1], store.times.table(SIZE)
    assert [game.figures.ms for game in games] == [5000, 2000, 300, 1000, 3000, 4000]
    assert store.history.summary(SIZE)[:4] == (6, 5, 3, 3)
    assert [entry.name for entry in times] == ["day 4", "day 2", "day 5"]
    links = [(g.id, g.figures.ms) for g in games] + [(t.game_id, t.ms) for t in times]
    assert all(store.history.load_record(n).moves[-1].ms == ms for n, ms in links)
    # A window that still lists the old ids is never shown another game's replay.
    assert store.history.load_record(old_ids[0]) is None
    assert contents(home / "replaced/1/muimine.db") == before
    once = state(home)
    assert (run("import", backup), state(home)) == (NOTHING_NEW, once)


def test_games_that_are_alike_all_count(run, elsewhere, backup, store):
    with elsewhere() as other:
        for _ in range(3):
            play(other, {1: -100})
    play(store, {1: -100})
    run("import", backup)
    assert store.history.count(SIZE) == 3


def test_the_cap_on_replays_holds_and_ours_are_kept_in_the_copy(
    run, elsewhere, backup, store, home, monkeypatch
):
    monkeypatch.setattr(history, "MAX_REPLAYS", 2)
    with elsewhere() as other:
        play(other, {1: -100, 4: -400})
    play(store, {2: -200, 3: -300})
    run("import", backup)
    assert [game.has_replay for game in store.history.games(SIZE)] == [True, True, False, False]
    assert len(contents(home / "replaced/1/muimine.db")["replays"]) == 2
    once = state(home)
    assert (run("import", backup), state(home)) == (NOTHING_NEW, once)


def test_a_backup_brings_back_what_damage_took(run, store, backup, home):
    play(store, {1: 1000, 2: 2000})
    run("backup", backup)
    run_sql(home / "muimine.db", "DELETE FROM games WHERE id = 1; DELETE FROM replays")
    run("import", backup)
    replays = [store.history.load_record(entry.game_id) for entry in store.times.table(SIZE)]
    assert [replay.moves[-1].ms for replay in replays] == [1000, 2000]


def test_our_settings_and_our_unfinished_game_come_first(run, elsewhere, backup, store, tmp_path):
    with elsewhere() as other:
        other.save_settings(player="Bo", pens="dark")
        run_sql(tmp_path / "other/muimine.db", "INSERT INTO settings VALUES ('window_box', '1')")
        theirs = begin(seat(other, size=EXPERT)).match.game
    store.save_settings(player="Ann")
    table = begin(seat(store, size=BEGINNER))
    run("import", backup)
    assert contents(tmp_path / "home/muimine.db")["settings"] == [
        ("pens", "dark"),
        ("player", "Ann"),
    ]
    assert seat(store).match.game == table.match.game
    assert win(table)[0].rank == 1
    assert seat(store).match.game == theirs


def test_what_is_replaced_is_kept_whatever_its_letter_case(run, elsewhere, backup, home):
    with elsewhere(FILES):
        pass
    ours = {
        "LEVELS.LUA": b"return { { name = 'tiny', width = 5, height = 1, mines = 1 } }",
        "skins/zoe\u0308/digits.png": b"our digits",
        "Locale/DA.po": b"# Ours",
    }
    put(home, ours | {"scripts/maps/two": b"our map"})
    assert f"kept as {home / 'replaced' / '1'}\n" in run("import", backup)
    assert files_in(home / "replaced/1") == ours
    assert [level.name for level in load_levels()[0]] == ["tiny", "Tiny 4x1/1"]
    assert files_in(home / "skins/zoe\u0308") == {"field.png": b"field", "face.png": b"face"}
    assert files_in(home / "Locale") == {"DA.po": b""}
    assert files_in(home / "scripts/maps") == {"one": b"map", "two": b"our map"}
    once = state(home)
    assert (run("import", backup), state(home)) == (NOTHING_NEW, once)


def test_names_are_made_to_suit_every_disk(run, elsewhere, backup, home):
    with elsewhere():
        pass
    link = zipfile.ZipInfo("skins/link")
    link.external_attr = stat.S_IFLNK << 16
    names = ("skins/Red/a", "skins/red/a", "scripts/con.lua", "./locale/a:b?.", r"images\x.iff")
    others = ("crash.log", "muimine.db-wal", "MUIMINE.DB", "skins/.hidden", link)
    add_members(backup, dict.fromkeys((*names, *others), b"x"))
    run("import", backup)
    assert set(files_in(home)) == {
        "skins/Red/a", "skins/red-2/a", "scripts/_con.lua", "locale/a_b__", "images/x.iff",
    }  # fmt: skip
    assert run("import", backup) == NOTHING_NEW


def test_a_bad_script_in_a_backup_is_named_and_replaces_no_good_one(run, elsewhere, backup):
    with elsewhere({"levels.lua": b"return {"}):
        pass
    save_levels(ours := [Level("Ours", SIZE)])
    assert f"{backup / 'levels.lua'}, line 1" in run("import", backup)
    assert load_levels() == (ours, None)


def test_a_copy_of_the_database_is_taken_in_with_its_log(run, elsewhere, tmp_path):
    with elsewhere() as other:
        play(other, {1: -100})
        copy = shutil.copytree(tmp_path / "other", tmp_path / "copy")
    before = {path: path.read_bytes() for path in copy.iterdir()}
    assert "New games: 1." in run("import", copy / "muimine.db")
    assert {path: path.read_bytes() for path in copy.iterdir()} == before


def with_database(script):
    def spoil(backup):
        with zipfile.ZipFile(backup) as archive:
            database = archive.extract("muimine.db", backup.parent / "unpacked")
        run_sql(database, script)
        with zipfile.ZipFile(backup, "w") as archive:
            archive.write(database, "muimine.db")
            archive.writestr("locale/da.po", b"theirs")
        shutil.rmtree(backup.parent / "unpacked")

    return spoil


def without_database(backup):
    with zipfile.ZipFile(backup, "w") as archive:
        archive.writestr("skins/field.png", b"")


def with_member(name):
    return lambda backup: add_members(backup, {name: b"x"})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda backup: os.truncate(backup, 900), "damaged or cut short"),
        (lambda backup: backup.write_text("Dear diary"), "neither a backup"),
        (without_database, "neither a backup"),
        (with_member("skins/../../outside"), "damaged"),
        (with_member(r"skins\..\..\outside"), "damaged"),
        (with_member("/outside"), "damaged"),
        (with_member("C:outside"), "damaged"),
        (with_member("locale/da.po/below"), "backup.zip: "),
        (with_database("PRAGMA user_version = 99"), "newer version"),
        (with_database("DROP TABLE replays"), "damaged"),
        (with_database("UPDATE games SET ms = 'quick'"), "damaged"),
    ],
)
def test_a_bad_file_changes_nothing(run, elsewhere, backup, tmp_path, home, spoil, cause):
    with elsewhere(FILES) as other:
        play(other, {1: 1000})
    spoil(backup)
    home.rmdir()
    before = state(tmp_path)
    [said] = run("import", backup, status=1).splitlines()
    assert (str(backup) in said, cause in said) == (True, True), said
    assert state(tmp_path) == before


def test_a_backup_with_any_bit_flipped_is_refused_or_whole(elsewhere, backup, home, capsys):
    with elsewhere({"locale/da.po": b"", "skins/a/b": b"b"}) as other:
        play(other, {1: 1000})
    sound, random = backup.read_bytes(), Random(1)
    # The names and sizes are at the two ends.
    for at in random.sample([*range(60), *range(-320, 0)], 25):
        data = bytearray(sound)
        data[at] ^= 1 << random.randrange(8)
        backup.write_bytes(data)
        shutil.rmtree(home, ignore_errors=True)
        if main(["import", str(backup)]):
            assert not home.exists(), capsys.readouterr().err
        else:
            assert (len(files_in(home)), len(contents(home / "muimine.db")["games"])) == (2, 1), at


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("MAX_FILES", 3, "at most 3 files"),
        ("MAX_BYTES", 100_000, "files and 1 GB"),
        ("MAX_FILE_BYTES", 128 * 1024, "skins/big: The file is larger than the limit of 128 KB"),
    ],
)
def test_a_limit_is_named_on_both_sides(run, backup, home, monkeypatch, limit, value, cause):
    put(home, {"skins/big": bytes(140_000), "skins/a": b"", "skins/b": b""})
    run("backup", backup)
    monkeypatch.setattr(backup_zip, limit, value)
    before = backup.read_bytes()
    assert cause in run("import", backup, status=1)
    assert cause in run("backup", backup, status=1)
    assert backup.read_bytes() == before


@posix
def test_links_are_read_through_but_not_written_through(run, backup, home, tmp_path):
    put(tmp_path, {"cloud/red/field.png": b"red"})
    (home / "skins").symlink_to(tmp_path / "cloud")
    (home / "skins/red/loop").symlink_to(tmp_path / "cloud")
    run("backup", backup)
    assert run("import", backup) == NOTHING_NEW
    add_members(backup, {"locale/da.po": b"", "skins/blue/field.png": b"blue"})
    assert "outside the program directory" in run("import", backup, status=1)
    assert sorted(path.name for path in home.iterdir()) == ["muimine.db", "skins"]
    assert [path.name for path in (tmp_path / "cloud").iterdir()] == ["red"]


@pytest.mark.parametrize("name", ["muimine.db", "MUIMine.db-wal", "levels.lua", "skins/all.zip"])
def test_a_backup_does_not_replace_what_it_holds(run, store, home, name):
    before = state(home)
    assert "among the files" in run("backup", home / name, status=1)
    assert state(home) == before


class StopsAfter(progress.Progress):
    """Is cancelled once it has been asked so many times; and before each, lets `meanwhile` act."""

    def __init__(self, times, meanwhile=lambda: None):
        self._asked, self._times, self._meanwhile = count(), times, meanwhile
        super().__init__()

    @property
    def cancelled(self):
        self._meanwhile()
        return next(self._asked) >= self._times

    @cancelled.setter
    def cancelled(self, _):
        pass


def test_stopping_at_any_point_changes_nothing(elsewhere, backup, store, tmp_path, home):
    with elsewhere({"locale/da.po": b"theirs", "skins/a/b": b"b"}) as other:
        play(other, {1: 1000})
    put(home, {"locale/da.po": b"ours"})
    play(store, {2: 2000})
    for work in lambda: import_backup(backup, pytest.fail), lambda: write_backup(store, backup):
        before = state(tmp_path)
        for times in count():
            try:
                StopsAfter(times).run(work)
                break
            except progress.Cancelled:
                assert state(tmp_path) == before
        assert times > 10
        assert state(tmp_path) != before


def test_a_backup_is_of_one_moment_while_another_copy_plays(
    run, store, backup, home, tmp_path, monkeypatch
):
    monkeypatch.setattr("muimine.store.file._PAGES_IN_A_STEP", 1)
    table, times = begin(seat(store, size=EXPERT)), count(100_000, -10)

    def move():
        score(store, next(times))
        table.current.mark(covered(table, mined=True)[0])

    with Store.inspect() as reader:
        StopsAfter(10**6, move).run(lambda: write_backup(reader, backup))
    with zipfile.ZipFile(backup) as archive:
        copy = archive.extract("muimine.db", tmp_path)
    with closing(sqlite3.connect(copy)) as connection:
        [(games, replays, best)] = connection.execute(
            "SELECT max(id), (SELECT count(*) FROM replays), (SELECT max(game) FROM best_times)"
            " FROM games"
        )
    assert 0 < games == replays == best < store.history.count(SIZE) - 10


def test_a_backup_after_a_crash_has_what_was_only_in_the_log(
    run, elsewhere, backup, home, tmp_path
):
    with elsewhere() as other:
        play(other, {1: -100})
        shutil.copytree(tmp_path / "other", home, dirs_exist_ok=True)
    run("backup", backup)
    shutil.rmtree(home)
    run("import", backup)
    assert json.loads(run("stats", "--json"))[0]["games"] == 1


def test_damage_is_mended_rather_than_backed_up(run, store, backup, home):
    play(store, {1: -100, 2: -200})
    store.close()
    run_sql(home / "muimine.db", "UPDATE games SET clicks = 'many' WHERE id = 1")
    assert "muimine.damaged.db" in run("backup", backup)
    shutil.rmtree(home)
    assert "New games: 1." in run("import", backup)
