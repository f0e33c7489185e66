"""Against a stand-in for pyglet's window, since a Retina Mac cannot be had under Xvfb."""

import sys
from types import SimpleNamespace

import pytest

from muimine.host import fitting
from muimine.host.fitting import Fitter
from muimine.mui.geometry import Extent
from muimine.mui.screen import Screen


class Window:
    """Sized in points, of which each is `ratio` pixels."""

    visible, fullscreen = True, False

    def __init__(self, monitor, ratio=1):
        self.screen = SimpleNamespace(x=0, y=0, width=monitor[0], height=monitor[1])
        self.scale, self.size, self.location = ratio, (640, 400), (400, 250)

    def get_framebuffer_size(self):
        return tuple(side * self.scale for side in self.size)

    def get_location(self):
        return self.location

    def set_location(self, *location):
        self.location = location

    def set_size(self, *size):
        self.size = size


@pytest.fixture
def screen():
    return Screen(lambda: 0)


def test_on_retina_the_screen_fills_the_framebuffer_exactly(screen, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fitting, "_BOTTOM_ROW", 0)
    window = Window((1440, 900), ratio=2)
    fitter = Fitter(window, screen)
    fitter.fit()
    assert (window.size, window.location) == ((1280, 800), (80, 50))
    assert (fitter.scale, screen.rect.extent) == (4, (640, 400))
    assert [fitter.point(0, 1599), fitter.point(2559, 0)] == [(0, 0), (639, 399)]


def test_the_window_grows_for_a_wish_until_the_user_has_sized_it(screen):
    window = Window((1366, 768))
    fitter = Fitter(window, screen)
    fitter.fit()
    screen.wish = lambda: Extent(800, 500)
    fitter.fit()
    assert window.size == screen.rect.extent == (800, 500)
    window.size = (700, 450)
    fitter.fit()
    screen.wish = lambda: Extent(640, 400)
    fitter.fit()
    assert window.size == screen.rect.extent == (700, 450)
    screen.scale = 2
    fitter.fit()
    assert (window.size, fitter.scale) == ((1280, 800), 2)


def test_a_window_that_its_frame_has_trimmed_keeps_its_scale(screen):
    window = Window((1280, 900))
    fitter = Fitter(window, screen)
    fitter.fit()
    window.size = (1278, 800)
    fitter.fit()
    assert (fitter.scale, screen.rect.extent, screen.largest_scale) == (2, (639, 400), 2)
