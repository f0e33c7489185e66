import pytest

from muimine.apps.cursormaze.attempt import KEY_SPEED, Phase
from muimine.apps.cursormaze.game import ButtonAction, MazeGame
from muimine.apps.cursormaze.geometry import Vector
from muimine.apps.cursormaze.run import Ending
from muimine.apps.cursormaze.scenes import BAR_HEIGHT, STAGE, Victory
from muimine.store.store import Store
from support.courses import THIN_WALL, field

RIGHT, UP, LEFT, DOWN = Vector(1, 0), Vector(0, -1), Vector(-1, 0), Vector(0, 1)


@pytest.fixture
def store():
    with Store.open(pytest.fail) as store:
        yield store


@pytest.fixture
def game(store):
    game = MazeGame(field(THIN_WALL), store, 0)
    game.act(ButtonAction.START, 0)
    return game


def point(game, x, y, now):
    game.point(Vector(x, y + BAR_HEIGHT), now)


def rest(game, x, y, now):
    """Leave the pointer there for the second before `now`."""
    point(game, x, y, now - 1)
    game.advance(now)


def escape(game, start, now, seconds):
    game.begin(start)
    rest(game, *game.course.starts[start], now)
    point(game, 300, 260, now)
    point(game, 560, 150, now + seconds)
    return game.scene


def test_the_clock_starts_only_once_the_pointer_has_rested_on_the_pad(game):
    rest(game, 570, 150, 10)
    point(game, 50, 150, 11)
    point(game, 400, 150, 11.1)
    game.advance(20)
    assert (game.scene.phase, game.scene.run.time, game.moving) == (Phase.WAITING, 0, False)
    rest(game, 52, 148, 30)
    game.advance(32.5)
    assert game.running
    assert (game.scene.run.place, game.scene.run.time) == ((52, 148), 2.5)


def test_after_a_pause_the_pointer_must_come_back(game):
    rest(game, 50, 150, 1)
    point(game, 200, 150, 3)
    game.pause(3)
    rest(game, 200, 150, 10)
    assert game.scene.phase is Phase.PAUSED
    game.act(ButtonAction.CONTINUE, 10)
    rest(game, 570, 150, 20)
    assert game.scene.phase is Phase.WAITING
    rest(game, 200, 150, 30)
    game.advance(31)
    assert game.running
    assert game.scene.run.time == 3


def test_coming_back_neither_kills_nor_leads_through_a_wall(game):
    rest(game, 50, 150, 1)
    point(game, 298, 150, 2)
    game.pause(2)
    game.act(ButtonAction.CONTINUE, 2)
    rest(game, 302, 150, 4)
    assert (game.scene.phase, game.scene.run.place) == (Phase.WAITING, (298, 150))


def test_ground_gained_by_pausing_is_paid_for_in_time(game):
    rest(game, 50, 150, 1)
    game.pause(1)
    game.act(ButtonAction.CONTINUE, 1)
    rest(game, 55, 150, 3)
    assert game.scene.run.time == pytest.approx(5 / KEY_SPEED)


def test_the_keys_meet_the_same_walls(game):
    game.arrow(RIGHT, True, 5)
    game.advance(60)
    assert game.scene.run.ending is Ending.WALL
    assert game.scene.run.time == pytest.approx(250 / KEY_SPEED, abs=0.001)


def test_the_keys_are_no_faster_diagonally_and_slower_with_shift(game):
    game.arrow(RIGHT, True, 0)
    game.arrow(DOWN, True, 0)
    game.arrow(DOWN, False, 1)
    assert game.scene.run.place == pytest.approx((120.7, 220.7), abs=0.1)
    game.creep(True, 1)
    game.arrow(RIGHT, False, 2)
    game.advance(9)
    assert game.scene.run.place == pytest.approx((160.7, 220.7), abs=0.1)


def test_the_mouse_and_the_keys_do_not_disturb_each_other(game):
    game.arrow(RIGHT, True, 0)
    game.arrow(RIGHT, False, 1)
    point(game, 400, 150, 2)
    game.lose_pointer(2)
    assert (game.running, game.scene.run.place) == (True, (150, 150))

    game.pause(2)
    game.begin(0)
    rest(game, 50, 150, 4)
    game.arrow(UP, True, 4)
    game.advance(9)
    assert (game.running, game.scene.run.place) == (True, (50, 150))


def test_a_key_still_held_from_the_last_try_does_not_start_the_next(game):
    game.arrow(LEFT, True, 0)
    game.advance(1)
    game.act(ButtonAction.RETRY, 1)
    game.arrow(LEFT, True, 2)
    assert game.scene.phase is Phase.WAITING


def test_game_over_offers_every_start_point(game):
    rest(game, 50, 150, 1)
    second = Vector(50, 250 + BAR_HEIGHT)
    game.begin(1)
    assert (game.pad_at(second), game.scene.start) == (None, 0)
    point(game, 400, 150, 2)
    game.begin(game.pad_at(second))
    game.begin(7)
    assert (game.scene.start, game.scene.run.place) == (1, (50, 250))


def test_best_times_are_kept_by_course_and_start_point(game, store):
    assert escape(game, 0, now=10, seconds=5).is_best
    assert not escape(game, 0, now=20, seconds=6).is_best
    assert escape(game, 1, now=30, seconds=7).is_best
    assert escape(game, 0, now=40, seconds=4).is_best
    assert MazeGame(game.course, store, 0).best_times == [4, 7]
    assert MazeGame(game.course._replace(key="other"), store, 0).best_times == [None, None]


def test_the_balloon_moves_twenty_pixels_a_step_and_stays_on_the_stage(game):
    x, y, *_ = escape(game, 0, now=10, seconds=5).balloon
    game.arrow(LEFT, True, 16)
    game.arrow(UP, True, 16)
    assert game.scene.balloon[:2] == (x - 20, y - 20)
    for arrow in [LEFT, UP] * 40:
        game.arrow(arrow, True, 17)
    assert game.scene.balloon[:2] == (0, 0)
    for arrow in [RIGHT, DOWN] * 40:
        game.arrow(arrow, True, 18)
    assert (game.scene.balloon.right, game.scene.balloon.bottom) == (STAGE.right, STAGE.bottom)


def test_the_wall_meets_the_balloon_on_its_way_there_and_back():
    victory = Victory(since=0, start=0, seconds=1, is_best=False)
    touches = "".join("x" if victory.touching(n / 10) else " " for n in range(88))
    assert len(touches.split()) == 2
