"""The panel of figures, and the same figures in the text game."""

import pytest

from muimine.apps.mines.text.scene import MinesScene
from muimine.mines.game import Action
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, Size
from muimine.mui.core.events import Mouse
from muimine.play.figure_sheet import Sheet
from muimine.play.request import Request
from muimine.store.store import Store
from muimine.textui.page import Page
from support.boards import field
from support.desk import Desk
from support.tables import begin, seat, win


def test_the_panel_comes_when_it_is_asked_for_and_fills_in_at_the_end():
    with Desk(".*.. .... ....") as desk:
        assert desk.game.figures is None
        desk.workbench.preferences.change(figures=True)
        desk.click(Cell(3, 2))
        desk.wait(2000)
        desk.click(Cell(1, 0), Mouse.RIGHT)
        live = Sheet("~1", left="1", right="1", chords="0", speed="~0.50", efficiency="~50%")
        assert desk.game.figures.sheet == live
        desk.assert_nothing_stale()
        desk.click(Cell(0, 0))
        final = "2 1 1 2 2 1 0 No 1.00 67% 100% 67% -"
        assert " ".join(desk.game.figures.sheet) == final
        desk.assert_nothing_stale()
        desk.menu("Game", "Board", "Watch Replay")
        assert " ".join(desk.window.figures.sheet) == final


def test_boards_that_look_alike_give_the_same_live_figures():
    """The open 1 is part of the 3BV on only one of them, and the flag is right on only one."""
    sheets = []
    for rows in "*.... ..... ....*", "..*.. ..... *....":
        with Store.in_memory() as store:
            table = seat(store, field=field(rows))
            table.current.act(Action.OPEN, Cell(1, 0))
            table.clock.ms += 1500
            table.current.mark(Cell(0, 0))
            sheets.append(table.sheet)
    assert sheets[0] == sheets[1]
    assert sheets[0].bbbv == "~1"


def test_a_hidden_clock_hides_the_speed():
    with Desk(".*.. .... ....", figures=True, hide_clock=True) as desk:
        desk.click(Cell(3, 2))
        desk.wait(3000)
        assert desk.game.figures.sheet.speed == "?"


@pytest.mark.parametrize("size", [BEGINNER, EXPERT])
def test_the_field_is_still_whole_on_a_small_screen(size):
    with Desk(request=Request(size=size), pixels=(640, 400), figures=True) as desk:
        assert desk.screen.room.covers(desk.game.rect)
        assert desk.game.field.in_view == size[:2]


def test_a_new_record_is_announced_only_with_the_figures():
    with Store.in_memory() as store:
        table = seat(store, size=Size(9, 9, 20))
        for ms in 900_000, 1000:
            table.dealer.new_game()
            win(begin(table), ms)
        assert table.summary == ["You cleared the field in 1.00 seconds."]
        table.preferences.use(figures=True)
        assert table.summary[0].startswith("A new record: No flags, 3BV/s")


def test_the_text_game_says_them_under_its_field():
    def shown():
        table.poll()
        scene.draw(page := Page(160, 30))
        return "".join(phrase.text for *_, phrase in page.spans)

    with Store.in_memory() as store:
        scene = MinesScene(table := seat(store, field=field(".*..")))
        table.current.act(Action.OPEN, Cell(0, 0))
        assert "3BV" not in shown()
        table.preferences.use(figures=True)
        assert "3BV: ~1, Left: 1, Right: 0, Chords: 0, Efficiency: ~100%" in shown()
        table.clock.ms += 1000
        table.current.act(Action.OPEN, Cell(1, 0))
        assert "Openings: 1, Islands: 1, ZiNi: 2, Left: 2" in shown()
        assert "Estimate: 2.00" in shown()
