import pytest

from muimine.host.scaling import Monitor, kept_on, monitor_under, scale_for, window_for
from muimine.mui.core.client import Place
from muimine.mui.geometry import Extent, Rect

USUAL = Extent(640, 400)
FULL_HD = Monitor(Rect(0, 0, 1920, 1080))


@pytest.mark.parametrize(
    ("points", "density", "wish", "chosen", "window", "scale"),
    [
        ((1366, 768), 1, USUAL, 0, (1024, 640), 1),
        ((1920, 1080), 1, USUAL, 0, (1440, 900), 2),
        ((2560, 1440), 1, USUAL, 0, (1920, 1200), 3),
        ((3840, 2160), 1, USUAL, 0, (2880, 1800), 4),
        ((1440, 900), 2, USUAL, 0, (1280, 800), 4),
        ((1080, 1920), 1, USUAL, 0, (971, 607), 1),
        ((1920, 1080), 1, USUAL, 1, (640, 400), 1),
        ((1920, 1080), 1, USUAL, 3, (1280, 800), 2),
        ((1920, 1080), 1, (800, 460), 0, (1600, 920), 2),
        ((1920, 1080), 1, (16000, 16000), 0, (1920, 972), 2),
    ],
)
def test_the_window_suits_the_monitor_and_no_wish_changes_the_scale(
    points, density, wish, chosen, window, scale
):
    monitor = Monitor(Rect(0, 0, *points), density)
    assert window_for(monitor, Extent(*wish), chosen) == window
    assert scale_for(monitor.pixels(Extent(*window)), monitor, chosen) == scale


def test_the_scale_gives_way_in_a_small_window_but_not_to_its_frame():
    assert [scale_for(Extent(1278, 800), FULL_HD, chosen) for chosen in (0, 1, 3)] == [2, 1, 2]
    assert scale_for(Extent(1100, 800), FULL_HD, 0) == 1


def test_a_window_belongs_to_the_monitor_that_shows_most_of_it():
    left = Monitor(Rect(-1280, 0, 1280, 1024))
    found = [monitor_under(Rect(x, 0, 800, 600), [FULL_HD, left]) for x in (-500, -300, 1920)]
    assert found == [left, FULL_HD, None]


@pytest.mark.parametrize(
    ("rect", "kept"),
    [
        ((0, 23, 1920, 1017), (0, 23, 1920, 1017)),
        ((1500, -40, 800, 600), (1120, 54, 800, 600)),
        ((100, 100, 2880, 1800), (0, 54, 1920, 972)),
    ],
)
def test_a_window_is_kept_on_its_monitor_with_its_title_bar_in_reach(rect, kept):
    assert kept_on(FULL_HD, Rect(*rect)) == kept


def test_a_place_comes_back_from_its_text_and_other_text_is_none():
    for place in Place(Rect(-1280, 30, 800, 600), True), Place(Rect(0, 0, 640, 400), False):
        assert Place.from_text(str(place)) == place
    assert {Place.from_text(text) for text in ("", "800x600", f"{'9' * 5000}x1 at 0,0")} == {None}
