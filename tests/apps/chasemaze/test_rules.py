from random import Random

from muimine.apps.chasemaze.maze import parse_maze
from muimine.apps.chasemaze.rules import Mode, begin, jump, step
from muimine.apps.chasemaze.scene import MazeScene
from muimine.textui.events import DIRECTIONS
from muimine.textui.page import Page
from muimine.timers import Timers
from support.mazes import map_text

MAZE, HARD, CHASE, HARD_CHASE = Mode(), Mode(hard=True), Mode(2500), Mode(2500, hard=True)


def after(keys, mode, *corner):
    attempt = begin(parse_maze(map_text(*corner)), mode)
    for key in keys:
        attempt = step(attempt, *DIRECTIONS[key])
    return attempt


def test_walls_and_edges_are_solid_and_bumping_them_is_no_step():
    attempt = after("hkjl", MAZE, "@ *")
    assert (attempt.player, attempt.steps) == ((1, 0), 1)


def test_a_win_ends_the_attempt_and_knows_the_shortest_route():
    attempt = after("jllkl", MAZE, "@ * ", "   ")
    assert (attempt.won, attempt.steps, attempt.fewest_steps) == (True, 4, 2)


def test_only_hard_mode_closes_the_trail():
    assert after("lh", MAZE, "@  *").player == (0, 0)
    assert after("lh", HARD, "@  *").player == (1, 0)


def test_a_player_cut_off_from_a_still_target_is_trapped_with_room_to_move():
    assert not after("", HARD, "  @ *").trapped
    assert after("h", HARD, "  @ *").trapped
    assert after("", MAZE, "@ #*").trapped


def test_a_chaser_is_trapped_only_with_nowhere_to_go():
    assert not after("h", HARD_CHASE, "  @ *").trapped
    assert after("hh", HARD_CHASE, "  @ *").trapped


def test_the_target_jumps_to_every_cell_in_reach_and_no_other():
    attempt, random = after("h", HARD_CHASE, "   @ *#  "), Random(1).random
    assert {jump(attempt, random).target for _ in range(40)} == {(0, 0), (1, 0)}


def test_a_target_with_nowhere_to_go_stays():
    assert jump(after("", CHASE, "@*"), Random(1).random).target == (1, 0)


class Sitting:
    def __init__(self, mode):
        self.now, self.wins = 0, []
        maze = parse_maze(map_text("@ *" + " " * 70))
        self.timers = Timers(lambda: self.now)
        self.scene = MazeScene(maze, mode, self.timers, Random(1).random, self.offer)

    def offer(self, maze, mode, result):
        self.wins.append(result)

    def wait(self, ms):
        self.now += ms
        self.timers.run_due()
        return self.timers.wait_ms()

    @property
    def target(self):
        page = Page(80, 24)
        self.scene.draw(page)
        return next((x, y) for x, y, span in page.spans if span.text == "*")


def test_the_target_jumps_on_time_and_not_while_the_game_is_hidden():
    sitting = Sitting(CHASE)
    assert [sitting.wait(ms) for ms in (0, 2000, 499)] == [1000, 500, 1]
    sitting.scene.hide()
    sitting.now += 60_000
    sitting.scene.show()
    assert (sitting.wait(0), sitting.target) == (1, (2, 0))
    sitting.wait(1)
    assert sitting.target != (2, 0)


def test_a_maze_is_timed_from_the_first_step_and_a_win_is_offered_once():
    sitting = Sitting(MAZE)
    assert sitting.wait(5000) is None
    for key in "lll":
        sitting.scene.handle(key)
        sitting.wait(700)
    assert sitting.wins == [(700, 2)]
    assert sitting.wait(0) is None
