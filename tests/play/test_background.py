"""Work that fails or is cancelled, on real threads."""

import threading

import pytest

from muimine import progress
from muimine.mines.field import FirstClick
from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.mui.gadgets.alert import Alert
from muimine.play import boards as play_boards
from muimine.play import ghost, questions
from muimine.play.request import Request
from muimine.play.table import Table
from support.boards import Clock
from support.desk import Desk
from support.slow import wait_until
from support.tables import PolledTable

START = Cell(3, 3)


def fail(*_):
    raise RuntimeError("the worker failed")


class Endless:
    """Stands in for work that only a cancel ends."""

    def __init__(self):
        self.begun, self.ended = threading.Event(), threading.Event()

    def __call__(self, *_):
        progress.report(2, 5)
        self.begun.set()
        try:
            while not self.ended.wait(0.001):
                progress.check()
        finally:
            self.ended.set()


@pytest.fixture
def table(store):
    clock, request = Clock(), Request(seed=1, overrides={"first_click": FirstClick.NO_GUESS})
    table = PolledTable(store, request, clock)
    table.clock = clock
    yield table
    table.close()


def begin(table):
    table.current.act(Action.OPEN, START)
    wait_until(lambda: table.match.game.opened, table.poll)


def flag_a_mine(table):
    table.current.mark(next(table.match.game.grid.cells(table.match.game.field.mines)))


def poll_until_it_raises(table):
    with pytest.raises(RuntimeError, match="the worker failed"):
        wait_until(lambda: False, table.poll)


def test_a_deal_that_fails_is_reported_and_the_next_click_deals(table, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(play_boards, "lay", fail)
        table.current.act(Action.OPEN, START)
        poll_until_it_raises(table)
    assert (table.current.dealing, table.due_ms()) == (False, None)
    begin(table)


def test_a_deal_that_fails_in_the_window_is_a_guru_meditation_and_then_a_game(monkeypatch):
    with Desk(strict=False, first_click=FirstClick.NO_GUESS) as desk:
        with monkeypatch.context() as patch:
            patch.setattr(play_boards, "lay", fail)
            desk.click(START)
        assert isinstance(desk.screen.popup, Alert)
        desk.click(desk.screen.popup.rect)
        desk.click(START)
        assert desk.table.match.game.is_open(START)


@pytest.mark.parametrize("stop", [Table.undo, lambda table: table.dealer.new_game(), Table.close])
def test_a_slow_deal_shows_its_progress_and_can_be_stopped(table, monkeypatch, stop):
    with monkeypatch.context() as patch:
        patch.setattr(play_boards, "lay", work := Endless())
        table.current.act(Action.OPEN, START)
    assert work.begun.wait(30) and table.summary == []
    table.clock.ms += 1000
    assert table.summary == ["Finding a No Guess board: 40%. Undo stops it."]
    assert table.can_undo and table.due_ms() is not None
    stop(table)
    assert work.ended.wait(30)
    assert (table.poll(), table.current.dealing, table.summary) == ([], False, [])
    if stop is not Table.close:
        begin(table)


def test_a_move_stops_the_work_on_a_hint_that_it_has_made_stale(table, monkeypatch):
    begin(table)
    monkeypatch.setattr(questions, "hint", work := Endless())
    table.assistant.hint()
    assert work.begun.wait(30)
    flag_a_mine(table)
    assert work.ended.wait(30)


@pytest.mark.parametrize(
    ("question", "ask", "stop"),
    [
        ("hint", lambda table: table.assistant.hint(), flag_a_mine),
        ("explanation", lambda table: table.assistant.explain(START), flag_a_mine),
        (
            "odds",
            lambda table: table.assistant.show_odds(True),
            lambda table: table.assistant.show_odds(False),
        ),
    ],
)
def test_a_slow_answer_is_said_to_be_coming(table, monkeypatch, question, ask, stop):
    begin(table)
    monkeypatch.setattr(questions, question, work := Endless())
    ask(table)
    table.poll()
    assert work.begun.wait(30) and table.assistant.shown is None
    table.clock.ms += 400
    table.poll()
    assert table.assistant.shown.text == "Working it out..."
    stop(table)
    assert work.ended.wait(30) and table.assistant.shown is None


def test_a_hint_that_fails_can_be_asked_for_again(table, monkeypatch):
    begin(table)
    with monkeypatch.context() as patch:
        patch.setattr(questions, "hint", fail)
        table.assistant.hint()
        poll_until_it_raises(table)
    table.assistant.hint()
    wait_until(lambda: table.assistant.advice, table.poll)


def test_a_ghost_that_fails_goes_away(table, monkeypatch):
    monkeypatch.setattr(questions, "next_move", fail)
    table.ghost.switch(True)
    table.clock.ms += ghost.IDLE_MS
    poll_until_it_raises(table)
    assert (table.ghost.on, table.ghost.place, table.due_ms()) == (False, None, None)
