"""Whatever the database holds, the game is playable and all that can be read is kept."""

import json
import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from datetime import date
from random import Random

import pytest

from muimine.apps.mines.scores.statistics import StatisticsWindow
from muimine.cli.main import main
from muimine.mines.level import BEGINNER, EXPERT, Size
from muimine.mines.record import Aid
from muimine.play.request import Request
from muimine.progress import Cancelled, Progress
from muimine.store import schema
from muimine.store.daily import DailyResult
from muimine.store.history import SortKey
from muimine.store.records import records_from_replays
from muimine.store.salvage import salvage
from muimine.store.store import Store
from muimine.store.times import NewBest
from support.desk import Desk
from support.stores import contents, run_sql
from support.tables import begin, covered, lose, score, seat, win

ROUNDS = int(os.environ.get("MUIMINE_DAMAGE_ROUNDS", 48))
SIZE = Size(4, 1, 1)
PAGE = 4096
posix = pytest.mark.skipif(os.name != "posix", reason="Windows lets no open file be deleted")


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The bytes of a database whose tables have several pages, and rows longer than a page."""
    folder = tmp_path_factory.mktemp("sound")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MUIMINE_HOME", str(folder))
        with Store.open(pytest.fail) as store:
            store.save_settings(player="Zoë", marks=True)
            store.offer_maze_result("chase", "one", "", 900, 50)
            store.practice.add("pattern:1-2", right=2, wrong=1)
            store.daily.offer(DailyResult(date(2026, 1, 1), 10**9, on_the_day=True))
            for n in range(300):
                score(store, 9000 - 10 * n, won=n % 3 > 0, aids=Aid(n % 5 // 4), name=f"P{n}")
            store.reviews.save(300, "won", 990, 2)
            table, random = begin(seat(store, size=EXPERT, seed=1)), Random(1)
            for _ in range(3000):
                table.clock.ms += 20
                table.match.point(random.randrange(480), random.randrange(256))
            lose(table)
            begin(seat(store, size=BEGINNER, seed=2)).dealer.new_game()
            table = begin(seat(store, size=BEGINNER, seed=3))
            for cell in covered(table, mined=True)[:4]:
                table.current.mark(cell)
    return (folder / "muimine.db").read_bytes()


@pytest.fixture
def path(home, sound):
    (home / "muimine.db").write_bytes(sound)
    return home / "muimine.db"


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def first_page(path, table):
    with closing(sqlite3.connect(path)) as connection:
        sql = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return (connection.execute(sql, [table]).fetchone()[0] - 1) * PAGE


def flip_bits(path, random):
    """Most bytes are blank or part of a replay, so half of the flips go for what holds them."""
    data = bytearray(path.read_bytes())
    for _ in range(random.choice((1, 1, 4, 32))):
        page = random.randrange(0, len(data), PAGE)
        weak = (range(100), range(PAGE), range(page, page + 24), range(page + 4000, page + PAGE))
        at = random.choice(random.choice((*weak, *[range(len(data))] * len(weak))))
        data[at] ^= 1 << random.randrange(8)
    path.write_bytes(data)


def truncate(path, random):
    os.truncate(path, random.randrange(path.stat().st_size))


def garble_page(path, random):
    filling = random.choice((bytes(PAGE), random.randbytes(PAGE)))
    overwrite(path, random.randrange(0, path.stat().st_size, PAGE), filling)


def delete_rows(path, random):
    for table in random.sample([*schema.columns(), "sqlite_sequence"], random.randint(1, 3)):
        every = random.choice((1, 2, 3))
        run_sql(path, f"DELETE FROM {table} WHERE rowid % {every} = {random.randrange(every)}")


def change_values(path, random):
    table, names = random.choice(list(schema.columns().items()))
    value = random.choice(("-1", "7", "1 << 62", "9223372036854775807", "2.5", "'text'", "x'ff'"))
    name = random.choice(names)
    last = f"rowid = (SELECT max(rowid) FROM {table})"
    with suppress(sqlite3.IntegrityError):  # A row's id can only be an integer.
        run_sql(path, f"UPDATE OR REPLACE {table} SET {name} = {value} WHERE {last}")


HARMS = (flip_bits, flip_bits, truncate, garble_page, delete_rows, change_values)


def play_and_read(warn):
    """Start, finish the game that is resumed and a new one, and read all that is kept."""
    with Store.open(warn) as store:
        table = seat(store)
        if table.match.under_way:
            table.current.resume()
            win(table)
        table.dealer.new_game(Size(9, 9, 9))
        [best] = [event for event in win(begin(table), 777) if isinstance(event, NewBest)]
        table.name_best(best.entry_id, "New")
        table.close()
        for size in store.history.sizes():
            store.history.summary(size)
            store.history.winning_times(size)
            records_from_replays(store.history, size)
            store.history.sorted_ids(size, SortKey.SPEED, descending=True)
            for game in store.history.games(size)[:5]:
                store.history.load_record(game.id)
                store.history.details_of(game.id)
        store.maze_best("chase", "one", "")
        store.suspended.latest(abandoned=True)
        store.practice.add("pattern:1-2", right=1)
        store.practice.counts()
        store.daily.all()
        store.reviews.games()


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_any_damage_leaves_a_game_that_is_played_and_kept(path, home, capsys, seed):
    HARMS[seed % len(HARMS)](path, Random(seed))
    warnings = []
    play_and_read(warnings.append)
    if any("newer version" in warning for warning in warnings):
        assert len(warnings) == 1  # A version raised by a little cannot be told from an upgrade.
        return
    assert main(["stats", "--json"]) == main(["times", "--json"]) == 0
    out, err = capsys.readouterr()
    stats, times = map(json.loads, out.splitlines())
    assert 0.777 in [game["seconds"] for level in stats for game in level["history"]]
    assert (0.777, "New") in [(entry["seconds"], entry["name"]) for entry in times]
    warnings += err.splitlines()
    assert len(warnings) == len(list(home.glob("*damaged*.db"))) <= 1
    assert all("muimine.damaged.db" in warning for warning in warnings)


def mended(path):
    """What the file holds after a game has met its damage."""
    before, warnings = path.read_bytes(), []
    with Store.open(warnings.append) as store:
        store.history.games(SIZE)
        store.suspended.latest()
        store.save_settings(marks=True)
    assert len(warnings) == 1
    assert path.with_name("muimine.damaged.db").read_bytes() == before
    return contents(path)


@pytest.mark.parametrize(
    ("found", "left"),
    [
        pytest.param(b"TABLE best_times", b"T\xc1BLE", id="a report that is not UTF-8"),
        pytest.param(b"INTEGER PRIMARY KEY,", b"INTEGEP", id="a schema that still parses"),
        pytest.param(b"\x10\0\2\2", b"\x10\0\6", id="a header that forbids writing"),
        pytest.param(b"\0\0\0\1\0\0\0\3\0\0\0\0", b"\0\0\0\1\0\x10", id="a huge version"),
        pytest.param(b"SQLite format", bytes(PAGE), id="no header and no schema"),
    ],
)
def test_damage_to_the_first_page_costs_no_row(path, sound, found, left):
    whole = contents(path)
    overwrite(path, sound.index(found), left)
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    assert mended(path) == whole


def test_a_table_that_has_lost_its_root_keeps_its_rows(path):
    whole = contents(path)
    overwrite(path, first_page(path, "games"), b"\xff" * PAGE)
    assert mended(path) == whole


def test_a_file_cut_short_keeps_what_is_before_the_cut(path, sound):
    whole = contents(path)
    os.truncate(path, len(sound) - 4 * PAGE - 100)
    left = mended(path)
    assert left["best_times"][0][:-1] == whole["best_times"][0][:-1]
    for table in "games", "replays":
        assert set(left[table]) <= set(whole[table])
        assert len(left[table]) > 200
    assert left != whole


def test_what_is_only_in_the_log_is_salvaged_and_what_was_deleted_is_not(path, home, tmp_path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA secure_delete = OFF; DELETE FROM games WHERE id > 2")
        killed = shutil.copytree(home, tmp_path / "killed")
    with closing(salvage(killed / "muimine.db")) as rescued:
        assert rescued.execute("SELECT id FROM games").fetchall() == [(1,), (2,)]


def test_an_unfinished_game_goes_back_to_before_a_gap_in_its_log(path):
    run_sql(path, "DELETE FROM suspended_log WHERE revision = 3")
    warnings = []
    with Store.open(warnings.append) as store:
        table = seat(store)
        assert (table.match.game.flagged.bit_count(), len(warnings)) == (2, 1)
        table.current.resume()
        win(table)
        assert (store.history.count(BEGINNER), store.suspended.latest()) == (1, None)


def test_games_are_stored_after_the_history_was_deleted(path):
    run_sql(path, "DELETE FROM games")
    with Store.open(pytest.fail) as store:
        score(store, 20_000)
        [game], best = store.history.games(SIZE), store.times.table(SIZE)[0]
        replays = [store.history.load_record(game_id) for game_id in (game.id, best.game_id)]
    assert [replay.moves[-1].ms for replay in replays] == [20_000, best.ms]


def test_a_page_that_counts_rows_it_lacks_costs_no_game(home):
    path, warnings = home / "muimine.db", []
    with Store.open(pytest.fail) as store:
        score(store, 2000)
    overwrite(path, first_page(path, "games") + 4, b"\x09")
    with Store.open(warnings.append) as store:
        score(store, 1000)
        assert (store.history.winning_times(SIZE), len(warnings)) == ([2000, 1000], 1)


def test_a_game_under_way_outlives_the_mending_and_counts_once(path):
    overwrite(path, first_page(path, "games"), bytes(PAGE))
    with Store.open(lambda _: None) as store:
        table = seat(store)
        store.history.games(SIZE)
        table.current.resume()
        table.current.mark(covered(table, mined=True)[-1])
        assert store.suspended.latest().record == table.match.record
        win(table)
        assert (store.history.count(BEGINNER), store.suspended.latest()) == (1, None)


def test_stats_mends_damage_that_no_game_would_meet(path, capsys):
    run_sql(path, "UPDATE games SET clicks = 'many' WHERE id = 1")
    for warnings in 1, 0:
        assert main(["stats", "--csv"]) == 0
        out, err = capsys.readouterr()
        assert (out.count("\n"), err.count("muimine.damaged.db")) == (301, warnings)


def test_the_statistics_window_follows_games_that_are_lost_as_it_scrolls(path):
    run_sql(path, "UPDATE games SET clicks = 'many' WHERE id <= 100")
    with Desk(request=Request(size=SIZE)) as desk:
        window = StatisticsWindow.show(desk.mines, desk.table)
        desk.key("tab", "tab", "end")
        desk.click("Continue")
        assert (window.tallies[0].text, len(desk.warnings)) == ("200", 1)


def test_a_salvage_that_is_stopped_changes_nothing_and_is_done_next_time(path, home):
    whole = contents(path)
    overwrite(path, first_page(path, "games"), bytes(PAGE))
    watcher = Progress()
    watcher.cancel()
    with Store.open(lambda _: None) as store:
        with pytest.raises(Cancelled):
            watcher.run(lambda: store.history.games(SIZE))
        assert list(home.iterdir()) == [path]
        assert len(store.history.games(SIZE)) == 300
    assert contents(path) == whole


@posix
@pytest.mark.parametrize("delete", [lambda home: (home / "muimine.db").unlink(), shutil.rmtree])
def test_a_file_deleted_in_mid_game_is_begun_again(store, home, delete):
    table = begin(seat(store, size=EXPERT))
    delete(home)
    table.current.mark(covered(table, mined=True)[0])
    table.poll()
    with Store.inspect() as reader:
        assert reader.suspended.latest().record == table.match.record
    delete(home)
    [best] = win(table)
    table.name_best(best.entry_id, "Ann")
    with Store.inspect() as reader:
        assert [entry.name for entry in reader.times.table(EXPERT)] == ["Ann"]


@posix
def test_a_game_is_not_taken_for_one_with_its_id_in_the_new_file(store, home):
    ours = begin(seat(store, size=EXPERT))
    (home / "muimine.db").unlink()
    with Store.open(pytest.fail) as other:
        theirs = begin(seat(other, size=BEGINNER))
        assert [type(event) for event in win(ours) + win(theirs)] == [NewBest, NewBest]


@posix
def test_a_file_put_in_place_in_mid_run_is_used_and_the_old_one_is_whole(store, home, sound):
    score(store, 1000, name="Ann")
    (home / "muimine.db").rename(home / "old.db")
    (home / "muimine.db").write_bytes(sound)
    score(store, 2000)
    assert (store.history.count(SIZE), len(contents(home / "old.db")["games"])) == (301, 1)


@pytest.mark.parametrize(
    ("clock", "year"),
    [(8_730_000_000, "2246"), (-9_000_000, "1969"), (10**12, "9999"), (-(10**12), "0001")],
)
def test_a_wrong_clock_is_no_damage(store, monkeypatch, capsys, clock, year):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: clock)
        score(store, 1000)
    assert main(["stats", "--json"]) == main(["stats", "--size", "4x1", "--mines", "1"]) == 0
    out, err = capsys.readouterr()
    assert (out.count(f"{year}-"), err) == (10, "")  # The game, and its four records.
    with Desk(request=Request(size=SIZE)) as desk:
        assert StatisticsWindow.show(desk.mines, desk.table).list.rows[0][0].startswith(year)
        desk.key("r")
        assert desk.window.replay.started is None
