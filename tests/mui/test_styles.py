"""Every style can be worked: its borders, scrollers, menus and pointer."""

import subprocess
import sys
from itertools import combinations

import pytest
from PIL import Image

from muimine.mui.core.events import Mouse
from muimine.mui.core.window import Window
from muimine.mui.gadgets.groups import Column
from muimine.mui.gadgets.listview import Heading, ListView
from muimine.mui.gadgets.register import Register
from muimine.mui.gadgets.text import Text
from muimine.mui.geometry import Point, Rect
from muimine.mui.menus.item import Item
from muimine.mui.menus.strip import Menus
from muimine.mui.theme.border import Part
from muimine.mui.theme.pens import PEN_SETS
from muimine.mui.theme.pointer import Pointer
from muimine.mui.theme.roles import Frame, Ground
from muimine.mui.theme.styles import STYLE_NAMES, style_theme
from support.desk import Desk, Hand, Pixel
from support.themes import made_up_font

PINK = (255, 0, 255)
every_style = pytest.mark.parametrize("style", STYLE_NAMES)


def styled(style, **changes):
    hand = Hand()
    hand.screen.set_theme(style_theme(style, {})._replace(**changes))
    return hand


def opened(hand, root=None):
    window = Window(hand.screen)
    window.gadgets = frozenset({Part.CLOSE, Part.ZOOM, Part.DEPTH, Part.SIZE})
    window.set_content("Title", root or ListView([Heading("", 20)]))
    window.open()
    hand.wait(0)
    return window


@every_style
def test_equal_arguments_give_equal_themes(style):
    dark = PEN_SETS["dark"]
    assert style_theme(style, dark) == style_theme(style, dict(dark)) != style_theme(style, {})


def test_a_style_has_its_own_pens_until_it_is_given_a_background():
    def background(given):
        return style_theme("workbench13", given).pens.background

    assert background({}) == background({"fill": PINK}) == (0x00, 0x55, 0xAA)
    assert background(PEN_SETS["workbench"]) == (0xAA, 0xAA, 0xAA)


def test_the_usual_style_imports_no_other():
    code = (
        "import sys; from muimine.mui.theme.styles import *; style_theme('workbench3', {});"
        "print([name for name in STYLE_NAMES if 'muimine.mui.theme.' + name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"['workbench3']"


@every_style
@pytest.mark.parametrize("height", [8, 13, 24, 34])
def test_each_part_of_a_border_has_a_place_of_its_own(style, height):
    hand = styled(style, font=made_up_font(height))
    window = opened(hand)
    parts = window.border.parts()
    assert not any(a & b for a, b in combinations([*parts.values(), window.border.inside], 2))
    for part, rect in parts.items():
        assert window.rect.covers(rect) and min(rect.extent) >= 10
        if part not in (Part.TITLE, Part.SIZE):
            before = hand.picture(rect)
            hand.press(rect)
            assert hand.picture(rect) != before, part
            hand.release((0, 399))
            hand.assert_nothing_stale()


@every_style
def test_a_window_can_be_moved_sized_and_closed(style):
    hand = styled(style)
    window = opened(hand)
    before = window.rect
    for part in Part.TITLE, Part.SIZE:
        x, y = window.border.parts()[part].centre
        hand.drag((x, y), (x + 11, y + 7))
        hand.assert_nothing_stale()
    assert window.rect == before.moved(11, 7).trimmed(right=-11, bottom=-7)
    hand.click(window.border.parts()[Part.CLOSE])
    assert not window.is_open


def test_each_of_two_depth_gadgets_goes_only_its_own_way():
    hand = styled("workbench13")
    first, second = opened(hand), opened(hand)
    second.lay_out(first.rect.moved(-20, 30))
    for part, order in (Part.TO_BACK, [first, second]), (Part.TO_FRONT, [second, first]):
        for _ in range(2):
            hand.click(first.border.parts()[part])
            assert hand.screen.windows == order
            hand.assert_nothing_stale()
    hand.click(first.border.parts()[Part.TO_BACK])
    assert hand.screen.windows == [first, second]


@pytest.mark.parametrize("opener", [(), ("Workbench", "Shell")])
def test_a_window_with_no_zoom_gadget_zooms_from_the_view_menu(opener):
    with Desk() as desk:
        desk.screen.set_theme(style_theme("workbench13", {}))
        if opener:
            desk.menu(*opener)
        before = desk.window.rect
        assert Part.ZOOM not in desk.window.border.parts()
        desk.menu("View", "Zoom to Fit")
        assert desk.window.rect.height > before.height


@every_style
def test_a_scrollbar_moves_its_list(style):
    hand = styled(style)
    rows = ListView([Heading("", 20)], [[str(n)] for n in range(40)])
    opened(hand, rows)
    track, back, forward = rows.children[0].children
    hand.drag(track.knob, (track.knob.x, 399))
    assert rows.rect.covers(rows.row_rect(39))
    for arrow, value in (back, track.most - 1), (forward, track.most):
        if arrow.rect:
            hand.press(arrow)
            hand.assert_nothing_stale()
            hand.release()
            assert track.value == value
    hand.assert_nothing_stale()


@every_style
def test_a_window_background_shows_through_groups_pages_and_the_chosen_tab(style):
    grounds = style_theme(style, {}).backgrounds | {Ground.WINDOW: lambda p, r: p.fill(r, PINK)}
    hand = styled(style, backgrounds=grounds)
    texts = [Text(" ").framed(frame) for frame in (Frame.GROUP, Frame.PANEL, Frame.NONE)]
    register = Register([(" ", Column(*texts)), ("Other", Text(""))], 0, bool)
    opened(hand, register)
    tab = register.tabs.tab_rect(0)
    for place in *(text.rect.centre for text in texts), tab.centre, (tab.centre.x, tab.bottom - 1):
        assert hand.picture().getpixel(place) == PINK


@pytest.mark.parametrize("scale", [1, 2, 3])
@pytest.mark.parametrize("hotspot", [Point(0, 0), Point(5, 2), Point(8, 6)])
def test_the_hotspot_is_drawn_where_the_pointer_is(scale, hotspot):
    image = Image.new("RGBA", (9, 7), "green")
    image.putpixel(hotspot, PINK)
    hand = Hand((640 * scale, 400 * scale), scale)
    screen = hand.screen
    screen.set_theme(screen.theme._replace(pointer=Pointer(image, hotspot)))
    clean = hand.picture()
    for at in Pixel(100, 101), Pixel(0, 0), Pixel(202, 77), Pixel(640 * scale - 1, 400 * scale - 1):
        hand.move(at)
        assert screen.canvas.getpixel(at) == PINK
        assert hand.picture() == clean


@pytest.fixture(params=STYLE_NAMES)
def tall_menu(request):
    """A hand on a screen with a menu of forty items, and the numbers of those picked."""
    hand, picked = styled(request.param, font=made_up_font(24)), []
    items = [Item(str(n), lambda n=n: picked.append(n)) for n in range(40)]
    hand.screen.menu_bar = Menus(hand.screen, lambda: [Item("Tall", items=items)])
    return hand, picked


def test_a_tall_menu_follows_the_keyboard_and_the_wheel(tall_menu):
    hand, picked = tall_menu
    hand.key("f10", "up")
    (panel,) = hand.screen.popup.panels
    assert hand.screen.rect.covers(panel.rect) and panel.view.covers(panel.rows[39])
    assert not panel.rect & hand.screen.popup.titles[0]
    hand.assert_nothing_stale()
    hand.key("return")
    hand.menu("Tall", "30")
    assert picked == [39, 30]


def test_a_tall_menu_scrolls_while_the_pointer_rests_on_an_arrow(tall_menu):
    hand, picked = tall_menu
    hand.press((10, 5), Mouse.RIGHT)
    (panel,) = hand.screen.popup.panels
    for y, index in (panel.view.y - 2, 0), (panel.view.bottom + 2, 39):
        hand.move(Rect(panel.view.x, y, panel.view.width, 1))
        hand.wait(5000)
        assert panel.view.covers(panel.rows[index]) and hand.screen.timers.wait_ms() is None
        hand.assert_nothing_stale()
    hand.release(panel.rows[39], Mouse.RIGHT)
    assert picked == [39]
