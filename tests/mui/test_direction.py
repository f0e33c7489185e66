"""The toolkit from right to left: what is drawn mirrored takes its clicks and keys mirrored."""

import pytest
from PIL import ImageChops

from muimine.mui.core.bubbles import NoteSteps
from muimine.mui.core.window import Window
from muimine.mui.gadgets.buttons import Button, CheckMark
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.gauge import Gauge
from muimine.mui.gadgets.groups import Column, Columns, Row
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.gadgets.register import Register
from muimine.mui.gadgets.requester import Answer, Requester
from muimine.mui.gadgets.sliders import Scrollbar, Slider
from muimine.mui.gadgets.text import Label, Text
from muimine.mui.geometry import NOWHERE, Axis, Rect
from muimine.mui.menus.item import Item
from muimine.mui.menus.strip import Menus
from muimine.mui.theme.border import Part
from muimine.mui.theme.direction import Direction
from muimine.mui.theme.painter import Align, Painter
from muimine.mui.theme.styles import STYLE_NAMES, style_theme
from support.desk import Hand

WIDE = "A title that makes the window much wider than it need be"


@pytest.fixture(params=STYLE_NAMES)
def hand(request):
    hand = Hand()
    theme = style_theme(request.param, {})
    hand.screen.set_theme(theme._replace(direction=Direction.RIGHT_TO_LEFT))
    yield hand
    hand.assert_nothing_stale()


@pytest.fixture
def ink(hand, monkeypatch):
    """Finds where a text shows, by painting the screen without it."""
    paint = Painter.text

    def find(unwanted):
        def text(painter, words, *others, **options):
            paint(painter, "" if words == unwanted else words, *others, **options)

        before = hand.picture()
        with monkeypatch.context() as patch:
            patch.setattr(Painter, "text", text)
            hand.screen.damage(hand.screen.rect)
            left, top, right, bottom = ImageChops.difference(before, hand.picture()).getbbox()
        hand.screen.damage(hand.screen.rect)
        return Rect(left, top, right - left, bottom - top)

    return find


def open_window(hand, *gadgets, title=WIDE):
    window = Window(hand.screen)
    window.set_content(title, Column(*gadgets), gadgets[0])
    window.open()
    hand.wait(0)


def test_a_row_runs_from_the_right_and_tab_follows_it(hand):
    buttons = [Button(name, list) for name in "abc"]
    open_window(hand, Text(""), Row(*buttons))
    assert buttons[2].rect.x < buttons[1].rect.x < buttons[0].rect.x
    for button in buttons:
        hand.key("tab")
        assert button.focused


def test_an_unmirrored_row_keeps_all_that_is_inside_it_from_left_to_right(hand):
    first, second, slider = Button("a", list), Button("b", list), Slider(0, 9, 0, int)
    beside = Button("c", list)
    open_window(hand, Row(Row(Row(first, second), slider).unmirrored(), beside))
    assert beside.rect.x < first.rect.x < second.rect.x < slider.rect.x
    hand.click(slider.knob)
    hand.key("right")
    assert slider.value == 1


def test_labels_stand_right_of_their_gadgets_and_keep_close_to_them(hand, ink):
    heard = []
    box, slider = CheckMark(False, heard.append), Slider(0, 9, 0, int)
    open_window(hand, Columns((Label("On", box), box), (Label("Much longer", slider), slider)))
    assert box.rect.right == slider.rect.right
    assert 0 < ink("On").x - box.rect.right < 10
    hand.click((slider.rect.right - 5, box.rect.centre.y))
    assert heard == [True]


def test_text_and_titles_begin_at_the_right(hand, ink):
    open_window(hand, Text("start"), Text("end", Align.RIGHT), Text(WIDE), title="Title")
    root, bar = hand.window.root.rect, hand.window.border.parts()[Part.TITLE]
    assert root.right - ink("start").right < 3
    assert ink("end").x - root.x < 3
    assert 0 < bar.right - ink("Title").right < 12


def test_tabs_begin_at_the_right_and_left_turns_onward(hand):
    turned = []
    register = Register([(name, Text(name)) for name in "abc"], 1, turned.append)
    open_window(hand, register)
    tabs = register.tabs.rect
    hand.click((tabs.right - 9, tabs.centre.y))
    hand.key("left", "left", "right")
    assert turned == [0, 1, 2, 1]


def test_a_cycle_steps_at_its_right_and_pops_up_at_its_left(hand):
    open_window(hand, cycle := Cycle(["a", "b", "c"], 0, int))
    hand.click((cycle.rect.right - 6, cycle.rect.centre.y))
    assert (cycle.chosen, hand.screen.popup) == (1, None)
    hand.click((cycle.rect.x + 1, cycle.rect.centre.y))
    popup = hand.screen.popup.rect
    assert popup.x == cycle.rect.x
    assert popup.right < cycle.rect.right
    hand.click((popup.centre.x, popup.bottom - 6))
    assert cycle.chosen == 2


def test_a_slider_grows_to_the_left(hand):
    open_window(hand, slider := Slider(0, 100, 0, int))
    assert slider.knob.right == slider.inner.right
    hand.key("left", "left", "up", "right")
    assert slider.value == 2
    hand.drag(slider.knob, slider.knob)
    assert slider.value == 2
    hand.drag(slider.knob, slider.rect)
    assert slider.value == 50
    hand.click((slider.inner.x + 1, slider.rect.centre.y))
    assert (slider.value, slider.knob.x) == (100, slider.inner.x)


def test_a_scrollbar_that_lies_is_not_mirrored(hand):
    firsts = []
    open_window(hand, bar := Scrollbar(Axis.ACROSS, firsts.append))
    bar.show(50, 11, 111)
    hand.click((bar.rect.x + 40, bar.rect.centre.y))
    assert firsts == [40]


def test_a_gauge_fills_from_the_right(hand):
    open_window(hand, gauge := Gauge())
    gauge.show(0.25)
    picture, fill = hand.picture(gauge.inner), hand.screen.theme.pens.fill
    assert picture.getpixel((picture.width - 1, 1)) == fill != picture.getpixel((0, 1))


def test_a_list_has_its_first_column_at_the_right_and_its_scrollbar_at_the_left(hand, ink):
    rows = [("Ada", "7"), ("Grace", "1007"), *[("", "")] * 40]
    open_window(hand, view := ListView([Heading("Name"), Heading("N", 6, Align.RIGHT)], rows))
    assert view.rect.right - ink("Ada").right < 10
    assert ink("7").right == ink("1007").right < view.rect.centre.x
    hand.click((view.rect.right - 6, view.row_rect(1).centre.y))
    assert view.active == 1
    first = view.row_rect(0)
    hand.click((view.rect.x + 6, view.rect.centre.y))
    assert view.active == 1
    assert view.row_rect(0).y < first.y


def test_a_requesters_first_answer_is_at_the_right(hand):
    heard = []
    answers = [Answer(name, lambda name=name: heard.append(name)) for name in ("Yes", "All", "No")]
    Requester(hand.screen, "Title", "Well?", *answers).open()
    assert hand.gadget("No").rect.x < hand.gadget("All").rect.x < hand.gadget("Yes").rect.x
    hand.key("right", "return")
    assert heard == ["All"]


def test_the_bar_begins_at_the_right_and_ends_in_its_clock(hand, ink):
    hand.screen.set_bar_text("Words", "12:00")
    assert ink("12:00").x < 10
    assert ink("Words").right > hand.screen.rect.right - 10


def test_a_notes_arrows_are_at_its_left_and_take_clicks_there(hand, ink):
    turns, screen = [], hand.screen
    screen.note_text, screen.note_steps = "Why", NoteSteps(1, 3, turns.append, NOWHERE)
    count = ink("1/3")
    assert count.x < 100 < 500 < ink("Why").x
    hand.click((count.right + 18, count.centre.y))
    assert turns == [1]


@pytest.fixture
def picked(hand):
    picked = []

    def item(label, **more):
        return Item(label, lambda: picked.append(label), **more)

    first = [Item("Sub", items=[item("inner")]), item("ticked", shortcut="Q", ticked=True)]
    menus = [Item("One", items=first), *(Item(name, items=[item(name.lower())]) for name in "XY")]
    hand.screen.menu_bar = Menus(hand.screen, lambda: menus)
    return picked


def test_menus_hang_from_the_right_and_submenus_open_to_the_left(hand, ink, picked):
    hand.key("f10", "down")
    strip = hand.screen.popup
    menu, submenu = strip.panels
    assert strip.titles[1].right == strip.titles[0].x
    assert menu.rect.right == strip.titles[0].right == hand.screen.rect.right
    assert submenu.rect.x < menu.rect.x < submenu.rect.right < menu.rect.x + 8
    assert ink("Q").right < ink("ticked").x
    assert abs(ink("Sub").right - ink("ticked").right) < 2
    hand.click(submenu.rows[0])
    assert picked == ["inner"]


def test_left_leads_onward_in_menus(hand, picked):
    hand.key("f10", "down", "left", "return")
    hand.key("f10", "down", "left", "right", "down", "return")
    hand.key("f10", "left", "down", "return")
    hand.key("f10", "right", "down", "return")
    assert picked == ["inner", "ticked", "x", "y"]
