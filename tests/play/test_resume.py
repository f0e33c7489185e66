import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT
from muimine.play.events import Notice
from muimine.play.request import Request
from muimine.store.suspended import MAX_SUSPENDED
from muimine.store.times import NewBest
from support.boards import Clock
from support.tables import PolledTable, begin, covered, lose, seat, win


def test_a_game_comes_back_paused_with_its_clock_and_still_counts(store):
    table = begin(seat(store))
    table.clock.ms += 2345
    table.close()
    again = seat(store, default_size=EXPERT)
    assert (again.match.game, again.match.paused) == (table.match.game, True)
    again.clock.ms += 60_000
    again.current.resume()
    win(again, 1000)
    assert store.times.table(BEGINNER)[0].ms == 3345


@given(st.lists(st.tuples(st.sampled_from("ommcurp"), st.integers(0, 7), st.integers(0, 7))))
def test_what_is_saved_is_always_the_game_as_it_stands(store, steps):
    table = begin(seat(store, size=BEGINNER, seed=3))
    for step, x, y in steps:
        table.clock.ms += 50
        table.match.point(x, y)
        {"u": table.undo, "r": table.redo, "p": table.poll}.get(step, lambda: None)()
        if step in "ocm":
            table.current.act(
                {"o": Action.OPEN, "c": Action.CHORD, "m": Action.FLAG}[step], Cell(x, y)
            )
        saved, record = store.suspended.latest(), table.match.record
        if table.match.under_way:
            assert (saved.record.moves, saved.record.aids) == (record.moves, record.aids)
            assert saved.record.trail == record.trail[: len(saved.record.trail)]
        else:
            assert saved is None
    table.dealer.new_game()


def test_finished_and_abandoned_games_do_not_come_back(store):
    lose(begin(seat(store)))
    assert not seat(store).match.under_way
    begin(seat(store)).dealer.new_game()
    assert not seat(store).match.under_way


def test_asking_for_a_level_deals_anew_and_destroys_nothing(store):
    game = begin(seat(store)).match.game
    table = seat(store, size=EXPERT)
    assert not table.match.under_way
    lose(begin(table))
    assert seat(store).match.game == game
    table = seat(store, size=EXPERT)
    table.undo()
    assert table.match.game == game


@pytest.mark.parametrize("first", [0, 1])
def test_two_copies_cannot_both_score_a_game(store, first):
    copies = [begin(seat(store)), seat(store)]
    copies[1].current.resume()
    copies[0].clock.ms += 5000
    copies[0].poll()
    assert [type(event) for event in win(copies[first])] == [NewBest]
    assert {type(event) for event in win(copies[1 - first])} == {Notice}
    assert store.history.count(BEGINNER) == 1


def test_a_second_copy_that_deals_its_own_game_spoils_nothing(store):
    one, other = begin(seat(store)), seat(store)
    other.dealer.new_game()
    begin(other)
    assert [type(event) for event in win(one) + win(other)] == [NewBest, NewBest]


def test_a_game_that_another_copy_dealt_over_is_still_resumed_with_its_own_clock(store):
    one, other, watcher = begin(seat(store)), seat(store), seat(store)
    one.clock.ms += 7000
    one.current.pause()
    watcher.close()
    other.dealer.new_game()
    other.close()
    one.close()
    again = seat(store).match
    assert (again.game, again.elapsed_ms) == (one.match.game, 7000)


def test_undo_brings_back_a_game_that_was_abandoned_before_a_restart(store):
    table = begin(seat(store))
    game = table.match.game
    table.dealer.new_game()
    table.close()
    again = seat(store)
    assert again.can_undo and not again.match.under_way
    again.undo()
    assert again.match.game == seat(store).match.game == game


def test_the_end_of_a_game_that_counts_elsewhere_says_so_again(store):
    one, other = begin(seat(store)), seat(store)
    other.current.resume()
    for table in other, one:
        table.current.mark(covered(table, mined=True)[0])
    assert [type(event) for event in one.poll() + win(one)] == [Notice, Notice]


def test_abandoned_games_never_crowd_out_a_suspended_one(store):
    game = begin(seat(store)).match.game
    table = seat(store, size=BEGINNER)
    for _ in range(MAX_SUSPENDED + 2):
        begin(table).dealer.new_game()
    assert seat(store).match.game == game


def test_clicks_do_not_wait_for_the_disk_but_closing_does(store, monkeypatch):
    disk_ready, extend = threading.Event(), store.suspended.extend
    monkeypatch.setattr(store.suspended, "extend", lambda *a: disk_ready.wait(9) and extend(*a))
    table = begin(PolledTable(store, Request(size=EXPERT), Clock()))
    for cell in covered(table, mined=True):
        table.current.mark(cell)
    assert table.match.mines_left == 0
    disk_ready.set()
    table.close()
    assert seat(store).match.game == table.match.game


def test_a_flush_waits_for_the_writes_and_play_goes_on(store):
    table = PolledTable(store, Request(), Clock())
    for scale in (2, 3):
        table.preferences.change(scale=scale)
        table.background.writer.flush()
        assert store.settings().scale == scale
    table.close()
    table.close()


def test_a_failure_in_the_background_reaches_the_front_end(store, monkeypatch):
    woken = threading.Event()
    monkeypatch.setattr(store, "save_settings", lambda **_: 1 / 0)
    table = PolledTable(store, Request(), Clock(), woken.set)
    table.preferences.change(marks=True)
    assert woken.wait(9)
    with pytest.raises(ZeroDivisionError):
        table.poll()
    table.close()


def test_the_ghost_is_not_given_a_suspended_game(store):
    game = begin(seat(store)).match.game
    assert not seat(store, ghost=True).match.under_way
    assert seat(store).match.game == game
