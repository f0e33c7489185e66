"""The daily board: the same for everyone, and only the first try counts."""

import time
from datetime import date, datetime, timedelta

import pytest

from muimine.formats.boards.board import write_board
from muimine.formats.boards.gamecode import fingerprint
from muimine.mines.field import FirstClick
from muimine.mines.game import Action
from muimine.mines.grade import Grade
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE
from muimine.play.daily import streak_summary
from support.grader import grade_of
from support.tables import LEVELS, begin, covered, lose, seat, win

MONDAY = date(2027, 1, 4)


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    """It stands still, so all the tries of a test may begin in the same second."""

    def set_clock(days, hour=12, minute=0):
        now = datetime(2027, 1, 4, hour, minute) + timedelta(days)
        monkeypatch.setattr(time, "time", now.timestamp)

    set_clock(0)
    return set_clock


def start(table):
    """Choose today's board from the menu, and return what is said about it."""
    table.play_daily()
    return " ".join(notice.text for notice in table.poll())


def outcome(table):
    return table.daily_result().splitlines()[-1]


def test_a_week_of_boards_is_what_it_always_was_and_grows_harder(store):
    """Every copy must agree on these. They must never be renewed."""
    fingerprints, grades = [], []
    for days in range(7):
        table = seat(store, day=MONDAY + timedelta(days))
        table.poll()
        field, start_cell = table.match.game.field, table.match.record.moves[0].cell
        assert table.match.under_way
        fingerprints.append(fingerprint(field))
        grades.append(grade_of(write_board(field), start_cell))
    assert fingerprints == [5687, 4820, 10741, 11168, 8163, 469, 1409]
    assert grades == ["easy", "medium", "hard", "hard", "hard", "evil", "evil"]


def test_the_players_own_choices_neither_change_it_nor_are_changed(store):
    store.save_settings(size=EXPERT, first_click=FirstClick.ANY, grade=Grade.MEDIUM)
    settings, table = store.settings(), seat(store)
    start(table)
    assert (fingerprint(table.match.game.field), table.board_name(LEVELS)) == (5687, "Daily, Easy")
    table.close()
    table = seat(store)
    table.dealer.new_game()
    assert (table.board_name(LEVELS), store.settings()) == ("Expert, Medium", settings)


def test_a_win_is_shared_with_its_streak_and_sets_no_best_time(store):
    table = seat(store)
    assert table.daily_result() is None
    assert "2027-01-04. Win this first try" in start(table)
    assert win(table, 61_239) == []
    assert table.summary[0] == "First try: Won in 61.23 s. Streak: 1."
    assert table.daily_result() == (
        "MUIMine 2027-01-04, Easy\n[####################]\nWon in 61.23 s. Streak: 1."
    )
    assert (store.times.tables(), store.history.count(INTERMEDIATE)) == ([], 1)


def test_a_loss_stands_whatever_is_done_afterwards(store):
    start(table := seat(store))
    for cell in covered(table, mined=False)[:80]:
        table.current.act(Action.OPEN, cell)
    lose(table)
    shared, figures = table.daily_result(), store.daily.of(MONDAY).figures
    percent = 100 * figures.solved_bbbv // figures.bbbv
    assert shared.endswith(f"[{'#' * (percent // 5) + '*':.<20}]\nLost at {percent}%.")
    table.undo()
    win(table)
    table.dealer.retry()
    win(table)
    assert "only the first try counts" in start(table)
    win(table)
    assert (table.daily_result(), table.summary[0]) == (shared, f"First try: Lost at {percent}%.")


@pytest.mark.parametrize("leave", ["new_game", "retry"])
def test_a_try_that_is_abandoned_was_the_first(store, leave):
    start(table := seat(store))
    getattr(table.dealer, leave)()
    table.close()
    start(table := seat(store))
    win(table)
    assert outcome(table) == "Not finished."


def take_a_move_back(table):
    table.current.mark(covered(table, mined=True)[0])
    table.undo()


def bring_it_back(table):
    table.dealer.new_game()
    table.undo()


@pytest.mark.parametrize("aid", [take_a_move_back, bring_it_back, lambda t: t.assistant.hint()])
def test_help_is_shown_and_ends_the_streak(store, aid):
    start(table := seat(store))
    aid(table)
    win(table)
    assert outcome(table) == "Won in 1.00 s. With help."


def test_help_that_was_left_on_is_switched_off(store):
    table = seat(store, ghost=True)
    table.assistant.show_odds(True)
    start(table)
    assert not table.ghost.on
    win(table)
    assert outcome(table) == "Won in 1.00 s. Streak: 1."


def test_the_first_try_goes_on_after_restarts_other_games_and_midnight(store, set_clock):
    set_clock(0, 23, 59)
    start(table := seat(store))
    table.clock.ms += 5000
    assert start(table) == ""
    table.close()
    begin(seat(store, size=BEGINNER)).close()
    set_clock(1, 0, 5)
    table = seat(store, day=MONDAY)
    assert (table.match.paused, table.match.elapsed_ms) == (True, 5000)
    table.current.resume()
    win(table)
    assert outcome(table) == "Won in 6.00 s. Streak: 1."
    assert "2027-01-05. Win this first try" in start(table)


def test_a_deal_that_is_stopped_is_no_try_and_the_next_click_deals_it_again(store):
    table = seat(store, day=MONDAY, overrides={"first_click": FirstClick.ANY})
    table.undo()
    assert (table.poll(), store.daily.all()) == ([], [])
    table.current.act(Action.OPEN, Cell(0, 0))
    table.poll()
    assert (fingerprint(table.match.game.field), outcome(table)) == (5687, "Not finished.")


@pytest.mark.parametrize("day", [date.min, MONDAY - timedelta(7), MONDAY + timedelta(1), date.max])
def test_another_days_board_has_a_result_but_no_streak(store, day):
    table = seat(store, day=day)
    assert "Only today's" in table.poll()[0].text
    win(table)
    assert outcome(table) == "Won in 1.00 s."


def test_a_streak_lasts_until_a_day_is_lost_or_missed(store, set_clock):
    def summary(days):
        return streak_summary(store.daily.all(), MONDAY + timedelta(days)).split(". ", 1)[1]

    table = seat(store)
    for days in 0, 1, 2, 7:
        set_clock(days)
        start(table)
        win(table)
        assert outcome(table).endswith(f"Streak: {days % 7 + 1}.")
    assert summary(7) == summary(8) == "Streak: 1. Best streak: 3."
    assert summary(9) == "Streak: 0. Best streak: 3."
    set_clock(8)
    start(table)
    assert summary(8) == "Streak: 1. Best streak: 3."
    lose(table)
    assert summary(8) == "Streak: 0. Best streak: 3."


def test_two_running_copies_have_one_first_try_between_them(store):
    first, second = seat(store), seat(store)
    start(first)
    start(second)  # It finds the game suspended, and takes it over by making a move.
    lose(second)
    win(first)
    assert outcome(first).startswith("Lost")
