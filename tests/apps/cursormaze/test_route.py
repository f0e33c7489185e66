import math
from itertools import pairwise

import pytest

from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.apps.cursormaze.route import Search
from muimine.apps.cursormaze.run import Ending, Run
from muimine.apps.cursormaze.scripts import find_course
from muimine.apps.cursormaze.things import Beam, Block, Disc, SlidingBlock, Spinner
from support.courses import EASY_WAY, START, field

SHIPPED = ["prison", "easy", "cruel"]
# A wall right across the floor, but for a door between y = 130 and y = 170.
DOORWAY = Block(Box(300, 0, 8, 130)), Block(Box(300, 170, 8, 130))


@pytest.mark.parametrize("name", SHIPPED)
def test_every_route_found_wins_under_the_real_rules_at_a_human_speed(name):
    course = find_course(name)
    search = Search(course)
    for start, pad in zip(course.starts, course.pads, strict=True):
        routes = search.routes(start)
        for sprung in False, True:
            moves = list(routes[sprung].moves())
            run = Run(course, moves[0][0])
            assert pad.holds(run.place)
            for (before, then), (place, time) in pairwise(moves):
                assert math.dist(before, place) / (time - then) < 91
                run = run.moved(place, time)
            assert run.ending is Ending.ESCAPED
            assert (run.sprung_at is not None) == sprung


@pytest.mark.parametrize("name", SHIPPED)
def test_no_hazard_ever_reaches_a_start_pad(name):
    course = find_course(name)
    for corner in (corner for pad in course.pads for corner in pad.corners()):
        assert Run(course, corner, sprung_at=0).moved(corner, 30).ending is None


def test_the_easy_course_has_a_way_that_needs_no_timing():
    course = find_course("easy")
    hazards = [*course.beams, *course.sliders, *course.spinners, course.trap]
    way = [Vector(*a).towards(Vector(*b), n / 20) for a, b in pairwise(EASY_WAY) for n in range(20)]
    times = [n / 2 for n in range(24)]
    assert min(each.distance(place, t) for each in hazards for place in way for t in times) > 8


def test_a_route_waits_for_a_door_to_open():
    door = SlidingBlock(Box(296, 100, 16, 80), dx=0, dy=5, within=Box(296, 100, 16, 190))
    assert Search(field(*DOORWAY)).routes(START)[False].seconds < 6
    assert Search(field(*DOORWAY, sliders=(door,))).routes(START)[False].seconds > 9


def test_a_light_too_quick_to_follow_leaves_no_route():
    beam = Beam(Disc(Vector(304, 110), 5), reach=90, spread=90, angle=0, speed=400)
    assert Search(field(*DOORWAY, beams=(beam,))).routes(START) == {False: None}


def test_a_trap_that_seals_the_door_leaves_a_route_only_for_the_careful():
    fan = Spinner(Vector(304, 110), length=160, width=8, angle=0, speed=600)
    course = field(*DOORWAY, spinners=(fan,), trap=Disc(Vector(100, 150), 2.5))
    routes = Search(course).routes(START)
    assert routes[False]
    assert routes[True] is None


def test_a_trap_that_cannot_be_avoided_leaves_a_route_only_through_it():
    slot = Block(Box(300, 0, 8, 145)), Block(Box(300, 155, 8, 145))
    routes = Search(field(*slot, trap=Disc(Vector(304, 150), 2.5))).routes(START)
    assert routes[False] is None
    assert routes[True]
