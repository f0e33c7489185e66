import math
from itertools import pairwise

import pytest

from muimine.mines.field import FirstClick
from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER
from muimine.mines.record import Aid
from muimine.play.ghost import IDLE_MS, Pose
from support.boards import field
from support.tables import begin, covered, lose, seat


def watch(table, until):
    """Poll whenever the table asks, and return each sighting of the ghost."""
    sightings = []
    for _ in range(20_000):
        if until():
            return sightings
        table.clock.ms += table.due_ms()
        assert table.poll() == []
        sightings += [table.ghost.place] if table.ghost.place else []
    pytest.fail("it never happened")


def test_it_comes_after_an_idle_second_and_goes_at_any_input(store):
    table = seat(store, ghost=True)
    assert (table.ghost.place, table.due_ms()) == (None, IDLE_MS)
    watch(table, lambda: table.ghost.place and table.ghost.place.pose is Pose.GLIDING)
    table.ghost.note_input()
    assert (table.ghost.place, table.due_ms()) == (None, IDLE_MS)
    assert table.match.record.aids == Aid.NONE


def test_it_glides_wins_sets_no_time_and_starts_again(store):
    table = seat(store, ghost=True, overrides={"first_click": FirstClick.NO_GUESS})
    match = table.match
    sightings = watch(table, lambda: table.match is not match)
    assert (match.game.won, match.record.aids) == (True, Aid.GHOST)
    assert {sighting.pose for sighting in sightings} == {Pose.RESTING, Pose.GLIDING, Pose.PRESSING}
    assert max(math.dist(a[:2], b[:2]) for a, b in pairwise(sightings)) < 1.5
    assert store.times.table(BEGINNER, no_guess=True) == []


def test_it_cannot_see_the_mines_and_shakes_when_it_loses(store):
    table = seat(store, ghost=True, field=field("*.. ... ..."))
    match = table.match
    sightings = watch(table, lambda: table.match is not match)
    assert match.game.lost
    assert len({sighting for sighting in sightings if sighting.pose is Pose.SHAKING}) > 10


def test_it_restarts_the_players_lost_game_without_shaking(store):
    table = begin(seat(store, ghost=True))
    lose(table)
    sightings = watch(table, lambda: not table.match.game.over)
    assert Pose.SHAKING not in {sighting.pose for sighting in sightings}


def test_it_lifts_a_wrong_flag(store):
    table = seat(store, ghost=True, field=field(".*.."))
    table.current.act(Action.OPEN, Cell(0, 0))
    for cell in covered(table, mined=False):
        table.current.mark(cell)
    watch(table, lambda: table.match.game.over)
    assert table.match.game.won


def test_setting_off_in_mid_game_is_already_an_aid(store):
    table = begin(seat(store, ghost=True))
    watch(table, lambda: table.match.record.aids)
    assert len(table.match.record.moves) == 1


@pytest.mark.parametrize(
    ("bar", "allow"),
    [
        (lambda table: table.current.pause(), lambda table: table.current.resume()),
        (
            lambda table: table.ghost.allow("view", False),
            lambda table: table.ghost.allow("view", True),
        ),
        (lambda table: table.ghost.switch(False), lambda table: table.ghost.switch(True)),
    ],
)
def test_it_stays_away_when_told(store, bar, allow):
    table = begin(seat(store, ghost=True))
    bar(table)
    table.clock.ms += 10 * IDLE_MS
    table.poll()
    assert table.ghost.place is None
    allow(table)
    table.poll()
    assert table.ghost.place is None
    assert watch(table, lambda: table.ghost.place)
