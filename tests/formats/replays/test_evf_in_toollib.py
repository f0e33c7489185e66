"""The community's own library must play what we write to the same 3BV, result and time."""

import json
import subprocess
import sys

import pytest

from muimine.formats.replays.evf import write_evf
from muimine.formats.replays.rawvf import read_rawvf
from support.replays import muddled_game, replay_of, short_win

pytest.importorskip("ms_toollib")

JUDGE = """
import json, sys, ms_toollib
for name in sys.argv[1:]:
    video = ms_toollib.EvfVideo(name)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    opened = [each.time for each in video.events if each.useful_level >= 2]
    print(json.dumps({
        "won": video.is_completed, "ms": round(video.rtime * 1000),
        "played_ms": round((opened[-1] - opened[0]) * 1000),
        "bbbv": ms_toollib.cal_bbbv(video.board), "stated_bbbv": video.bbbv,
        "solved": video.bbbv_solved, "clicks": video.cl, "program": video.software,
    }))
"""
ROWS = "*... .... ...*"
SHIFT_CHORD = b"""Board:\n*000\n0000\n0000
0.0 lc (20 20)\n0.0 lr (20 20)\n0.4 rc (4 4)\n0.5 rr (4 4)\n0.9 sc (20 20)\n1.001 lr (20 20)"""
GAMES = {
    "mouse": short_win(),
    "shift chord": read_rawvf(SHIFT_CHORD),
    "keyboard": replay_of(ROWS, "0 open 1 1; 300 flag 0 0; 70001 chord 1 1"),
    "question marks": replay_of(
        ROWS,
        "0 open 1 1; 1 flag 3 0; 2 query 3 0; 3 flag 0 2; 4 query 0 2; 5 unmark 0 2;"
        "6 query 0 0; 7 flag 0 0; 8 chord 1 1",
    ),
    "flags first": replay_of(
        ROWS, "0 flag 0 0; 0 open 0 0; 0 flag 3 0; 0 unmark 3 0; 0 open 1 1; 999 chord 1 1"
    ),
    "flags first, taken back": replay_of(
        ROWS, "0 flag 3 0; 0 unmark 3 0; 0 chord 1 1; 0 open 3 0; 5 open 0 2"
    ),
    "a flag stops a flood": replay_of(
        ".....*", "0 flag 2 0; 0 open 0 0; 10 unmark 2 0; 20 chord 1 0; 500 open 2 0"
    ),
    "one click": replay_of("*...", "0 open 3 0"),
    "lost": replay_of(ROWS, "0 open 1 1; 40 open 0 0"),
    "lost by a chord": replay_of(ROWS, "0 open 1 1; 10 flag 1 0; 40 chord 1 1"),
}


def judge(replays, folder):
    for number, replay in enumerate(replays):
        (folder / f"{number}.evf").write_bytes(write_evf(replay))
    command = [sys.executable, "-c", JUDGE, *(f"{n}.evf" for n in range(len(replays)))]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def assert_agrees(replay, verdict):
    ours = replay.figures
    assert verdict["won"] == ours.won
    assert verdict["ms"] == verdict["played_ms"] == ours.ms
    assert verdict["bbbv"] == verdict["stated_bbbv"] == ours.bbbv
    assert verdict["program"].startswith("MUIMine")


@pytest.mark.parametrize("name", GAMES)
def test_each_way_of_playing(name, tmp_path):
    replay = GAMES[name]
    [verdict] = judge([replay], tmp_path)
    assert_agrees(replay, verdict)
    assert verdict["won"] != name.startswith("lost")
    if verdict["won"]:
        assert verdict["solved"] == replay.figures.bbbv


def test_clicks_are_counted_alike(tmp_path):
    replays = [GAMES[name] for name in ("mouse", "keyboard", "question marks")]
    counts = [verdict["clicks"] for verdict in judge(replays, tmp_path)]
    assert counts == [replay.figures.clicks for replay in replays]


def test_muddled_games(tmp_path):
    replays = [muddled_game(seed) for seed in range(30)]
    assert {replay.figures.won for replay in replays} == {True, False}
    for replay, verdict in zip(replays, judge(replays, tmp_path), strict=True):
        assert_agrees(replay, verdict)
