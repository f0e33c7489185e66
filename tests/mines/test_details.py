"""Openings, islands, ZiNi and clicks: on boards worked out by hand, and beside ms_toollib's."""

import json
import random
import subprocess
import sys

import pytest

from muimine.content.replays import read_replay_file
from muimine.formats.replays.evf import read_evf, write_evf
from muimine.formats.replays.replay import Replay
from muimine.mines import details as details_module
from muimine.mines.details import Details, details
from muimine.mines.level import Size
from muimine.mines.zini import zini
from support.boards import field
from support.players import played_game
from support.replays import muddled_game, replay_of, short_win

JUDGE = """
import json, sys, ms_toollib
keys = sys.argv[1].split()
for name in sys.argv[2:]:
    video = getattr(ms_toollib, name[-3:].title() + "Video")(name)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    print(json.dumps({key: getattr(video, key) for key in keys}))
"""
COUNTS = "op isl zini left right double cl rce ce corr"
OF_CLEARING = " bbbv_solved thrp etime"


@pytest.mark.parametrize(
    ("rows", "clicks"), [("*...", 1), (".*.", 2), ("... .*. ...", 5), ("..*..", 2)]
)
def test_zini(rows, clicks):
    assert zini(field(rows)) == clicks


def test_a_short_win():
    found = details(short_win().record)
    assert found == Details(1, 1, 2, 1, 1, mines_flagged=1, zini=2, effective_clicks=3)
    assert (found.correctness, found.throughput(short_win().figures)) == (3 / 4, 2 / 3)


def test_only_a_flag_on_a_mine_ends_no_flag_play():
    def no_flags(script):
        return details(replay_of(".*..", f"0 open 0 0; {script}").record).no_flags

    assert no_flags("1 flag 2 0; 2 query 1 0")
    assert not no_flags("1 flag 1 0; 2 unmark 1 0")


def test_clicks_count_from_the_last_on_an_untouched_field():
    idle = "0 chord 0 0; 0 flag 1 0; 0 unmark 1 0"
    assert replay_of(".*..", f"{idle}; 0 open 0 0").figures.clicks == 1
    assert replay_of(".*..", f"{idle}; 0 flag 1 0; 0 open 1 0; 0 open 0 0").figures.clicks == 3


def test_the_estimate_needs_something_cleared():
    assert replay_of(".*..", "0 open 0 0; 1500 open 1 0").figures.estimated_ms == 3000
    assert replay_of(".*..", "0 open 2 0; 1500 open 1 0").figures.estimated_ms is None


def test_a_losing_chord_is_credited_with_its_safe_cells():
    assert replay_of("*.. ... ...", "0 open 1 1; 1 flag 1 0; 2 chord 1 1").figures.solved_bbbv == 1


def test_a_huge_field_has_only_the_quick_ones(monkeypatch):
    monkeypatch.setattr(details_module, "MOST_CELLS", 11)
    found = details(short_win().record)
    assert (found[:6], found.zini, found.correctness) == ((1, 1, 2, 1, 1, 1), 0, None)


def assert_agrees(files, replays, keys):
    pytest.importorskip("ms_toollib")
    command = [sys.executable, "-c", JUDGE, keys, *map(str, files)]
    lines = subprocess.run(command, capture_output=True, check=True, timeout=60).stdout.splitlines()
    for replay, line in zip(replays, lines, strict=True):
        found, figures = details(replay.record), replay.figures
        ours = (
            *(found.openings, found.islands, found.zini, found.left_clicks, found.right_clicks),
            *(found.chords, figures.clicks, found.mines_flagged, found.effective_clicks),
            *(found.correctness, figures.solved_bbbv, found.throughput(figures)),
            float("inf") if figures.estimated_ms is None else figures.estimated_ms / 1000,
        )
        expected = dict(zip(keys.split(), ours, strict=False))
        assert json.loads(line) == pytest.approx(expected, abs=0.001)


def exported(replays, folder):
    files = [folder / f"{number}.evf" for number in range(len(replays))]
    for file, replay in zip(files, replays, strict=True):
        file.write_bytes(write_evf(replay))
    return files


def test_the_corpus_agrees_with_toollib(corpus):
    pytest.importorskip("ms_toollib")
    files = sorted((corpus / "replays").glob("*.[aer][vm][fv]"))
    assert len(files) == 7
    assert_agrees(files, map(read_replay_file, files), COUNTS + OF_CLEARING)


def test_our_games_agree_with_toollib(tmp_path):
    dice = random.Random(1)
    sides = [(dice.randint(6, 16), dice.randint(6, 12)) for _ in range(40)]
    sizes = [Size(width, height, width * height // dice.randint(4, 8)) for width, height in sides]
    replays = [Replay(played_game(size, seed, rashness=0.03)) for seed, size in enumerate(sizes)]
    assert_agrees(exported(replays, tmp_path), replays, COUNTS + OF_CLEARING)


def test_muddled_games_are_counted_as_toollib_counts_them(tmp_path):
    """It counts an opening that flags cut in two twice, so the 3BV cleared is left out here."""
    files = exported([muddled_game(seed) for seed in range(20)], tmp_path)
    assert_agrees(files, [read_evf(file.read_bytes()) for file in files], COUNTS)
