"""Slow work in the window, on real threads."""

import threading

import pytest

from muimine import progress
from muimine.apps.cursormaze import scripts
from muimine.apps.cursormaze.window import MazeWindow
from muimine.apps.mines.replay.window import ReplayWindow
from muimine.content import replays
from muimine.errors import Problem
from muimine.formats.replays.evf import write_evf
from muimine.mui.core.events import Drop
from muimine.mui.gadgets.alert import Alert
from muimine.workbench import notices
from muimine.workbench.progress_window import ProgressWindow
from support import slow
from support.desk import Desk
from support.replays import short_win
from support.skins import png, write


class Job:
    """Gets half way, and stays there until it is let go."""

    def __init__(self, desk, ending=lambda: "the result"):
        self.heard = []
        self.tidied = False
        self.let_go = threading.Event()
        self._ending = ending
        desk.workbench.notices.with_progress(
            "big.evf", self._work, self.heard.append, lambda: self.heard.append(None)
        )
        wait_until(desk, lambda: "50%" in desk.texts())

    def _work(self):
        try:
            while not self.let_go.wait(0.001):
                progress.report(1, 2)
            return self._ending()
        finally:
            self.tidied = True


def wait_until(desk, condition):
    slow.wait_until(condition, lambda: desk.wait(50))


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setattr(notices, "QUIET_SECONDS", 0)
    with Desk(strict=False, inline=False) as desk:
        yield desk


def finish(desk, job):
    job.let_go.set()
    wait_until(desk, lambda: not isinstance(desk.window, ProgressWindow))


def test_quick_work_is_done_at_once_with_no_window(desk, monkeypatch):
    monkeypatch.setattr(notices, "QUIET_SECONDS", 30)
    heard = []
    desk.workbench.notices.with_progress("small.evf", threading.current_thread, heard.append)
    assert desk.screen.windows == [desk.game]
    assert len(heard) == 1 and heard[0] is not threading.current_thread()


def test_slow_work_shows_a_gauge_until_it_is_done(desk):
    job = Job(desk)
    assert desk.texts() == ["big.evf", "50%", "Cancel"] and desk.screen.blocked
    desk.assert_nothing_stale()
    finish(desk, job)
    assert (job.heard, desk.screen.windows) == (["the result"], [desk.game])


@pytest.mark.parametrize("cancel", [lambda d: d.click("Cancel"), lambda d: d.key("escape")])
def test_cancel_stops_the_work_and_leaves_nothing_busy(desk, cancel):
    job = Job(desk)
    cancel(desk)
    wait_until(desk, lambda: not desk.screen.blocked)
    assert (job.heard, job.tidied, desk.warnings) == ([None], True, [])
    assert desk.idle


def test_a_problem_is_told_in_a_requester(desk):
    def refuse():
        raise Problem("It is cut short.", file="big.evf")

    job = Job(desk, refuse)
    finish(desk, job)
    assert (job.heard, desk.window.message) == ([None], "big.evf: It is cut short.")


def test_a_failure_is_a_guru_meditation(desk):
    job = Job(desk, lambda: 1 / 0)
    finish(desk, job)
    assert isinstance(desk.screen.popup, Alert) and not desk.screen.blocked


def test_quitting_stops_the_work_and_waits_for_it_to_tidy_up(desk):
    job = Job(desk)
    desk.workbench.quit()
    assert (job.tidied, job.heard) == (True, [])


@pytest.fixture
def held_replay(tmp_path, monkeypatch):
    """A replay, and an event that its reading waits for."""
    go_on, read = threading.Event(), replays.read_whole_file
    monkeypatch.setattr(replays, "read_whole_file", lambda path: go_on.wait(30) and read(path))
    return write(tmp_path, {"game.evf": write_evf(short_win())}) / "game.evf", go_on


def test_a_dropped_replay_is_read_behind_the_gauge(desk, held_replay):
    file, go_on = held_replay
    desk.send(Drop([file]))
    assert "game.evf" in desk.texts()
    go_on.set()
    wait_until(desk, lambda: isinstance(desk.window, ReplayWindow))


def test_cancel_leaves_out_the_rest_of_a_drop(desk, held_replay, home, tmp_path):
    file, go_on = held_replay
    desk.send(Drop([file, write(tmp_path, {"face.png": png("face")}) / "face.png"]))
    desk.click("Cancel")
    go_on.set()
    wait_until(desk, lambda: not desk.screen.blocked)
    assert desk.screen.windows == [desk.game] and not (home / "skins").exists()


@pytest.mark.parametrize("cancelling", [False, True])
def test_slow_courses_are_read_behind_a_gauge(desk, monkeypatch, cancelling):
    go_on, read = threading.Event(), scripts.read_course

    def held_at_the_second(script):
        return (script.stem == "easy" or go_on.wait(30)) and read(script)

    monkeypatch.setattr(scripts, "read_course", held_at_the_second)
    desk.apps.cursormaze.open()
    wait_until(desk, lambda: desk.texts() == ["Cursor Maze", "33%", "Cancel"])
    if cancelling:
        desk.click("Cancel")
    go_on.set()
    wait_until(desk, lambda: not desk.screen.blocked)
    assert isinstance(desk.window, MazeWindow) != cancelling
