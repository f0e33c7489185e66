from functools import partial

import pytest

from muimine.mui.core.events import Focus, Key, Mod, Mouse, Wheel
from muimine.mui.core.window import Window
from muimine.mui.gadgets.buttons import Button, CheckMark
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.groups import Column
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.gadgets.requester import Answer, Requester
from muimine.mui.gadgets.sliders import Scrollbar, Slider
from muimine.mui.gadgets.string import String
from muimine.mui.gadgets.text import Label
from muimine.mui.geometry import Axis
from muimine.mui.menus.item import SEPARATOR, Item
from muimine.mui.menus.strip import Menus
from muimine.mui.theme.border import Part
from support.desk import Hand


@pytest.fixture
def hand():
    hand = Hand()
    yield hand
    hand.assert_nothing_stale()


@pytest.fixture
def heard():
    return []


def show(hand, *gadgets):
    window = Window(hand.screen)
    window.gadgets |= {Part.SIZE}
    window.set_content("A window for the test", Column(*gadgets), gadgets[0])
    window.open()
    hand.wait(0)
    return gadgets[0]


def test_a_button_acts_only_if_released_on_it(hand, heard):
    button = show(hand, Button("_Go", lambda: heard.append("go")))
    hand.press(button)
    assert hand.picture(button.inner).getpixel((0, 0)) == hand.screen.theme.pens.fill
    hand.release((1, 300))
    assert heard == []
    hand.click(button)
    hand.key("g", "alt+g", "space", "return")
    assert heard == ["go"] * 5


def test_a_hot_key_works_in_either_alphabet(hand, heard):
    show(hand, Button("_Да", lambda: heard.append("да")), Button("_No", lambda: heard.append("no")))
    hand.send(Key("l", "д"), Key("n", "т"))
    assert heard == ["да", "no"]


def test_tab_skips_what_is_disabled_and_wraps(hand):
    boxes = [CheckMark(False, bool) for _ in range(3)]
    boxes[1].enable(False)
    show(hand, *boxes)
    hand.key("tab", "space", "tab", "space", "shift+tab", "space")
    hand.click(boxes[1])
    assert [box.checked for box in boxes] == [True, False, False]


def test_a_cycle_steps_on_its_glyph_and_pops_up_on_its_text(hand, heard):
    cycle = show(hand, Cycle(["a", "b", "c"], 0, heard.append))
    glyph = (cycle.rect.x + 6, cycle.rect.y + 6)
    hand.click(glyph)
    hand.click(glyph, mods=Mod.SHIFT)
    hand.press(cycle)
    hand.release((cycle.rect.centre.x, hand.screen.popup.rect.bottom - 6))
    hand.click(cycle)
    hand.key("up", "return", "space", "up", "escape")
    assert heard == [1, 0, 2, 1]
    assert hand.window is not None


def test_a_pop_up_longer_than_the_screen_scrolls(hand):
    cycle = show(hand, Cycle([str(n) for n in range(99)], 0, bool))
    hand.key("space", "end")
    assert hand.screen.room.covers(hand.screen.popup.rect)
    hand.key("return")
    assert cycle.chosen == 98


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("x", "x"),
        ("right x", "one twox"),
        ("home delete end backspace", "ne tw"),
        ("end ctrl+backspace", "one "),
        ("end shift+left shift+left ctrl+x home ctrl+v", "woone t"),
        ("home ctrl+shift+right ctrl+c ctrl+a ctrl+v ctrl+v", "oneone"),
    ],
)
def test_editing_a_string(hand, keys, expected):
    string = show(hand, String("one two"))
    hand.key(*keys.split())
    assert string.text == expected


def test_a_string_takes_any_script_within_its_limit_and_no_control_codes(hand):
    string = show(hand, String(limit=8, columns=3))
    hand.type("Жe\u0301字")
    hand.screen.clipboard.write("a\n\x1bb cdefgh")
    hand.key("ctrl+v")
    assert string.text == "Жé字a b c"


def test_the_mouse_selects_in_a_string(hand):
    string = show(hand, String("abcdef"))
    x, y = string.inner.origin
    hand.drag((x + 8, y), (x + 32, y))
    hand.type("-")
    assert string.text == "a-ef"


def test_a_slider_by_drag_and_keys(hand, heard):
    slider = show(hand, Slider(0, 10, 0, heard.append))
    hand.drag(slider.knob, (639, 200))
    hand.key("left", "home", "left")
    assert heard == [10, 9, 0]


def test_a_long_list_scrolls_by_wheel_arrow_and_keys(hand, heard):
    rows = [[str(n)] for n in range(100)]
    view = show(hand, ListView([Heading("N")], rows, selected=heard.append, opened=heard.append))
    first = view.row_rect(0)
    hand.send(Wheel(first.centre, 0, 2))
    hand.click(first)
    hand.press((view.rect.right - 8, view.rect.bottom - 4))
    hand.wait(400)
    hand.release()
    hand.click(first)
    hand.key("end", "return")
    assert heard == [6, 10, 99, 99]
    assert view.rect.covers(view.row_rect(99))


def test_dragging_a_row_past_the_edge_scrolls(hand, heard):
    rows = [[str(n)] for n in range(30)]
    view = show(hand, ListView([Heading("N")], rows, moved=lambda *places: heard.append(places)))
    hand.press(view.row_rect(1))
    hand.move((300, 399))
    hand.wait(5000)
    hand.release()
    assert heard == [(1, 29)]


def test_windows_are_dragged_sized_lowered_raised_and_closed(hand):
    back = show(hand, String()).window
    front = show(hand, ListView([Heading("N")])).window
    before = front.rect
    hand.drag(front.border.parts()[Part.TITLE], (before.centre.x, before.y + 28))
    assert front.rect.y == before.y + 20
    sizer = front.border.parts()[Part.SIZE]
    hand.drag(sizer, sizer.moved(30, 10))
    assert front.rect.extent == (before.width + 30, before.height + 10)
    hand.click(front.border.parts()[Part.DEPTH])
    assert hand.screen.windows == [front, back]
    hand.click(front.border.parts()[Part.DEPTH])
    assert hand.screen.windows == [back, front]
    hand.drag(front.border.parts()[Part.TITLE], (-500, -500))
    assert front.rect.origin == hand.screen.room.origin
    hand.click(front.border.parts()[Part.CLOSE])
    assert (hand.screen.windows, hand.window) == ([back], back)


def test_a_requester_blocks_other_windows_and_esc_gives_its_last_answer(hand, heard):
    button = show(hand, Button("Go", lambda: heard.append("go")))
    hand.drag(button.window.border.parts()[Part.TITLE], (100, 30))
    answers = (Answer(word, lambda word=word: heard.append(word)) for word in ("yes", "no"))
    Requester(hand.screen, "Title", "Sure?", *answers).open()
    hand.click(button)
    hand.key("escape")
    assert heard == ["no"]


def test_bubble_help_comes_after_two_seconds_and_then_sooner(hand):
    first, second = Button("A", bool).helping("one"), Button("B", bool).helping("two")
    show(hand, first, second)
    hand.move(first)
    hand.wait(1999)
    assert hand.screen.help.bubble is None
    hand.wait(1)
    assert hand.screen.help.bubble.lines == ["one"]
    hand.move(second)
    hand.wait(300)
    assert hand.screen.help.bubble.lines == ["two"]


@pytest.fixture
def menus(hand, heard):
    def item(label, **more):
        return Item(label, lambda: heard.append(label), label, **more)

    items = [
        item("a"),
        SEPARATOR,
        item("b", enabled=False),
        Item("sub", items=[item("c")]),
        item("d"),
    ]
    bar = [Item("One", items=items), Item("Two", items=[item("e")])]
    hand.screen.menu_bar = Menus(hand.screen, lambda: bar)


def test_the_right_button_picks_on_release_and_left_clicks_pick_several(hand, heard, menus):
    hand.press((300, 300), Mouse.RIGHT)
    hand.move((10, 5))
    rows = hand.screen.popup.panels[0].rows
    hand.click(rows[0])
    hand.click(rows[2])
    hand.assert_nothing_stale()
    hand.release(rows[4], Mouse.RIGHT)
    assert (heard, hand.screen.popup) == (["a", "d"], None)


def test_menus_by_left_click_keyboard_and_shortcut(hand, heard, menus):
    hand.menu("One", "sub", "c")
    hand.key("f10", "down", "down", "right", "return", "f10", "left", "up", "space")
    hand.key("ctrl+b", "ctrl+a", "a")
    assert heard == ["c", "c", "e", "a"]


def test_a_hot_key_that_is_shared_moves_the_focus_and_fires_nothing(hand, heard):
    box = CheckMark(False, heard.append)
    first, second = (Button(label, partial(heard.append, label)) for label in ("_Add", "_Abort"))
    show(hand, Button("_Ok", bool), first, Label("_All", box), box, second)
    for owner in first, box, second, first, box, second:
        hand.key("a")
        assert owner.focused
    hand.key("space")
    first.enable(False)
    box.enable(False)
    hand.key("a")
    assert heard == ["_Abort"] * 2


def test_the_letter_typed_wins_over_the_latin_name_of_its_key(hand, heard):
    show(hand, *(Button(label, partial(heard.append, label)) for label in ("_Level", "_Да")))
    hand.send(Key("l", "д"))
    assert heard == ["_Да"]


def test_a_slider_that_is_not_live_reports_a_drag_at_its_end(hand, heard):
    slider = show(hand, Slider(0, 6, 0, heard.append, live=False))
    hand.press(slider.knob)
    hand.move((600, 5))
    assert (slider.value, heard) == (6, [])
    hand.release()
    hand.key("left")
    hand.press(slider.knob)
    hand.move((0, 5))
    hand.send(Focus(False))
    assert (slider.value, heard) == (5, [6, 5])


def test_a_scroll_arrow_repeats_only_while_the_pointer_is_on_it(hand, heard):
    bar = Scrollbar(Axis.ACROSS, heard.append)
    bar.show(0, 10, 100)
    arrow = list(show(hand, bar).family())[-1]
    hand.press(arrow)
    hand.move((5, 300))
    hand.wait(990)
    assert (heard, arrow.pressed) == ([1], False)
    hand.move(arrow)
    hand.wait(100)
    assert heard == [1, 2, 3]


def test_undo_in_a_string_takes_back_its_own_edits(hand, heard):
    string = show(hand, String("Ann", changed=heard.append))
    hand.type("Bo")
    hand.key("ctrl+z", "ctrl+z", "ctrl+z")
    assert (string.text, heard) == ("Ann", ["B", "Bo", "B", "Ann"])
    hand.type("C")
    assert string.text == "C"
