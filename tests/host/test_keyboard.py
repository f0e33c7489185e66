import pytest

from muimine.host.keyboard import Keyboard, KeyOrder, key_name
from muimine.mui.core.events import Key, KeyUp, Mod, Shift


class Typist:
    """Tells a Keyboard of keys in one system's order, with no flush between them."""

    def __init__(self, order):
        self.order, self.events = order, []
        self.keys = Keyboard(self.events.append, order)

    def down(self, name, text=None, mods=Mod.NONE, repeat=False):
        steps = [] if text is None else [(self.keys.type, text)]
        if not repeat or self.order is KeyOrder.PRESS_EVERY_TIME:
            steps.insert(self.order is KeyOrder.TEXT_FIRST, (self.keys.press, name, mods))
        for step, *arguments in steps:
            step(*arguments)

    def heard(self):
        self.keys.flush()
        return self.events


@pytest.fixture(params=KeyOrder)
def typist(request):
    return Typist(request.param)


def test_a_key_and_its_text_are_one_event(typist):
    typist.down("a", "ф")
    typist.down("a", "ф", repeat=True)
    typist.down("b", "и")
    typist.keys.type("é")
    assert typist.heard() == [
        Key("a", "ф"),
        Key("a", "ф", repeat=True),
        Key("b", "и"),
        Key("", "é"),
    ]


def test_a_held_arrow_repeats_until_the_next_is_pressed(typist):
    typist.down("left", "")
    typist.down("lshift", mods=Mod.SHIFT)
    typist.keys.release("lshift")
    typist.down("left", "", repeat=True)
    typist.down("up", "")
    assert typist.heard() == [
        Key("left"),
        Shift(True),
        Shift(False),
        Key("left", repeat=True),
        Key("up"),
    ]


def test_a_second_press_with_no_release_is_a_repeat_only_where_presses_repeat(typist):
    for _ in range(2):
        typist.down("z", mods=Mod.AMIGA)
    repeats = typist.order is KeyOrder.PRESS_EVERY_TIME
    assert [event.repeat for event in typist.heard()] == [False, repeats]


def test_letting_go_of_cmd_lets_go_of_the_keys_whose_release_it_hid():
    typist = Typist(KeyOrder.TEXT_FIRST)
    typist.down("left", "")
    typist.down("lcommand")
    typist.keys.release("lcommand")
    assert KeyUp("left") in typist.heard()


@pytest.mark.parametrize(
    ("modifier", "mods", "kept"),
    [
        ("ralt", Mod.AMIGA | Mod.ALT, Mod.NONE),
        ("roption", Mod.ALT, Mod.NONE),
        ("loption", Mod.ALT, Mod.ALT),
    ],
)
def test_alt_gr_and_the_right_option_key_type_and_make_no_shortcut(typist, modifier, mods, kept):
    typist.down(modifier)
    typist.down("q", "@", mods)
    assert typist.heard() == [Key("q", "@", kept)]


def test_names():
    names = [key_name(name) for name in ("NUM_ENTER", "_1", "NUM_PAGE_UP")]
    assert names == ["return", "1", "pageup"]
