"""The real window on a monitor of 1920 x 1080, with the sizes that it chooses for itself."""

import json
from random import Random

import pytest

from muimine import solver
from muimine.apps.mines.field.counters import Face
from muimine.formats.boards.board import write_board
from muimine.mines.game import Action, Game, play
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT
from muimine.mui.geometry import Rect
from muimine.mui.theme.pointer import arrow
from muimine.play.request import Request
from support import xserver
from support.desk import Desk
from support.xserver import MUIMINE, XServer, until

pytestmark = pytest.mark.display

MONITOR = (0, 0, 1920, 1080)


@pytest.fixture
def server():
    with XServer("1920x1080") as server:
        yield server


def start(server, *arguments):
    """Positions in the game that it returns are in pixels."""
    return xserver.Game(server, server.start(*MUIMINE, *arguments), scale=1)


def shows(game, twin, rect):
    """Wait until part of the real window is what a desktop with no display makes of it."""
    wanted = twin.picture(rect)
    until(lambda: game.picture().crop(rect.box) == wanted, "the twin's picture")


def test_a_whole_expert_game_in_full_screen(server, renderer, tmp_path):
    field, _ = solver.lay_no_guess(EXPERT, Cell(15, 8), Random(1).random)
    (board := tmp_path / "board.txt").write_text(write_board(field))
    game = start(server, "--full-screen", "--board", board)
    until(lambda: game.box == MONITOR)
    with Desk(request=Request(field=field), pixels=MONITOR[2:], scale=2, full_screen=True) as twin:
        view, model, clicks = twin.game.field, Game(field), []
        game.move(0, 1079)
        shows(game, twin, view.pixels)
        for cell in field.grid.cells(field.safe):
            if not model.is_open(cell):
                model = play(model, Action.OPEN, cell)
                twin.table.current.act(Action.OPEN, cell)
                clicks.append(
                    "mousemove {} {} click --delay 0 1".format(*view.cell_rect(cell).origin)
                )
        game.do(" ".join(clicks))
        game.move(0, 1079)
        twin.wait(0)
        assert twin.game.face.face is Face.WON
        shows(game, twin, view.pixels)
    assert game.quit() == ""
    assert json.loads(server.run(*MUIMINE, "stats", "--json"))


@pytest.mark.parametrize("managed", [True, False])
def test_full_screen_leaves_the_pointer_where_it_is(server, managed):
    if managed:
        server.manage_windows()
    game, red = start(server), arrow().getpixel((1, 1))[:3]
    windowed = game.box
    game.do("mousemove 1500 700")
    for box in MONITOR, windowed:
        game.do("key F11")
        until(lambda box=box: game.box == box and server.grab().getpixel((1502, 702)) == red)
        assert server.xdotool("getmouselocation").startswith("x:1500 y:700 ")


def test_size_place_and_full_screen_are_as_they_were_at_the_next_start(server):
    server.manage_windows()
    game = start(server)
    assert game.box == (240, 90, 1680, 990)
    game.do(f"windowsize {game.id} 1300 850 windowmove {game.id} 50 60")
    box = until(
        lambda: game.picture().getbbox() == (0, 0, 1300, 850) and game.box[0] < 99 and game.box
    )
    game.do("key F11")
    until(lambda: game.box == MONITOR)
    assert game.quit() == ""
    again = start(server)
    until(lambda: again.box == MONITOR)
    again.do("key ctrl+f")
    until(lambda: again.box == box)
    assert again.quit() == ""
    assert start(server).box == box


def test_ctrl_and_the_wheel_zoom(server):
    game = start(server, "-e")
    with Desk(request=Request(size=EXPERT), pixels=(1440, 900), scale=2) as twin:
        game.move(0, 899)
        game.do("keydown ctrl click 5 keyup ctrl")
        twin.key("-")
        assert twin.game.cell == 28
        shows(game, twin, twin.game.rect.in_pixels(2))


def test_a_scale_that_the_monitor_cannot_hold_gets_a_notice(server):
    game = start(server, "--scale", 3, "-e")
    with Desk(request=Request(size=EXPERT), pixels=(1280, 800), scale=2) as twin:
        twin.workbench.notices.show_note("The window has room only for scale 2.")
        twin.wait(0)
        shows(game, twin, twin.screen.note.rect.in_pixels(2))


def test_a_scale_that_just_fills_the_monitor_is_kept_under_a_window_manager():
    with XServer("1280x800") as small, Desk(pixels=(1280, 800), scale=2) as twin:
        small.manage_windows()
        game = start(small, "--scale", 2)
        game.move(0, 700)
        shows(game, twin, Rect(0, 0, 400, 20))


def test_no_skin_or_level_changes_the_size_of_text(server):
    game = start(server, "--skin", "deluxe")
    bar = game.picture().crop((0, 0, 400, 40))
    game.do("key a")
    until(lambda: game.title.endswith("Intermediate"))
    assert game.picture().crop((0, 0, 400, 40)) == bar
