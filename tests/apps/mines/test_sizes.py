"""The field at every size: fitting, zooming, and what its pixels look like."""

import pytest
from PIL import Image

from muimine.apps.cursormaze.attempt import Phase
from muimine.apps.cursormaze.scenes import BAR_HEIGHT, STAGE
from muimine.apps.cursormaze.window import MazeWindow
from muimine.apps.mines.replay.window import watch
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, INTERMEDIATE, Size
from muimine.mui.core.events import Key, Mod, Wheel
from muimine.mui.geometry import Extent, Rect
from muimine.mui.theme.border import Part
from muimine.play.request import Request
from muimine.store.settings import AUTOMATIC, FIT, CellSize
from support.desk import Desk, Pixel
from support.replays import short_win
from support.skins import write

BOARD = "*..*. ..... *.*.*"
SKINS = ("workbench", "workbench13", "magicwb", "deluxe", "plan9", "mono", "colourblind", "winter")
WIDE = Size(100, 60, 900)


def large_desk(size=None, pixels=(1440, 900), scale=2, **settings):
    """By default, the window that a 1920 x 1080 monitor gets."""
    return Desk(request=Request(size=size, seed=1), pixels=pixels, scale=scale, **settings)


def whole(field):
    return field.in_view == field.cells


def drag_size(desk, dx, dy):
    grip = desk.window.border.parts()[Part.SIZE]
    desk.drag(grip, grip.moved(dx, dy))


@pytest.mark.parametrize(("cell", "scale"), [(16, 2), (32, 1), (48, 2), (64, 3)])
def test_a_whole_multiple_is_exact_whatever_the_scale(cell, scale):
    with Desk(BOARD, pixels=(1920, 1200), scale=scale, cell=CellSize(cell)) as desk:
        tile = desk.workbench.looks.imagery.field[0].convert("RGB")
        shown = desk.picture(desk.game.field.cell_rect(Cell(3, 1)))
        assert shown == tile.resize((cell, cell), Image.NEAREST)


@pytest.mark.parametrize(("cell", "scale"), [(5, 1), (13, 2), (21, 2), (37, 3), (53, 2)])
def test_at_other_sizes_cells_are_equal_and_each_takes_its_own_pixels(cell, scale):
    with Desk(BOARD, pixels=(1920, 1200), scale=scale, cell=CellSize(cell)) as desk:
        field = desk.game.field
        shown, tiled = desk.picture(field.pixels), Image.new("RGB", (5 * cell, 3 * cell))
        for x, y in field.contents.game.grid.cells(field.contents.game.grid.all):
            tiled.paste(shown.crop((0, 0, cell, cell)), (x * cell, y * cell))
        assert shown == tiled
        left, top, right, bottom = field.cell_rect(Cell(3, 1)).box
        for pixel, pressed in [
            (Pixel(left, top), [Cell(3, 1)]),
            (Pixel(right - 1, bottom - 1), [Cell(3, 1)]),
            (Pixel(left - 1, top - 1), [Cell(2, 0)]),
            (Pixel(right, bottom), [Cell(4, 2)]),
            (Pixel(field.pixels.right, top), []),
        ]:
            desk.move(pixel) if desk.screen.dragging else desk.press(pixel)
            assert list(field.contents.pressed) == pressed
        desk.assert_nothing_stale()


def test_a_skin_with_large_cells_shows_every_pixel_and_all_of_expert(home):
    strip = Image.frombytes("L", (1024, 64), bytes(n * 7 % 251 for n in range(65536)))
    write(home / "skins/fine", {"skin.lua": "return {name='Fine'}"})
    strip.save(home / "skins/fine/field.png")
    with large_desk(skin="fine") as desk:
        shown = desk.picture(desk.game.field.cell_rect(Cell(0, 0)))
        assert shown == strip.crop((0, 0, 64, 64)).convert("RGB")
        assert desk.game.face.tile_size == (104, 104)
        desk.key("e")
        assert whole(desk.game.field)


@pytest.mark.parametrize(
    ("pixels", "scale", "cell"),
    [((1024, 640), 1, 48), ((1440, 900), 2, 64), ((1920, 1200), 3, 94), ((2880, 1800), 4, 144)],
)
def test_beginner_starts_large_with_no_bands_beside_it(pixels, scale, cell):
    with large_desk(pixels=pixels, scale=scale) as desk:
        window = desk.game
        assert window.field.tile == (cell, cell)
        assert window.field.rect.width == window.root.rect.width


@pytest.mark.parametrize("skin", SKINS)
def test_in_full_screen_expert_covers_most_of_the_monitor_and_a_hint_nothing(skin):
    with large_desk(EXPERT, (1920, 1080), skin=skin, full_screen=True, language="de") as desk:
        field = desk.game.field
        assert whole(field)
        assert field.pixels.width * field.pixels.height >= 0.65 * 1920 * 1080
        desk.click(Cell(15, 8))
        desk.key("h")
        assert desk.screen.note.rect.y >= desk.game.rect.bottom


def test_in_a_zoomed_window_a_hint_covers_neither_the_bar_nor_the_window():
    with large_desk(EXPERT, cell=FIT) as desk:
        desk.click(Cell(15, 8))
        desk.key("h")
        assert not desk.screen.note.rect & (desk.screen.bar | desk.game.rect)


def test_the_size_gadget_resizes_the_field_and_the_counters_with_it():
    with large_desk(INTERMEDIATE, (1920, 1200)) as desk:
        window, sizes = desk.game, []
        for step in -100, -100, 150:
            corner = window.rect.origin
            drag_size(desk, step, step)
            assert whole(window.field) and window.rect.origin == corner
            assert not window.rect.extent.holds(window.extent_at(window.cell + 1))
            sizes.append((window.cell, window.face.tile_size.height, window.seconds.tile_size[1]))
            desk.assert_nothing_stale()
        assert sizes == [(44, 52, 46), (32, 52, 46), (50, 78, 69)]


def test_the_size_gadget_shows_less_of_a_field_that_scrolls():
    with large_desk(Size(300, 300, 9000)) as desk:
        field = desk.game.field
        tile, (across, down) = field.tile, field.in_view
        drag_size(desk, -80, -40)
        assert (field.tile, field.in_view) == (tile, (across - 10, down - 5))


def test_the_zoom_gadget_fits_the_screen_and_goes_back():
    with large_desk(EXPERT) as desk:
        window = desk.game
        desk.drag(window.border.parts()[Part.TITLE], (300, 60))
        before = window.rect, window.cell
        desk.click(window.border.parts()[Part.ZOOM])
        assert (window.cell, whole(window.field)) == (window.largest_cell(window.room.extent), True)
        assert window.cell > before[1]
        desk.click(window.border.parts()[Part.ZOOM])
        assert (window.rect, window.cell) == before


@pytest.mark.parametrize("way", ["keys", "shortcuts", "wheel"])
def test_zooming_keeps_the_cell_under_the_pointer(way):
    with large_desk(WIDE) as desk:
        field, cell, widths = desk.game.field, Cell(40, 20), []
        desk.move(cell)
        at = desk.screen.pointer_pixel
        for step in 1, 1, 1, 1, -1, -1:
            events = {
                "keys": Key("", "+" if step > 0 else "-"),
                "shortcuts": Key("equal" if step > 0 else "subtract", mods=Mod.AMIGA),
                "wheel": Wheel(at, 0, -step, Mod.AMIGA),
            }
            desk.send(events[way])
            widths.append(field.tile.width)
            assert field.cell_at(at) == cell
        assert widths == [20, 24, 28, 32, 28, 24]
        desk.assert_nothing_stale()


def test_zooming_a_field_that_shows_whole_moves_its_window_about_the_pointer():
    with large_desk(BEGINNER) as desk:
        desk.move(Cell(7, 6))
        desk.key("-", "-", "-")
        field = desk.game.field
        assert (field.tile.width, field.cell_at(desk.screen.pointer_pixel)) == (40, Cell(7, 6))


@pytest.mark.parametrize(("pixels", "scale"), [((640, 400), 1), ((1440, 900), 2)])
def test_minus_reaches_the_whole_of_a_large_field(pixels, scale):
    with large_desk(WIDE, pixels, scale) as desk:
        assert not whole(desk.game.field)
        desk.key(*"-" * 9)
        assert whole(desk.game.field)
        desk.click(Cell(99, 59))
        assert desk.table.match.game.is_open(Cell(99, 59))


def test_a_new_level_is_shown_whole_unless_a_flag_fixed_the_cell():
    with large_desk(BEGINNER) as desk:
        desk.type("++++")
        assert not whole(desk.game.field)
        desk.key("e")
        assert whole(desk.game.field)
    with large_desk(BEGINNER, cell=CellSize(64, exact=True)) as desk:
        desk.key("e")
        assert desk.game.field.tile == (64, 64)


def test_zoom_and_full_screen_are_in_a_menu_and_last_but_flags_do_not():
    with large_desk(EXPERT) as desk:
        desk.menu("View", "Zoom Out")
        windowed = desk.game.cell
        desk.menu("View", "Full Screen")
        assert (desk.screen.full_screen, desk.game.wanted) == (True, FIT)
        desk.menu("View", "Zoom Out")
        full = desk.game.cell
    with large_desk(EXPERT, cell=CellSize(9, exact=True), full_screen=False) as desk:
        assert desk.game.cell == 9
    with large_desk(EXPERT) as desk:
        assert (desk.screen.full_screen, desk.game.cell) == (True, full)
        desk.key("f11")
        assert desk.game.cell == windowed
        desk.menu("View", "Zoom to Fit")
        assert desk.game.wanted == FIT
        desk.menu("View", "Automatic Size")
        desk.wait(1000)
        assert (desk.store.settings().cell, desk.idle) == (AUTOMATIC, True)


@pytest.mark.parametrize("cell", [16, 24, 32, 54, 96])
def test_odds_and_rings_grow_with_the_cell(cell):
    with Desk(BOARD, pixels=(1440, 900), scale=2, cell=CellSize(cell)) as desk:
        desk.click(Cell(1, 0))
        rect = desk.game.field.cell_rect(Cell(0, 0))
        desk.key("o")
        black = desk.picture(rect.inset(1, 1)).convert("L").point(lambda grey: 255 * (grey == 0))
        _, top, _, bottom = black.getbbox()
        assert 0.4 <= (bottom - top) / cell <= 0.7
        desk.key("o", "left")
        row = desk.picture(Rect(rect.x, rect.centre.y, cell // 2, 1))
        assert dict(map(reversed, row.getcolors()))[255, 255, 255] == round(cell / 9)


def test_the_ghost_is_as_large_as_a_cell():
    with Desk(BOARD, pixels=(1440, 900), scale=2, cell=CellSize(54)) as desk:
        desk.table.ghost.switch(True)
        desk.wait(1500)
        assert desk.game._ghost.image.size == (54, 54)
        desk.assert_nothing_stale()


def test_a_replay_grows_with_the_screen_and_zooms():
    with large_desk() as desk:
        window = watch(desk.mines, desk.table, short_win())
        desk.wait(300)
        assert window.field.tile == (64, 64)
        desk.send(Wheel(desk.at(window.field), 0, -1, Mod.AMIGA))
        assert window.field.tile == (80, 80)
        desk.assert_nothing_stale()


@pytest.mark.parametrize("pixels", [(1440, 900), (1920, 1080), (1501, 977)])
def test_cursor_maze_fills_the_screen_and_plays_the_same(pixels):
    with large_desk(pixels=pixels, full_screen=True) as desk:
        desk.apps.cursormaze.open("easy")
        window = MazeWindow.find(desk.screen)
        stage = window.stage
        assert max(a / b for a, b in zip(stage.pixels.extent, pixels, strict=True)) > 0.85
        assert stage.pixels.extent == Extent(int(600 * stage.zoom), int(STAGE.height * stage.zoom))

        def go(x, y):
            left, top = stage.pixels.origin
            desk.move(
                Pixel(left + round(x * stage.zoom), top + round((y + BAR_HEIGHT) * stage.zoom))
            )
            desk.clock.ms += 600
            desk.wait(40)

        desk.key("return")
        go(60, 50)
        go(64, 53)
        assert window.game.scene.phase is Phase.RUNNING
        assert window.game.scene.run.place == pytest.approx((64.5, 53.5))
        desk.assert_nothing_stale()
        go(200, 50)
        assert window.game.scene.phase is Phase.OVER
