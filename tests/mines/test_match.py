import pytest

from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.mines.match import Match
from muimine.mines.record import Aid, Record
from support.boards import Clock, field, picture


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def match(clock):
    laid = field("*.*.")
    return Match(Record(laid.size, field=laid), clock)


def test_the_clock_runs_from_the_first_uncovered_cell_to_the_end(match, clock):
    match.play(Action.FLAG, Cell(0, 0))
    clock.ms += 5000
    match.play(Action.OPEN, Cell(1, 0))
    clock.ms += 1234
    match.play(Action.OPEN, Cell(3, 0))
    clock.ms += 9000
    assert match.game.won
    assert match.elapsed_ms == 1234
    assert [move.ms for move in match.record.moves] == [0, 0, 1234]


def test_a_pause_stops_the_clock_and_the_moves(match, clock):
    match.play(Action.OPEN, Cell(1, 0))
    clock.ms += 100
    match.pause()
    clock.ms += 60_000
    assert not match.play(Action.OPEN, Cell(0, 0))
    match.resume()
    clock.ms += 50
    assert (match.elapsed_ms, picture(match.game)) == (150, "#2##")


def test_undo_goes_back_past_a_loss_and_over_idle_clicks(match):
    for x in (1, 1, 0):
        match.play(Action.OPEN, Cell(x, 0))
    match.undo()
    assert (picture(match.game), match.ticking, match.record.aids) == ("#2##", True, Aid.UNDO)
    match.undo()
    assert (picture(match.game), match.can_undo) == ("####", False)
    match.redo()
    match.redo()
    assert picture(match.game) == "!2*#"


def test_a_new_move_forgets_what_was_undone(match):
    match.play(Action.OPEN, Cell(1, 0))
    match.undo()
    match.play(Action.OPEN, Cell(3, 0))
    assert not match.can_redo


def test_a_record_under_way_comes_back_paused(match, clock):
    match.play(Action.OPEN, Cell(1, 0))
    again = Match(match.record, clock, elapsed_ms=4200)
    assert (again.paused, again.elapsed_ms, again.game) == (True, 4200, match.game)


def test_undo_goes_back_further_than_the_states_that_are_kept(clock):
    laid = field("*." * 150 + "*")
    match = Match(Record(laid.size, field=laid), clock)
    states = []
    for x in range(1, 299, 2):
        states.append(match.game)
        for _ in range(1 + 200 * (x == 51)):  # Only the first of these does anything.
            match.play(Action.OPEN, Cell(x, 0))
    resumed = Match(match.record, clock)
    resumed.resume()
    while states:
        resumed.undo()
        assert resumed.game == states.pop()
    assert not resumed.can_undo
