import sys

import pytest

from muimine.apps.chasemaze.generate import generate_map
from muimine.apps.chasemaze.library import described_maps, find_map, read_map
from muimine.apps.chasemaze.maze import blank_maze, distances, parse_maze
from muimine.apps.chasemaze.rules import Mode, begin, step
from muimine.content import paths
from muimine.errors import Problem
from muimine.textui.events import DIRECTIONS
from support.mazes import map_text, route

SHIPPED = paths.entries(paths.shipped("scripts/maps"))


@pytest.fixture
def config(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / ".config" / "chasemaze"
    folder.mkdir(parents=True)
    return folder


def is_winnable_in_hard_mode(maze):
    attempt = begin(maze, Mode(hard=True))
    for key in route(maze):
        attempt = step(attempt, *DIRECTIONS[key])
    return attempt.won


def test_marks_place_the_player_and_the_target_and_all_else_is_wall():
    maze = parse_maze(map_text("x@ *.\t", notes="@ and * in a note\n"))
    assert (maze.start, maze.target, maze.floor) == ((1, 0), (3, 0), {(1, 0), (2, 0), (3, 0)})


@pytest.mark.parametrize(
    ("corner", "start", "target"),
    [
        (["  #    "], (3, 0), (6, 0)),
        ([" @  #     "], (1, 0), (3, 0)),
        ([" *  #     "], (3, 0), (1, 0)),
        (["@#  "], (0, 0), (2, 0)),
    ],
)
def test_what_is_missing_is_placed_far_off_and_in_reach_if_it_can_be(corner, start, target):
    maze = parse_maze(map_text(*corner))
    assert (maze.start, maze.target) == (start, target)


def test_the_blank_map_runs_from_corner_to_corner():
    maze = blank_maze()
    assert (maze.start, maze.target, len(maze.floor)) == ((0, 0), (79, 22), 80 * 23)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (map_text("@*", "#" * 81), "line 2: The line is too long"),
        (map_text("@*")[:-2], "line 23: The line is too short"),
        (map_text("@*")[81:], "needs 23 lines, not 22"),
        ("", "needs 23 lines, not 0"),
        (map_text(), "no room for the player"),
        (map_text("*"), "no room for the player"),
        (map_text("@"), "no room for the target"),
        (map_text("@*", "", "@"), "line 3: A map may have only one @"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_map_is_refused_with_its_cause(text, complaint):
    with pytest.raises(Problem, match=complaint):
        parse_maze(text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_map_is_read_as_people_save_it(tmp_path, encoding):
    text = map_text("@ *é")
    (tmp_path / "map").write_bytes(text.rstrip().replace("\n", "\r\n").encode(encoding))
    assert read_map(tmp_path / "map") == parse_maze(text)


def test_the_current_directory_comes_first_then_the_users_maps_then_ours(config, tmp_path):
    assert find_map("MAZE_ONE") in SHIPPED
    (config / "maze_one").touch()
    assert find_map("maze_one") == config / "maze_one"
    (tmp_path / "maze_one").touch()
    assert find_map("maze_one").resolve() == tmp_path / "maze_one"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' names ignore letter case")
def test_a_name_in_its_own_letter_case_comes_first(config):
    (config / "Maze_One").touch()
    assert find_map("maze_one") in SHIPPED


def test_a_folder_does_not_hide_a_map(config, tmp_path):
    (tmp_path / "maze_one").mkdir()
    assert find_map("maze_one") in SHIPPED
    with pytest.raises(Problem, match="no map called nowhere"):
        find_map("nowhere")


def test_the_list_describes_each_map_once(config):
    (config / "hello").write_text(map_text("DESC: a wall", notes="by me\nSee DESC: impossible \n"))
    (config / "maze_one").write_text(map_text())
    (config / "folder").mkdir()
    listed = [(path.name, line) for path, line in described_maps()]
    assert {("hello", "hello: impossible"), ("maze_one", "maze_one")} < set(listed)
    assert [name for name, _ in listed] == sorted(["hello", *(path.name for path in SHIPPED)])


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_every_shipped_map_can_be_won(path):
    assert is_winnable_in_hard_mode(read_map(path))


@pytest.mark.parametrize("seed", range(8))
def test_a_generated_map_is_connected_and_its_route_is_long(seed):
    maze = parse_maze(generate_map(seed))
    assert distances(maze.floor, maze.start).keys() == maze.floor
    assert len(route(maze)) > 80
    assert generate_map(seed) == generate_map(seed) != generate_map(seed + 1)
