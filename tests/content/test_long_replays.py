import tracemalloc
from functools import partial

import pytest

from muimine.content.replays import read_game_file, write_game_file
from muimine.errors import Problem
from muimine.formats.boards.mbf import is_mbf
from muimine.formats.replays.evf import write_evf
from support.replays import replay_of
from support.slow import assert_steady, cancel

SAMPLES = 10_000
LONG = replay_of(
    ".*.. .... ....",
    f"0 open 3 2; {SAMPLES} open 0 0",
    [(ms, ms % 60, ms % 40) for ms in range(SAMPLES)],
)


@pytest.fixture(params=["evf", "rawvf"])
def file(request, tmp_path):
    write_game_file(path := tmp_path / f"long.{request.param}", LONG)
    return path


def test_reading_and_writing_show_steady_progress(file):
    replay = assert_steady(partial(read_game_file, file))
    assert replay.record.trail[1:SAMPLES] == LONG.record.trail[1:]
    assert_steady(partial(write_game_file, file, replay))


def test_reading_and_writing_can_be_cancelled_and_leave_the_file_alone(file):
    before = file.read_bytes()
    cancel(partial(read_game_file, file), after=10)
    cancel(partial(write_game_file, file, LONG), after=10)
    assert (file.read_bytes(), list(file.parent.glob("*long*"))) == (before, [file])


def test_an_event_is_held_in_a_few_bytes(tmp_path):
    write_game_file(path := tmp_path / "long.evf", LONG)
    tracemalloc.start()
    replay = read_game_file(path)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 30 * len(replay.record.trail)


@pytest.mark.parametrize("name", ["cut.evf", "cut"])
def test_an_evf_cut_to_the_length_of_an_mbf_is_called_cut_short(tmp_path, name):
    data = write_evf(replay_of(" ".join(["*..."] * 30), "0 open 3 2"))[: 4 + 2 * 30]
    assert is_mbf(data)
    (tmp_path / name).write_bytes(data)
    with pytest.raises(Problem, match="damaged or cut short"):
        read_game_file(tmp_path / name)
