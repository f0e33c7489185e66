"""A database that MUIMine 1.0 wrote must open whole, after however many migrations.

`released/muimine.db` was made by playing that program's window, and `times.json` and `stats.json`
are what it printed. They stand for users' files, so they are never made again.
"""

import json
from pathlib import Path

import pytest

from muimine.cli.main import main
from muimine.mines.level import BEGINNER, INTERMEDIATE
from muimine.mines.metrics import figures
from muimine.store.store import Store
from support.stores import contents
from support.tables import seat, win

RELEASED = Path(__file__).with_name("released")


def includes(found, expected):
    """As equality, but objects may have gained keys."""
    if isinstance(expected, dict):
        return all(includes(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(includes, found, expected))
    return found == expected


@pytest.fixture(autouse=True, params=["opened", "salvaged"])
def released(request, home):
    data = (RELEASED / "muimine.db").read_bytes()
    (home / "muimine.db").write_bytes(data)
    if request.param == "salvaged":
        (home / "muimine.db").write_bytes(bytes(100) + data[100:])
        Store.open(lambda _: None).close()


@pytest.mark.parametrize("command", ["times", "stats"])
def test_the_commands_print_what_they_did(capsys, command):
    assert main([command, "--json"]) == 0
    out, err = capsys.readouterr()
    assert includes(json.loads(out), json.loads((RELEASED / f"{command}.json").read_text()))
    assert err == ""


def test_settings_and_maze_results_are_kept(store):
    assert (store.settings().player, store.settings().size) == ("Bo", INTERMEDIATE)
    assert store.maze_best("chasemaze", "8581808e", "maze") == (224, 217)


def test_its_backup_joins_a_new_database_whole(store, home, tmp_path, monkeypatch):
    monkeypatch.setenv("MUIMINE_HOME", str(tmp_path / "new"))
    assert main(["import", str(RELEASED / "muimine.db")]) == 0
    migrated, joined = (contents(folder / "muimine.db") for folder in (home, tmp_path / "new"))
    for table in "games", "replays", "maze_results":
        assert joined[table] == migrated[table]
    for table in "best_times", "suspended_log":  # Their ids are given afresh.
        assert sorted(row[1:] for row in joined[table]) == sorted(r[1:] for r in migrated[table])


def test_each_replay_plays_to_its_games_figures(store):
    games = store.history.games(BEGINNER) + store.history.games(INTERMEDIATE)
    records = [store.history.load_record(game.id) for game in games]
    assert [figures(each, each.outcome()) for each in records] == [game.figures for game in games]
    assert [len(record.trail) for record in records] == [16, 18, 1, 20, 63]
    for table in (BEGINNER, False), (BEGINNER, True), (INTERMEDIATE, False):
        [best] = store.times.table(*table)
        assert store.history.load_record(best.game_id).moves[-1].ms == best.ms


def test_its_games_get_their_details_from_their_replays(store, capsys):
    main(["stats", "--json"])
    printed = [game for level in json.loads(capsys.readouterr().out) for game in level["history"]]
    assert [g["left"] + g["right"] + g["chords"] for g in printed] == [g["clicks"] for g in printed]
    assert all(0 < game["zini"] <= game["bbbv"] for game in printed)


def test_the_unfinished_games_go_on(store):
    assert store.suspended.latest(abandoned=True).record.size == BEGINNER
    table = seat(store)
    assert (table.match.mines_left, table.match.elapsed_ms) == (37, 2444)
    table.current.resume()
    assert [best.rank for best in win(table)] == [1]
