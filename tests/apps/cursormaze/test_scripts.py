import re
from pathlib import Path

import pytest

from muimine.apps.cursormaze.course_format import read_course
from muimine.apps.cursormaze.route import Search
from muimine.apps.cursormaze.scripts import find_course, load_courses
from muimine.errors import Problem
from support.courses import script


def read(folder, text):
    (folder / "mine.lua").write_text(text)
    return read_course(folder / "mine.lua")


def own(home, name, text):
    folder = home / "scripts" / "courses"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)


def test_the_prison_has_what_the_original_had():
    prison = find_course("prison")
    assert len(prison.starts) == 5
    fast = max(spinner.speed for spinner in prison.spinners)
    assert sorted(spinner.speed for spinner in prison.spinners) == [-fast, -fast / 2, fast]
    assert len({beam.tower.radius for beam in prison.beams}) == 3
    assert len({beam.speed for beam in prison.beams if beam.speed > 0}) == 3
    assert sorted(slider.dx > 0 for slider in prison.sliders) == [False, True]


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"exit": None}, "exit must be a table of named values"),
        ({"starts": "{}"}, "starts must be a list of 1 to 9 tables"),
        ({"starts": "{ { 50, 150 } }"}, "starts[1] must be a table of named values"),
        ({"starts": "{ { x = 50, y = 301 } }"}, "starts[1].y must be a number from 0 to 300"),
        ({"starts": "{ { x = 50, y = 50 }, { x = 10, y = 50 } }"}, "Start point 2 overlaps a wall"),
        ({"towers": "{ { x = 1, y = 1, speed = 5 } }"}, "towers[1].reach must be a number"),
        ({"trap": "{ x = true, y = 1 }"}, "trap.x must be a number"),
        ({"trap": "{ x = 1, y = 1, z = 1 }"}, "trap.z is not known. The choices are: x, y."),
        ({"wals": "{}"}, "wals is not known"),
        ({"name": "7"}, "The name must be a text"),
        (
            {"sliders": "{ { x = 0, y = 9, width = 9, height = 9 } }"},
            "sliders[1] must start inside",
        ),
        (
            {"spinners": "{ { x = 1, y = 1, length = 20, speed = 5, always = 1 } }"},
            "spinners[1].always must be true or false",
        ),
        ({"walls": "nothing()"}, "line 5: Lua reports"),
    ],
)
def test_a_bad_script_is_refused_with_its_file_and_the_cause(tmp_path, values, complaint):
    with pytest.raises(Problem, match=r"mine\.lua.*" + re.escape(complaint)):
        read(tmp_path, script(**values))


def test_a_script_must_return_a_table(tmp_path):
    with pytest.raises(Problem, match="describes a course"):
        read(tmp_path, "local forgotten = {}")


def test_best_times_belong_to_a_layout_and_survive_a_comment(tmp_path):
    key = read(tmp_path, script()).key
    assert read(tmp_path, "-- Tidied.\n" + script()).key == key
    assert read(tmp_path, script(trap="{ x = 90, y = 90 }")).key != key


def test_a_course_is_found_by_its_file_or_its_name_in_any_case(home):
    own(home, "Yard.LUA", script(name=None))
    assert find_course("EASY") == find_course("open day")
    assert find_course("yard").name == "Yard"
    with pytest.raises(Problem, match="The courses are: easy, prison, cruel, Yard"):
        find_course("nowhere")
    with pytest.raises(Problem, match="no such file"):
        find_course("nowhere.lua")


def test_the_users_course_replaces_ours_unless_it_is_broken(home):
    own(home, "easy.lua", script())
    own(home, "prison.lua", "return {")
    courses, problems = load_courses()
    assert [course.name for course in courses] == ["Mine", "Prison", "Solitary"]
    assert [Path(problem.file).name for problem in problems] == ["prison.lua"]


def test_the_course_in_the_manual_can_be_won(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "cursor-maze.md").read_text(encoding="utf-8")
    course = read(tmp_path, re.search(r"```lua\n(.*?)```", manual, re.DOTALL)[1])
    routes = Search(course).routes(course.starts[0])
    assert routes[False]
    assert routes[True]
