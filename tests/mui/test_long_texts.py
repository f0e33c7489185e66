"""Texts that are too long for a small screen in a large font can all be read, and reached."""

from functools import partial

import pytest

from muimine.mui.core.events import Mouse, Wheel
from muimine.mui.core.gadget import Gadget
from muimine.mui.core.window import Window
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.sliders import Slider
from muimine.mui.menus.item import Item
from muimine.mui.menus.strip import Menus
from muimine.mui.theme.direction import Direction
from muimine.mui.theme.painter import Painter
from support.desk import Hand
from support.themes import made_up_font

MORE = " with some more words that go on so"


@pytest.fixture(params=Direction)
def hand(request):
    hand = Hand()
    screen = hand.screen
    screen.set_theme(screen.theme._replace(font=made_up_font(21), direction=request.param))
    yield hand
    hand.assert_nothing_stale()


@pytest.fixture
def readable(hand, monkeypatch):
    """Gives the letters, without spaces, of the texts that have room and are on the screen."""
    texts, paint = [], Painter.text

    def text(painter, words, rect, *others, **options):
        if painter.font.text_width(words) <= rect.width and painter.clip.covers(rect):
            texts.append(words)
        paint(painter, words, rect, *others, **options)

    def read():
        hand.screen.render()
        texts.clear()
        hand.screen.damage(hand.screen.rect)
        hand.screen.render()
        return letters("".join(texts))

    monkeypatch.setattr(Painter, "text", text)
    return read


def letters(text):
    return text.replace(" ", "")


def give_menus(hand, *menus):
    hand.screen.menu_bar = Menus(hand.screen, lambda: menus)


@pytest.mark.parametrize("more", [MORE, "x" * 35])
def test_long_titles_are_wrapped_and_each_opens_its_menu(hand, readable, more):
    picked, names = [], ["Game", "Level", "Options", "Workbench", "MUI"]
    items = [Item("Go", partial(picked.append, name)) for name in names]
    give_menus(
        hand, *(Item(name + more, items=[go]) for name, go in zip(names, items, strict=True))
    )
    for index, name in enumerate(names):
        hand.press((300, 300), Mouse.RIGHT)
        strip = hand.screen.popup
        hand.move(strip.titles[index])
        assert letters(name + more) in readable()
        assert not any(title & strip.panels[0].rect for title in strip.titles)
        hand.release(strip.panels[0].rows[0], Mouse.RIGHT)
        hand.assert_nothing_stale()
    assert picked == names


def test_a_short_title_stays_whole_beside_long_ones(hand):
    labels = "Workbench", *[f"Game{MORE}"] * 3
    give_menus(hand, *(Item(label, items=[Item("Go", list)]) for label in labels))
    hand.key("f10")
    assert hand.screen.popup.titles[0].width > hand.screen.theme.font.text_width("Workbench")


def test_a_menu_wider_and_taller_than_the_screen_wraps_and_scrolls(hand, readable):
    labels = [f"Item {n}{MORE * 2} to the end" for n in range(15)]
    give_menus(hand, Item(MORE * 3, items=[Item(label, list, "k") for label in labels]))
    hand.key("f10")
    assert hand.screen.rect.covers(hand.screen.popup.rect)
    for label in labels:
        hand.key("down")
        assert letters(label) in readable()


def test_a_wide_submenu_leaves_a_way_back_to_its_menu(hand, readable):
    picked = []
    inner = [Item(f"Inner {n}{MORE * 2}", list) for n in range(9)]
    items = Item(f"Sub{MORE * 2}", items=inner), Item("Last", partial(picked.append, "last"))
    give_menus(hand, Item("One", items=items))
    hand.key("f10", "down")
    assert letters(inner[0].label) in readable()
    menu, submenu = hand.screen.popup.panels
    row = menu.rows[1]
    free = [x for x in range(row.x, row.right) if not submenu.rect.x <= x < submenu.rect.right]
    assert len(free) >= 40
    hand.click((free[20], row.centre.y))
    assert picked == ["last"]


def test_an_endless_label_ends_in_an_ellipsis_and_can_be_picked(hand, readable):
    picked = []
    give_menus(hand, Item(MORE * 99, items=[Item(MORE * 99, partial(picked.append, 1))] * 2))
    hand.key("f10")
    assert readable().count("…") == 2
    panel = hand.screen.popup.panels[0]
    hand.send(Wheel(hand.at(panel.view), 0, 99))
    hand.click(panel.rows[1])
    assert picked == [1]


def open_window(hand, gadget, title=""):
    window = Window(hand.screen)
    window.set_content(title, gadget, gadget)
    window.open()


def test_a_pop_up_shows_the_whole_of_an_entry_that_its_cycle_shortens(hand, readable):
    entry = "m" * 55
    open_window(hand, Cycle([entry, "b"], 0, int))
    assert readable().endswith("…")
    hand.key("space")
    assert entry in readable()


def test_a_sliders_knob_has_room_for_the_longest_of_its_words(hand, readable):
    open_window(hand, Slider(0, 2, 1, int, ["Off", "Somewhat louder", "Full"].__getitem__))
    assert readable() == "Somewhatlouder"


def test_a_title_too_long_for_the_screen_is_shortened_until_the_screen_grows(hand, readable):
    open_window(hand, Gadget(), MORE * 3)
    assert hand.screen.room.covers(hand.window.rect)
    assert readable().endswith("…")
    hand.screen.resize(hand.screen.wish(), 1)
    assert readable() == letters(MORE * 3)


def test_the_bar_shows_that_its_text_is_cut(hand, readable):
    hand.screen.set_bar_text(MORE * 3)
    assert readable().endswith("…")
