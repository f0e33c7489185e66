"""Cursor Maze in its real window, played with the real pointer."""

import pytest

from muimine.apps.cursormaze import panels
from muimine.apps.cursormaze.game import MazeGame
from muimine.apps.cursormaze.geometry import Vector
from muimine.apps.cursormaze.paint.stage import paint
from muimine.apps.cursormaze.scenes import BAR_HEIGHT
from muimine.apps.cursormaze.scripts import find_course
from muimine.store.store import Store
from support.courses import EASY_WAY
from support.xserver import XServer, until

pytestmark = pytest.mark.display

TIMER = (500, 0, 600, BAR_HEIGHT)


def test_lose_on_a_wall_then_win_the_easy_course_from_another_start(
    tmp_path, monkeypatch, renderer
):
    (tmp_path / "alsoft.conf").write_text("[general]\ndrivers=null\n")  # Spare the tester's ears.
    monkeypatch.setenv("ALSOFT_CONF", str(tmp_path / "alsoft.conf"))
    # The same game with no window says what the real one must show.
    with Store.inspect() as empty:
        model = MazeGame(find_course("easy"), empty, 0)
    [start] = panels.buttons(model)
    start_button = paint(model, 0).crop(start.box.pixels())
    model.begin(0)
    timer_at_rest = paint(model, 0).crop(TIMER)
    model.point(Vector(60, 50 + BAR_HEIGHT), 0)
    model.advance(1)
    model.point(Vector(200.5, 50 + BAR_HEIGHT), 1)
    model.pointer = None
    try_again = paint(model, 1).crop(panels.buttons(model)[0].box.pixels())

    with XServer("1600x1000") as server:
        server.manage_windows()
        game = server.game("cursormaze", "--course", "easy", scale=2)
        game.move(2, 2)
        x, y = until(lambda: game.locate(start_button), "the Start button")
        left, top = x - int(start.box.x), y - int(start.box.y) + BAR_HEIGHT

        def set_off_from(x, y):
            until(lambda: game.locate(timer_at_rest), "the timer at 0.00")
            game.move(left + x, top + y)
            until(lambda: not game.locate(timer_at_rest), "the timer to start")

        game.click(x + 5, y + 5)
        set_off_from(60, 50)
        game.move(left + 200, top + 50)
        until(lambda: game.locate(try_again), "game over")

        # The click is sent with a move off the pad, so the timer cannot start before it is seen.
        x, y = EASY_WAY[0]
        game.move(left + x, top + y)
        game.do("click 1 mousemove_relative 60 0")
        set_off_from(x, y)
        for place in EASY_WAY:
            game.move(left + place[0], top + place[1])
            if place == EASY_WAY[1]:
                game.do("click 1")  # The window manager's grab must not count as leaving.

        def best_times():
            with Store.inspect() as store:
                return MazeGame(model.course, store, 0).best_times

        until(lambda: any(best_times()), "a best time")
        assert [bool(seconds) for seconds in best_times()] == [False, True, False, False, False]
        assert game.quit() == ""
