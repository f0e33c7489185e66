"""Fields that are larger than the screen."""

from PIL import Image

from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.mines.level import Size
from muimine.mui.core.events import Wheel
from muimine.play.request import Request
from muimine.store.settings import CellSize
from support.desk import Desk, Pixel


def test_a_huge_field_scrolls_by_wheel_bar_and_cursor():
    with Desk(request=Request(size=Size(1000, 1000, 200_000), seed=1)) as desk:
        field = desk.game.field
        assert desk.screen.room.covers(desk.game.rect)
        desk.send(Wheel(field.rect.centre, 1, 2))
        assert field.corner == (3, 6)
        desk.drag((field.rect.right + 8, field.rect.y + 5), (field.rect.right + 8, 399))
        assert field.corner.y + field.in_view.height == 1000
        desk.click(Cell(5, 999))
        assert desk.table.match.game.is_open(Cell(5, 999))
        desk.key("end", "end")
        assert field.corner.x > field.in_view.width
        desk.assert_nothing_stale()


def test_the_pressed_cell_stays_under_the_pointer_while_the_field_scrolls():
    with Desk(request=Request(size=Size(100, 100, 2000))) as desk:
        desk.press(Cell(5, 5))
        desk.send(Wheel(desk.screen.pointer, 0, 1))
        assert desk.game.field.contents.pressed == [Cell(5, 8)]


def test_a_resumed_game_shows_its_last_move_and_the_cursor_is_there():
    last = Cell(150, 120)
    with Desk(request=Request(size=Size(200, 150, 6000), seed=1)) as desk:
        desk.table.current.act(Action.OPEN, last)
    with Desk() as desk:
        desk.key("space", "space")
        assert desk.game.field.inner.inset(100, 100).covers(desk.game.field.cell_rect(last))
        assert {move.cell for move in desk.table.match.record.moves} == {last}


def test_every_hint_brings_its_cell_and_what_is_around_it_into_view():
    with Desk(request=Request(size=Size(200, 150, 6000), seed=1)) as desk:
        field = desk.game.field
        desk.table.current.act(Action.OPEN, Cell(100, 70))
        for _ in range(2):
            desk.key("h")
            assert field.inner.inset(64, 64).covers(
                field.cell_rect(desk.table.assistant.advice.target)
            )
            desk.send(Wheel(field.rect.centre, 0, 30))


def test_cells_larger_than_the_room_show_in_part_and_can_be_played(home):
    Image.new("RGB", (16 * 300, 900), "red").save(home / "def_MineFieldImage", "PNG")
    with Desk("*..*. ..... *.*.*", cell=CellSize(256, exact=True)) as desk:
        [(_, colour)] = desk.picture(desk.game.field.pixels).getcolors()
        desk.click(Pixel(*desk.game.field.pixels.origin))
        assert (colour, desk.table.match.game.exploded) == ((255, 0, 0), Cell(0, 0))
