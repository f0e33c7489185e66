from hypothesis import given
from hypothesis import strategies as st

from muimine.mines.trail import Trail, TrailPoint

places = st.integers(-20_000, 20_000)
samples = st.lists(st.builds(TrailPoint, st.integers(0, 2**40), places, places), min_size=1)


@given(samples, samples, st.slices(5))
def test_a_trail_behaves_as_a_list(first, second, part):
    trail = Trail(first)
    copy = Trail(trail)
    trail += second
    whole = first + second
    assert (trail, len(trail), trail[-1], trail[part]) == (
        whole,
        len(whole),
        whole[-1],
        whole[part],
    )
    assert copy == first != trail


def test_times_before_the_clock_starts_become_zero():
    trail = Trail([TrailPoint(-5, 1, 2), TrailPoint(90, 3, 4), TrailPoint(250, 5, 6)])
    trail.start_clock_at(100)
    assert trail == [(0, 1, 2), (0, 3, 4), (150, 5, 6)]
