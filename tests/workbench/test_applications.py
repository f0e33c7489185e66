"""What the Workbench does for any application: the front one, its icon, its place, the clock."""

import pytest

from muimine.mines.grid import Cell
from muimine.mui.core.events import Key, Mod, Motion, Mouse
from muimine.mui.core.gadget import Spacer
from muimine.mui.gadgets.groups import Column
from muimine.mui.gadgets.text import Text
from muimine.mui.geometry import Extent, Point
from muimine.mui.menus.item import Item
from muimine.mui.theme.border import Part
from muimine.store.store import Store
from muimine.workbench import art
from muimine.workbench.application import Application
from muimine.workbench.manager import AppManager
from muimine.workbench.window import AppWindow
from muimine.workbench.workbench import Workbench
from support.desk import Desk, Hand

BOARD = "*.... ..... ..... ....* ...*."


def titles(desk):
    return [menu.label for menu in desk.apps.manager.menus()]


def icons(desk):
    return desk.screen.backdrop.rects()


def test_an_application_needs_only_a_title_and_a_window():
    class HelloWindow(AppWindow):
        def build(self):
            self.set_content("Hello", Column(Text("Hello"), Spacer()))

    class Hello(Application):
        name, title, icon = "hello", "Hello", art.APP_ICON

        def open(self):
            (HelloWindow.find(self.screen) or HelloWindow(self)).open()

        def menus(self):
            return [Item("Project", items=[Item("Wave", lambda: heard.append("wave"), "W")])]

    hand, heard = Hand(), []
    with Store.open(print) as store:
        workbench = Workbench(hand.screen, store, {}, print, inline=True)
        AppManager(workbench, [Hello(workbench)], bool)
        hand.key("ctrl+w")
        hand.menu("Workbench", "Hello")
        hand.key("ctrl+w")
        hand.menu("Project", "Quit")
    assert (heard, hand.screen.finished) == (["wave"], True)


def test_the_game_s_shortcuts_do_not_reach_it_from_cursor_maze():
    with Desk(BOARD) as desk:
        desk.click(Cell(1, 0))
        match = desk.table.match
        desk.menu("Workbench", "Cursor Maze")
        desk.key("ctrl+s", "f2", "ctrl+1")
        assert desk.table.match is match


def test_the_application_in_front_has_the_menus_the_keys_and_the_right_button():
    with Desk(BOARD, pause_on_leaving=False) as desk:
        desk.click(Cell(1, 0))
        match = desk.table.match
        assert titles(desk) == ["Game", "Level", "View", "Workbench", "MUI"]
        desk.menu("Workbench", "Shell")
        assert titles(desk) == ["Shell", "View", "Workbench", "MUI"]
        desk.key("ctrl+s", "n")
        assert desk.table.match is match
        assert desk.screen.bar_text.endswith("Hold the right button for menus")
        desk.click(desk.window.border.parts()[Part.CLOSE])
        assert desk.screen.bar_text.endswith("The right button flags; click here for menus")
        desk.game.close()
        assert titles(desk) == ["Workbench", "View", "MUI"]
        desk.key("ctrl+q")
        assert desk.screen.finished


@pytest.mark.parametrize("item", ["Show Best Times...", "Statistics..."])
def test_moving_the_mouse_asks_nothing_of_the_database_or_of_any_window(item, monkeypatch):
    with Desk(BOARD) as desk:
        desk.win()
        desk.menu("Game", item)
        work = []
        desk.store.database._connection.set_trace_callback(work.append)
        for window in desk.screen.windows:
            monkeypatch.setattr(window, "update", lambda: work.append("update"))
        desk.send(*(Motion(Point(n * 6, n * 4)) for n in range(100)))
        assert work == []


def test_the_clock_wakes_once_a_minute_and_repaints_only_the_bar():
    with Desk() as desk:
        assert desk.screen.clock_text == "12:16"
        waits = []
        for _ in range(3):
            waits.append(desk.screen.timers.wait_ms())
            desk.clock.ms += waits[-1]
            desk.screen.tick()
            assert desk.screen.render() == [desk.screen.bar]
        assert (waits, desk.screen.clock_text) == ([20_000, 60_000, 60_000], "12:19")


def test_icons_are_selected_by_click_shift_and_rectangle():
    with Desk() as desk:
        board = desk.screen.backdrop
        desk.click(icons(desk)["mines"])
        desk.click(icons(desk)["shell"], mods=Mod.SHIFT)
        assert board.selected == {"mines", "shell"}
        desk.drag((150, 390), icons(desk)["chasemaze"])
        assert board.selected == {"chasemaze", "shell"}
        desk.click((150, 390))
        assert board.selected == set()
        desk.assert_nothing_stale()


def test_dragged_icons_stay_where_they_are_put_until_they_are_cleaned_up():
    with Desk() as desk:
        first = icons(desk)
        desk.click(first["mines"])
        desk.click(first["shell"], mods=Mod.SHIFT)
        desk.wait(1000)
        desk.drag(first["shell"], first["shell"].moved(500, 20))
        desk.assert_nothing_stale()
    moved = first | {name: first[name].moved(500, 20) for name in ("mines", "shell")}
    with Desk() as desk:
        assert icons(desk) == moved
        desk.menu("Workbench", "Clean Up Icons")
        assert icons(desk) == first
    with Desk() as desk:
        assert icons(desk) == first


def test_icons_that_are_dragged_together_to_the_edge_keep_their_distance():
    with Desk() as desk:
        first = icons(desk)
        desk.drag((150, 390), first["chasemaze"])
        desk.drag(first["chasemaze"], (40, 399))
        moves = {icons(desk)[name].y - first[name].y for name in ("chasemaze", "shell")}
        assert moves == {400 - first["shell"].bottom}


def test_an_icon_is_never_lost_behind_a_window_or_off_the_screen():
    with Desk(pixels=(1000, 700)) as desk:
        first = icons(desk)["shell"]
        desk.drag(first, desk.game.rect)
        desk.wait(1000)
        desk.press(first)
        desk.move((900, 650))
        desk.click((900, 650), Mouse.RIGHT)
        desk.release()
        assert icons(desk)["shell"] == first
        desk.wait(1000)
        desk.drag(first, (2000, 2000))
        corner = icons(desk)["shell"]
        assert (corner.right, corner.bottom) == (1000, 700)
        desk.screen.resize(Extent(640, 400), 1)
        assert desk.screen.room.covers(icons(desk)["shell"])
        desk.screen.resize(Extent(1000, 700), 1)
        assert icons(desk)["shell"] == corner


def test_windows_reopen_where_they_were_and_as_large_even_after_a_smaller_screen():
    with Desk(pixels=(1200, 800)) as desk:
        desk.drag(desk.game.border.parts()[Part.TITLE], (900, 200))
        desk.menu("Game", "Statistics...")
        desk.drag(desk.window.border.parts()[Part.TITLE], (340, 60))
        sizer = desk.window.border.parts()[Part.SIZE]
        desk.drag(sizer, sizer.moved(40, 90))
        places = [window.rect for window in desk.screen.windows]
        desk.key("escape")
        desk.menu("Game", "Statistics...")
        assert [window.rect for window in desk.screen.windows] == places
    with Desk(pixels=(640, 400)) as desk:  # As the host does, before it knows its monitor.
        desk.screen.resize(Extent(1200, 800), 1)
        desk.menu("Game", "Statistics...")
        assert [window.rect for window in desk.screen.windows] == places


def test_full_screen_centres_the_game_and_leaves_its_place_alone():
    with Desk(pixels=(1200, 800)) as desk:
        desk.drag(desk.game.border.parts()[Part.TITLE], (900, 200))
        place = desk.game.rect
        desk.send(Key("f11"))
        assert desk.game.rect.centre == desk.game.room.centre
        desk.send(Key("f11"))
        assert desk.game.rect == place


@pytest.mark.parametrize("text", ["game 99999,-99999 99999x0; mines -99999,99999", ";; game x"])
def test_stored_places_that_make_no_sense_do_no_harm(text):
    with Desk(window_places=text, icon_places=text) as desk:
        assert all(map(desk.screen.room.covers, (desk.game.rect, *icons(desk).values())))
