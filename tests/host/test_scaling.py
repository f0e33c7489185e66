import pytest

from muimine.host.scaling import Monitor, scale_within, window_for
from muimine.mui.geometry import Extent

USUAL = Extent(640, 400)


@pytest.mark.parametrize(
    ("monitor", "density", "wish", "chosen", "expected"),
    [
        ((1366, 768), 1, USUAL, 0, ((640, 400), 1)),
        ((1920, 1080), 1, USUAL, 0, ((1280, 800), 2)),
        ((3840, 2160), 2, USUAL, 0, ((2560, 1600), 4)),
        ((1920, 1080), 1, USUAL, 1, ((640, 400), 1)),
        ((1920, 1080), 1, (700, 450), 0, ((1400, 900), 2)),
        ((1920, 1080), 1, (980, 650), 0, ((980, 650), 1)),
        ((1920, 1080), 1, (16000, 16000), 0, ((1920, 972), 2)),
        ((3840, 2160), 2, (3000, 400), 0, ((3840, 1600), 4)),
    ],
)
def test_the_window_suits_the_monitor(monitor, density, wish, chosen, expected):
    assert window_for(Monitor(Extent(*monitor), density), Extent(*wish), chosen) == expected


def test_a_chosen_scale_gives_way_in_a_window_too_small_for_it():
    assert [scale_within(Extent(1300, 900), USUAL, chosen, 1) for chosen in (0, 1, 3)] == [2, 1, 2]
