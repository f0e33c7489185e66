from hypothesis import given
from hypothesis import strategies as st

from muimine.mines import record as records
from muimine.mines.record import play_all
from muimine.mines.timeline import Timeline
from support.replays import muddled_game, short_win

RECORD = muddled_game(1, blunders=0).record


@given(st.lists(st.integers(0, len(RECORD.moves)), min_size=1, max_size=6))
def test_seeking_in_any_order_agrees_with_playing_from_the_start(counts):
    timeline = Timeline(RECORD)
    for count in counts:
        assert timeline.game_after(count) == play_all(RECORD.outset(), RECORD.moves[:count])


def test_going_back_replays_only_a_few_moves(monkeypatch):
    timeline, played, play = Timeline(RECORD), [], records.play
    timeline.game_after(len(RECORD.moves))
    monkeypatch.setattr(records, "play", lambda *move: played.append(move) or play(*move))
    timeline.game_after(len(RECORD.moves) - 1)
    assert len(played) < 8 < len(RECORD.moves) // 10


def test_moments_by_the_clock():
    timeline = Timeline(short_win().record)
    assert [timeline.moves_by(ms) for ms in (0, 699, 700, 9999)] == [1, 1, 2, 4]
    assert [sample.ms for sample in timeline.trail(400, 1999)] == [300, 650]
    assert timeline.trail(0, 299) == []
