"""A window that is built afresh should seem to be the same window."""

from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, Size
from muimine.mui.core.events import Drop, Wheel
from muimine.mui.geometry import Extent
from muimine.mui.theme.border import Part
from muimine.play.request import Request
from support.catalogs import entries, po
from support.desk import Desk
from support.skins import png, write


def click_border(desk, part):
    desk.click(desk.window.border.parts()[part])


def test_a_window_comes_back_to_the_same_place_after_any_changes_of_size(home):
    write(home / "skins/odd", {"field.png": png((16 * 31, 17))})
    with Desk(request=Request(size=Size(9, 9, 10))) as desk:
        desk.drag(desk.game.border.parts()[Part.TITLE], (301, 121))
        rect = desk.game.rect
        for skin in ("odd", "workbench") * 2:
            desk.workbench.preferences.change(skin=skin)
        click_border(desk, Part.ZOOM)
        click_border(desk, Part.ZOOM)
        assert desk.game.rect == rect


def test_the_field_keeps_its_scrolling_and_its_cursor():
    with Desk(request=Request(size=Size(200, 200, 9000))) as desk:
        desk.key("end", "end", "pagedown", "pagedown", "left")
        corner, marks = desk.game.field.corner, desk.game.field.contents.marks
        desk.key("f5")
        click_border(desk, Part.CLOSE)
        desk.game.open()
        desk.wait(0)
        assert corner != Cell(0, 0)
        assert (desk.game.field.corner, desk.game.field.contents.marks) == (corner, marks)


def test_the_level_editor_keeps_its_size_its_scrolling_and_what_is_being_typed(home):
    script = "local t={} for n=1,40 do t[n]={name='L'..n,width=9,height=9,mines=n} end return t"
    (home / "levels.lua").write_text(script)
    with Desk() as desk:
        desk.key("ctrl+l")
        desk.drag(desk.window.border.parts()[Part.SIZE], (620, 380))
        desk.key("n", "home", "right")
        desk.send(Wheel(desk.at(desk.window.list), 0, 2))
        rect, row = desk.window.rect, desk.window.list.row_rect(10)
        desk.key("f5")
        assert (desk.window.rect, desk.window.list.row_rect(10)) == (rect, row)
        desk.type("evel ")
        assert desk.window.strings["name"].text == "Level 1"


def test_a_window_that_a_small_screen_squeezed_grows_again():
    with Desk() as desk:
        desk.key("ctrl+l")
        rect = desk.window.rect
        desk.screen.resize(Extent(640, 200), 1)
        assert desk.window.rect.height < rect.height
        desk.screen.resize(Extent(640, 400), 1)
        assert desk.window.rect.extent == rect.extent


def test_best_times_keeps_still_while_the_levels_are_run_through():
    with Desk() as desk:
        desk.store.times.offer(BEGINNER, False, 5000, "W" * 40)
        desk.store.times.offer(EXPERT, False, 5000, "Al")
        desk.key("ctrl+b")
        rect = desk.window.rect
        for _ in range(2):
            desk.key("down")
            assert desk.window.rect == rect
        assert "Al" in desk.texts()


def test_a_counter_that_grows_and_shrinks_leaves_the_field_whole_and_in_place():
    with Desk("*.*. ....", skin="deluxe") as desk:
        window, field = desk.game.rect, desk.game.field.rect
        desk.click(Cell(1, 0))
        desk.clock.ms += 10_000_000
        desk.wait(0)
        assert desk.game.seconds.text == "10000"
        assert desk.game.field.in_view == (4, 2)
        assert abs(desk.game.field.rect.x - field.x) <= 1
        desk.key("n")
        assert (desk.game.rect, desk.game.field.rect) == (window, field)


def test_level_names_follow_a_change_of_language_and_are_stored_untranslated(home):
    write(home, {"locale/de.po": po(entries({("name", "Beginner"): "Neuling"}))})
    with Desk() as desk:
        desk.key("ctrl+l")
        desk.workbench.preferences.change(language="de")
        assert desk.window.list.rows[0][0] == "Neuling"
        desk.workbench.preferences.change(language="en")
        assert desk.window.list.rows[0][0] == "Beginner"
        desk.click("Ok")
        assert desk.table.levels[0].name == "Beginner"


def test_a_dropped_skin_is_brought_into_view_in_setup_imagery(home, tmp_path):
    write(home, {f"skins/s{n}/skin.lua": "return {name='s'}" for n in range(30)})
    with Desk() as desk:
        desk.key("ctrl+g")
        desk.send(Drop((write(tmp_path / "z", {"skin.lua": "return {name='z'}"}),)))
        skins = desk.window.skins
        assert skins.rows[skins.active] == ["z"]
        assert skins.rect.covers(skins.row_rect(skins.active))
