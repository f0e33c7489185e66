import curses
from types import SimpleNamespace

import pytest

from muimine.host.terminal import console
from muimine.host.terminal.readers import InputReader
from muimine.textui.events import SpecialKey
from muimine.textui.page import Colour


@pytest.mark.parametrize(("blue", "bright"), [(4, 12), (1, 9)], ids=["ncurses", "windows"])
def test_bright_blue_follows_the_systems_numbering(monkeypatch, blue, bright):
    monkeypatch.setattr(curses, "COLORS", 16, raising=False)
    monkeypatch.setattr(curses, "COLOR_BLUE", blue)
    assert (console._number(Colour.BLUE), console._number(Colour.GREY)) == (bright, 8)


def test_arrows_that_pdcurses_reports_as_the_keypad_s_are_arrows(monkeypatch):
    codes = {"KEY_A2": 450, "KEY_B1": 452, "KEY_B3": 454, "KEY_C2": 456}
    for name, code in codes.items():
        monkeypatch.setattr(curses, name, code, raising=False)
    pressed = iter(codes.values())
    window = SimpleNamespace(keypad=bool, timeout=int, get_wch=lambda: next(pressed))
    heard = [key for _ in codes for key in InputReader().wait(window, 0)]
    assert heard == [SpecialKey.UP, SpecialKey.LEFT, SpecialKey.RIGHT, SpecialKey.DOWN]
