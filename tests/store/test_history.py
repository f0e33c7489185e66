from hypothesis import given
from hypothesis import strategies as st

from muimine.mines.field import FirstClick
from muimine.mines.game import Action, Move
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT, Size
from muimine.mines.record import Aid, Record, TrailPoint
from muimine.store import history
from muimine.store.packing import pack_record, unpack_record
from support.boards import field
from support.tables import score

SIZE = Size(4, 1, 1)
_MS = st.integers(0, 2**40)
_PLACE = st.integers(-(2**20), 2**20)


@given(
    st.lists(st.builds(Move, _MS, st.sampled_from(Action), st.builds(Cell, _PLACE, _PLACE))),
    st.lists(st.builds(TrailPoint, _MS, _PLACE, _PLACE)),
    st.sampled_from(FirstClick),
    st.none() | st.integers(0, 2**63 - 1),
    st.sampled_from(Aid),
)
def test_a_record_survives_packing(moves, trail, rule, seed, aids):
    board = field("*.......* ....*....")
    record = Record(board.size, rule, seed, board, moves, trail, aids)
    assert unpack_record(pack_record(record)) == record


def test_summary_counts_wins_and_streaks(store):
    for ms, result in enumerate("WWWLLWW", 1):
        score(store, ms * 1000, won=result == "W")
    summary = store.history.summary(SIZE)
    assert summary == (7, 5, 2, 3, 1000, 3800)
    assert summary.win_rate == 5 / 7
    assert store.history.winning_times(SIZE) == [1000, 2000, 3000, 6000, 7000]
    assert store.history.sizes() == [SIZE]
    assert store.history.summary(EXPERT) == (0, 0, 0, 0, None, None)


def test_aided_wins_set_no_time_and_the_ghosts_games_are_only_listed(store):
    score(store, 5000)
    assert score(store, 1000, aids=Aid.HINT) is None
    score(store, 2000, won=False, aids=Aid.GHOST)
    assert store.history.summary(SIZE) == (2, 2, 2, 2, 5000, 5000)
    assert store.history.winning_times(SIZE) == [5000]
    assert store.history.count(SIZE) == 3


def test_games_come_in_pages_newest_first(store):
    for ms in range(1, 6):
        score(store, ms)
    ids = store.history.sorted_ids(SIZE, history.SortKey.DATE, descending=True)[1:3]
    page = list(map(store.history.games_with_ids(ids).get, ids))
    assert [game.figures for game in page] == [(True, 4, 2, 2, 2), (True, 3, 2, 2, 2)]
    assert store.history.load_record(page[0].id).outcome().won


def kept(store):
    return [game.figures.ms for game in store.history.games(SIZE) if game.has_replay]


def test_the_cap_spares_the_replays_of_best_times(store, monkeypatch):
    monkeypatch.setattr(history, "MAX_REPLAYS", 2)
    for ms in range(100, 900, 100):
        score(store, ms)
    assert kept(store) == [800, 700, 300, 200, 100]
    best = store.times.table(SIZE)[0]
    assert store.history.load_record(best.game_id).moves[-1].ms == 100
    assert store.history.load_record(store.history.games(SIZE)[2].id) is None


def test_the_ghosts_replays_go_first(store, monkeypatch):
    monkeypatch.setattr(history, "MAX_REPLAYS", 2)
    score(store, 100, won=False)
    for ms in (200, 300):
        score(store, ms, aids=Aid.GHOST)
    assert kept(store) == [300, 100]


def test_the_cap_on_bytes_spares_the_newest(store, monkeypatch):
    monkeypatch.setattr(history, "MAX_REPLAY_BYTES", 1)
    for ms in (100, 200, 300):
        score(store, ms, won=False)
    assert kept(store) == [300]
