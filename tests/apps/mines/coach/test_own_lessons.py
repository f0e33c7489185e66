"""Lessons that users write."""

import json

import pytest

from muimine.apps.mines.coach.lesson_format import read_lesson
from muimine.apps.mines.coach.library import MAX_LESSONS, load_lessons
from muimine.cli.main import main
from muimine.content.user_files import user_files
from muimine.errors import Problem
from support.catalogs import put
from support.docs import ROOT, blocks
from support.lessons import Pupil

[EXAMPLE] = blocks(ROOT / "docs/lessons.md", "lua")
SCRIPT = """return { -- A { in a comment.
  name = "Mine }",
  exercises = {
    { field = "1*1#" },
    {
      text = "Go on.",
      goal = "clear",
      rings = { { x = 0, y = 1 } },
      field = [[
        *##*

        1111
      ]],
    },
  },
}"""


def test_the_example_in_the_manual_is_listed_and_played(home):
    put(home / "lessons/ends.lua", EXAMPLE)
    with Pupil() as pupil:
        pupil.choose("Both ends")
        for _ in range(2):
            pupil.solve()
            pupil.key("n")
        assert pupil.score("Both ends") == "2/2"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"Go on.",', '"Go on."', 7, "Lua reports"),
        ('"Mine }"', '("x"):rep(41)', 2, "name must be a text of at most 40"),
        ('"Go on."', "5", 6, "exercises[2].text must be a text of at most 300"),
        ('"clear"', '"win"', 7, "must be one of: clear, flag, chord, safest"),
        ("goal =", "gaol =", 7, "exercises[2].gaol is not known"),
        ("y = 1", "y = 2", 8, "exercises[2].rings[1].y must be a number from 0 to 1"),
        ("1111", "1121", 12, "The 2 in this row should be 1."),
        ("1111", "111", 12, "This row is 3 wide, but the first is 4."),
        ("*##*", "*#?*", 10, "not ?"),
        ('"1*1#"', '"1#1*"', 4, "The 1 in this row should be 0."),
        ('{ field = "1*1#" }', '{ text = "x" }', 4, "exercises[1].field must be a text"),
        ("1*1#", "1*1#" + "." * 13, 4, "up to 16 x 12 cells"),
        ("1*1#", "..##", 4, "The number of mines must be from 1"),
        ("1*1#", "1*1.", 4, "nothing to do"),
        ("1*1#", "*# 11", 4, "cannot be reached"),
        ("1*1#", "F# 11", 4, "a flag that its numbers do not prove"),
        ('"1*1#"', '"1*##", goal = "chord"', 4, "cannot be reached"),
        ('{ field = "1*1#" },', '{ field = "1*1#" },' * 20, 3, "a list of 1 to 20 tables"),
    ],
)
def test_a_fault_is_reported_with_its_file_line_and_cause(tmp_path, old, new, line, cause):
    put(script := tmp_path / "a.lua", SCRIPT.replace(old, new))
    with pytest.raises(Problem) as caught:
        read_lesson(script)
    assert cause in caught.value.cause
    assert (caught.value.file, caught.value.line) == (script, line)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_script_is_read_as_people_save_it(tmp_path, encoding):
    script = tmp_path / "a.lua"
    script.write_bytes(SCRIPT.replace("Mine }", "Café").replace("\n", "\r\n").encode(encoding))
    lesson = read_lesson(script)
    assert (lesson.name, lesson.exercises[1].game.grid.height) == ("Café", 2)


def test_a_bad_lesson_spoils_no_other_and_f5_reads_it_again(home):
    put(home / "lessons/01-Numbers.lua", "while true do end")
    put(home / "lessons/good.lua", SCRIPT)
    with Pupil() as pupil:
        [warning] = pupil.warnings
        assert "01-Numbers.lua, line 1: The script ran for too long" in warning
        pupil.click("Continue")
        assert (pupil.window.title, pupil.score("Mine }")) == ("Numbers - 1/3", "0/2")
        pupil.key("n")
        put(home / "lessons/01-Numbers.lua", SCRIPT.replace("Mine }", "Better"))
        pupil.key("f5")
        assert (pupil.window.title, pupil.lessons.task.text) == ("Better - 2/2", "Go on.")


def test_only_so_many_are_read(home):
    ours = len(load_lessons()[0])
    for number in range(MAX_LESSONS + 1):
        put(home / f"lessons/x{number}.lua", 'return { exercises = { { field = "1*1#" } } }')
    lessons, [problem] = load_lessons()
    assert (len(lessons) - ours, problem.cause) == (200, "Only the first 200 lessons are read.")


def test_their_folder_is_listed_and_backed_up(home, capsys):
    put(home / "lessons/a.lua", SCRIPT)
    assert main(["paths", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["lessons"][0] == str(home / "lessons")
    assert list(user_files(home)) == ["lessons/a.lua"]
