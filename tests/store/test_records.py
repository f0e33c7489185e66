"""Details, records, sorting, and erasing a level's history."""

import pytest

from muimine.errors import Problem
from muimine.mines.details import details
from muimine.mines.field import FirstClick
from muimine.mines.grade import Grade
from muimine.mines.level import Size
from muimine.mines.record import Aid
from muimine.store import history
from muimine.store.backup import import_backup, write_backup
from muimine.store.records import Measure, records, records_from_replays, set_by_last_game
from muimine.store.resetting import reset_history
from muimine.store.store import Store
from muimine.store.times import Category
from support.replays import replay_of
from support.stores import contents
from support.tables import score

SIZE = Size(4, 1, 1)
ORDINARY = Category(SIZE)


def play(store, ms, between="", measured=True, **attributes):
    """Win 4x1/1, with some moves between the two clicks that do it."""
    replay = replay_of(".*..", "; ".join(filter(None, ("0 open 0 0", between, f"{ms} open 3 0"))))
    vars(replay.record).update(attributes)
    store.score(replay.record, replay.figures, details=details(replay.record) if measured else None)


def times(held):
    return {measure.name: game.figures.ms for measure, game in held.items()}


def test_each_record_goes_to_the_first_unaided_win_that_is_best_at_it(store):
    play(store, 3000)
    assert set_by_last_game(store.history, ORDINARY) == []
    play(store, 2000, "1 open 0 0")
    play(store, 1000, "1 flag 1 0")
    assert set_by_last_game(store.history, ORDINARY) == [Measure.TIME, Measure.SPEED]
    play(store, 4000)
    assert set_by_last_game(store.history, ORDINARY) == []
    play(store, 10, aids=Aid.HINT)
    play(store, 20, rule=FirstClick.NO_GUESS)
    score(store, 30, won=False)
    expected = {"TIME": 1000, "NO_FLAGS": 2000, "SPEED": 1000, "EFFICIENCY": 3000}
    assert times(records(store.history, ORDINARY)) == expected
    assert set(times(records(store.history, Category(SIZE, True))).values()) == {20}


def test_an_older_game_holds_the_no_flag_record_that_its_replay_shows(store):
    play(store, 1000, "1 flag 1 0", measured=False)
    play(store, 2000, measured=False)
    play(store, 3000)
    assert times(records_from_replays(store.history, ORDINARY))["NO_FLAGS"] == 2000
    assert set_by_last_game(store.history, ORDINARY) == []


def test_an_older_game_is_measured_before_its_replay_makes_way(store, monkeypatch):
    monkeypatch.setattr(history, "MAX_REPLAYS", 1)
    for ms in 100, 200:
        score(store, ms, won=False)
    assert store.history.load_record(1) is None
    assert store.history.details_of(1).left_clicks == 2


def test_details_follow_their_games_through_an_import(store, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("MUIMINE_HOME", str(tmp_path / "other"))
        patch.setattr("time.time", lambda: 1000)
        with Store.open(pytest.fail) as other:
            play(other, 1000, "1 flag 1 0")
    play(store, 2000, "1 chord 0 0")
    import_backup(tmp_path / "other/muimine.db", pytest.fail)
    stored = store.history.stored_details(SIZE)
    found = [(g.figures.ms, *stored[g.id][3:5]) for g in store.history.games(SIZE)]
    assert found == [(2000, 0, 1), (1000, 1, 0)]


@pytest.fixture
def played(store):
    play(store, 1000)
    score(store, 500, won=False)
    score(store, 3000, grade=Grade.EASY)
    store.reviews.save(1, "won", 1000, 0)
    return store


def best_replay(store):
    return store.history.load_record(store.times.table(SIZE)[0].game_id).moves[-1].ms


def test_a_reset_erases_one_category_and_its_backup_brings_it_back(played, home):
    before = [game[1:] for game in played.history.games(SIZE)]
    backup = reset_history(played, ORDINARY)
    assert [game.grade for game in played.history.games(SIZE)] == [Grade.EASY]
    left = contents(home / "muimine.db")
    assert (left["details"], left["reviews"], len(left["replays"])) == ([], [], 2)
    assert best_replay(played) == 1000
    assert import_backup(backup, pytest.fail).replaced is None
    assert sorted(game[1:] for game in played.history.games(SIZE)) == sorted(before)
    back = contents(home / "muimine.db")
    assert [len(back[table]) for table in ("details", "reviews", "replays")] == [1, 1, 3]
    assert best_replay(played) == 1000


def test_a_best_time_keeps_its_replay_in_a_backup_made_after_a_reset(played, tmp_path, monkeypatch):
    reset_history(played, ORDINARY)
    write_backup(played, tmp_path / "after.zip")
    monkeypatch.setenv("MUIMINE_HOME", str(tmp_path / "new"))
    for _ in range(2):
        import_backup(tmp_path / "after.zip", pytest.fail)
    with Store.inspect() as moved:
        assert best_replay(moved) == 1000
    assert len(contents(tmp_path / "new/muimine.db")["replays"]) == 2


def test_nothing_is_erased_if_no_backup_can_be_kept(played, home):
    (home / "replaced").write_text("in the way")
    with pytest.raises(Problem):
        reset_history(played, ORDINARY)
    assert played.history.count(SIZE) == 3
