import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muimine.apps.cursormaze.course import FLOOR
from muimine.apps.cursormaze.geometry import Box, Vector
from muimine.apps.cursormaze.run import Ending, Run
from muimine.apps.cursormaze.things import Beam, Disc, SlidingBlock, Spinner
from support.courses import START, THIN_WALL, field

BEAM = Beam(Disc(Vector(300, 150), 10), reach=100, spread=30, angle=0, speed=90)
SPINNER = Spinner(Vector(300, 150), length=100, width=8, angle=0, speed=90)
SLIDER = SlidingBlock(Box(100, 140, 20, 20), dx=200, dy=0, within=FLOOR)
TRAP = Disc(Vector(100, 150), 2.5)


def test_a_clear_line_to_the_exit_wins_at_the_moment_it_is_reached():
    run = Run(field(), START).moved(Vector(590, 150), 5.4)
    assert run.ending is Ending.ESCAPED
    assert run.time == pytest.approx(5.1, abs=0.001)


def test_a_flick_that_takes_no_time_cannot_cross_a_thin_wall():
    run = Run(field(THIN_WALL), START).moved(Vector(570, 150), 0)
    assert run.ending is Ending.WALL
    assert run.place == pytest.approx((300, 150), abs=0.02)


def test_the_pixel_beside_a_wall_is_safe():
    run = Run(field(THIN_WALL), Vector(299.5, 20.5)).moved(Vector(299.5, 250.5), 1)
    assert run.ending is None


def test_the_fence_stops_a_pointer_that_leaves():
    assert Run(field(), START).moved(Vector(50, -400), 0.01).ending is Ending.WALL


def test_an_ended_run_stays_as_it_ended():
    lost = Run(field(THIN_WALL), START).moved(Vector(400, 150), 1)
    assert lost.moved(Vector(570, 150), 2) == lost


def test_a_beam_that_passes_between_frames_lights_a_still_pointer():
    below = Vector(300, 220)
    run = Run(field(beams=(BEAM,)), below).moved(below, 4)
    assert run.ending is Ending.LIGHT
    assert run.time == pytest.approx((90 - 15) / 90, abs=0.001)  # So it turned clockwise.


def test_beyond_its_reach_a_beam_is_harmless():
    outside = Vector(300, 251)
    assert Run(field(beams=(BEAM,)), outside).moved(outside, 60).ending is None


def test_a_tower_is_solid():
    assert Run(field(beams=(BEAM,)), START).moved(Vector(295, 150), 0).ending is Ending.TOWER


def test_a_slider_bounces_back_over_a_still_pointer():
    run = Run(field(sliders=(SLIDER,)), START).moved(START, 30)
    assert run.ending is Ending.OBSTACLE
    assert run.time == pytest.approx(((572 - 100) + (572 - 50)) / 200, abs=0.001)


def test_spinners_rest_until_the_trap_is_touched():
    course, beside = field(trap=TRAP, spinners=(SPINNER,)), Vector(300, 120)
    careful = Run(course, START).moved(beside, 1).moved(beside, 20)
    assert (careful.sprung_at, careful.ending) == (None, None)

    careless = Run(course, START).moved(Vector(150, 150), 1).moved(beside, 1.1).moved(beside, 20)
    assert careless.sprung_at == pytest.approx(0.475, abs=0.001)
    assert careless.ending is Ending.OBSTACLE


def test_a_trap_behind_a_wall_is_not_sprung_by_the_move_that_hits_the_wall():
    run = Run(field(THIN_WALL, trap=Disc(Vector(350, 150), 2.5)), START).moved(Vector(400, 150), 1)
    assert (run.ending, run.sprung_at) == (Ending.WALL, None)


places = st.builds(Vector, st.floats(150, 450), st.floats(20, 280))
things = st.sampled_from([BEAM, BEAM._replace(spread=180), SPINNER.sprung(1), SLIDER])


@given(places, places, st.integers(2, 200))
def test_the_frame_rate_changes_nothing(first, last, frames):
    course = field(beams=(BEAM,), sliders=(SLIDER,))
    whole, in_steps = Run(course, first).moved(last, 3), Run(course, first)
    for frame in range(1, frames + 1):
        in_steps = in_steps.moved(first.towards(last, frame / frames), 3 * frame / frames)
    assert in_steps.ending == whole.ending
    assert in_steps.time == pytest.approx(whole.time, abs=0.01)


@given(things, places, st.floats(0, 10))
def test_the_distance_to_a_thing_is_the_distance_to_the_outline_that_is_drawn(thing, place, time):
    outline = thing.outline(time)
    edges = list(pairwise([*outline, outline[0]]))
    crossings = sum(
        place.x < a.x + (place.y - a.y) * (b.x - a.x) / (b.y - a.y)
        for a, b in edges
        if (a.y > place.y) != (b.y > place.y)
    )
    rim = [a.towards(b, n / 200) for a, b in edges for n in range(200)]
    expected = 0 if crossings % 2 else min(math.dist(place, point) for point in rim)
    assert max(thing.distance(place, time), 0) == pytest.approx(expected, abs=0.5)
