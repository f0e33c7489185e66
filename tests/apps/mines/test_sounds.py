import pytest

from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER
from muimine.mui.core.events import Mouse
from support.desk import Desk
from support.sounds import Ear

BOARD = "*.*... ...... ...... *....."


@pytest.fixture
def desk():
    with Desk(BOARD) as desk:
        yield desk


def test_each_kind_of_move_has_its_sound(desk):
    ear = Ear(desk)
    desk.click(Cell(0, 1))
    desk.click(Cell(0, 0), Mouse.RIGHT)
    desk.click(Cell(0, 2))
    desk.click(Cell(0, 3), Mouse.RIGHT)
    desk.click(Cell(0, 2), Mouse.MIDDLE)
    desk.click(Cell(5, 3))
    desk.click(Cell(1, 0))
    assert ear.heard() == ["open", "flag", "open", "flag", "chord", "flood", "win"]


def test_undo_redo_and_moves_that_do_nothing_are_silent(desk):
    ear = Ear(desk)
    desk.click(Cell(0, 1))
    desk.click(Cell(0, 1))
    desk.click(Cell(0, 1), Mouse.MIDDLE)
    desk.click(Cell(0, 0))
    desk.key("ctrl+z", "ctrl+y")
    assert desk.table.match.game.lost
    assert ear.heard() == ["open", "lose"]


def test_a_new_best_follows_the_win():
    with Desk() as desk:
        ear = Ear(desk)
        desk.game.new_game(BEGINNER)
        desk.win()
        assert ear.heard()[-2:] == ["win", "best"]


def test_the_game_in_the_shell_sounds_too(desk):
    ear = Ear(desk)
    desk.apps.shell.run("term")
    desk.wait(0)
    desk.key("f")
    assert ear.heard() == ["flag"]


def test_the_ghost_is_silent():
    with Desk() as desk:
        ear = Ear(desk)
        desk.table.ghost.switch(True)
        desk.wait(3000)
        assert desk.table.match.game.opened
        assert ear.heard() == []
