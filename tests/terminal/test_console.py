import curses

import pytest

from muimine.terminal import console
from muimine.terminal.page import Colour


@pytest.mark.parametrize(("blue", "bright"), [(4, 12), (1, 9)], ids=["ncurses", "windows"])
def test_bright_blue_follows_the_systems_numbering(monkeypatch, blue, bright):
    monkeypatch.setattr(curses, "COLORS", 16, raising=False)
    monkeypatch.setattr(curses, "COLOR_BLUE", blue)
    assert (console._number(Colour.BLUE), console._number(Colour.GREY)) == (bright, 8)
