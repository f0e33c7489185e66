import pytest

from muimine.content.levels import find_level, load_levels, presets, read_levels, save_levels
from muimine.mines.level import EXPERT, Level, Size

SMALL = Level("Small", Size(5, 4, 3))
ENTRY = '{ name = "Small", width = 5, height = 4, mines = 3 }'


def test_saved_levels_come_back_whatever_their_names_hold():
    levels = [Level('Zoë\xa0"]] \\ --', Size(9, 9, 9)), SMALL]
    assert save_levels(levels) is None
    assert load_levels() == (levels, None)
    assert save_levels([SMALL]) is None


def test_a_hand_written_script_is_kept_when_replaced(home):
    (home / "levels.lua").write_text("return oops(")
    assert save_levels([SMALL]).read_text() == "return oops("


def test_a_script_pasted_from_a_web_page_is_read(home):
    (home / "levels.lua").write_bytes(f"return {{ {ENTRY} }}".replace(" ", "\xa0").encode())
    assert load_levels() == ([SMALL], None)


def test_a_script_may_name_its_interpreter(home):
    (home / "levels.lua").write_text(f"#!/usr/bin/env lua\nreturn {{ {ENTRY} }}")
    assert load_levels() == ([SMALL], None)


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ("{" * 300, "overflow"),
        ("", "at least one level"),
        (f"{ENTRY}, {ENTRY}", "same name"),
        (ENTRY.replace("5", "5.5"), "whole number for width"),
        (ENTRY.replace("3", "20"), "from 1 to 19"),
        (ENTRY.replace("Small", " "), "has no name"),
        (ENTRY.replace('"', "\u201c"), "near '\u201c'"),
    ],
)
def test_a_bad_script_gives_the_classic_levels_and_the_cause(home, entries, cause):
    (home / "levels.lua").write_bytes(f"return {{ {entries} }}".encode())
    levels, problem = load_levels()
    assert find_level(" eXpert", levels).size == EXPERT
    assert problem.file == home / "levels.lua"
    assert cause in problem.cause
    assert "traceback" not in problem.cause


def test_a_preset_of_the_users_replaces_ours(home):
    (home / "scripts/levels").mkdir(parents=True)
    (home / "scripts/levels/Classic.LUA").write_text(f"return {{ {ENTRY} }}")
    classic, *others = map(read_levels, presets())
    assert classic == [SMALL]
    assert len(others) == 2
