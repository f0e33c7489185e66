import pytest

from muimine.host.keyboard import Keyboard, key_name
from muimine.mui.events import Key, Mod, Shift


@pytest.mark.parametrize("text_first", [False, True], ids=["x11 and windows", "macos"])
def test_a_key_and_its_text_are_one_event_in_either_order(text_first):
    events = []
    keys = Keyboard(events.append)
    for name, text in ("a", "ф"), ("b", "и"):
        steps = [(keys.press, name, Mod.NONE), (keys.type, text)]
        for step, *arguments in reversed(steps) if text_first else steps:
            step(*arguments)
    keys.type("и")
    keys.flush()
    keys.type("é")
    keys.flush()
    assert events == [Key("a", "ф"), Key("b", "и"), Key("b", "и", repeat=True), Key("", "é")]


def test_a_held_arrow_repeats():
    events = []
    keys = Keyboard(events.append)
    keys.press("up", Mod.NONE)
    keys.repeat()
    keys.press("lshift", Mod.SHIFT)
    keys.release("lshift")
    keys.repeat()
    assert events == [Key("up"), Shift(True), Shift(False), Key("up", repeat=True)]


@pytest.mark.parametrize("x11", [True, False])
def test_a_second_press_with_no_release_is_a_repeat_only_where_presses_repeat(x11):
    events = []
    keys = Keyboard(events.append, presses_repeat=x11)
    for _ in range(2):
        keys.press("z", Mod.AMIGA)
    keys.flush()
    assert [event.repeat for event in events] == [False, x11]


def test_alt_gr_types_and_is_no_shortcut():
    events = []
    keys = Keyboard(events.append)
    keys.press("q", Mod.AMIGA | Mod.ALT)
    keys.type("@")
    assert events == [Key("q", "@")]


def test_names():
    assert [key_name(name) for name in ("NUM_ENTER", "_1", "NUM_PAGE_UP")] == [
        "return",
        "1",
        "pageup",
    ]
