import pytest

from muimine.content.levels import load_levels
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, Level, Size
from muimine.play.request import Request
from support.desk import Desk

CLASSIC = ["Beginner", "Intermediate", "Expert"]


@pytest.fixture
def desk():
    with Desk() as desk:
        desk.key("ctrl+l")
        yield desk
        desk.assert_nothing_stale()


def listed(desk):
    return [row[0] for row in desk.window.list.rows]


def stored():
    return [level.name for level in load_levels()[0]]


def add(desk, *texts):
    desk.click("Add")
    for text in texts:
        desk.type(text)
        desk.key("return")


def test_a_new_level_dragged_to_the_top_leads_the_menu_and_the_script(desk):
    name = 'Ω "a" \\ ]] _x {y}'
    add(desk, name, "9", "7", "5")
    desk.drag(desk.window.list.row_rect(3), desk.window.list.row_rect(0).origin)
    desk.click("Ok")
    assert load_levels()[0][0] == Level(name, Size(9, 7, 5))
    desk.key("ctrl+1")
    assert desk.screen.title == f"MUI Mine - {name}"
    desk.key("ctrl+b")
    assert desk.window.cycle.entries == [name, *CLASSIC]


def test_alt_and_arrows_order_the_list(desk):
    desk.key("alt+down", "alt+down", "alt+down", "o")
    assert stored() == ["Intermediate", "Expert", "Beginner"]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (("", "5", "5", "3"), "Level 4 has no name."),
        (("expert", "5", "5", "3"), "expert: Another level has the same name."),
        (("Twin", "8", "8", "10"), "Twin: It has the same width, height and mines as Beginner."),
        (("Thin", "0", "5", "3"), "Thin: The width and the height must each be from 1 to 1000."),
        (("Vast", "5", "1001", "3"), "Vast: The width and the height must each be from 1 to 1000."),
        (("Full", "5", "5", "25"), "Full: The number of mines must be from 1 to 24."),
        (("None", "5", "5", ""), "None: The number of mines must be from 1 to 24."),
    ],
)
def test_a_refusal_names_the_level_and_the_cause(desk, home, texts, message):
    add(desk, *texts)
    desk.key("home", "o")
    assert desk.window.message == message
    desk.key("return")
    assert desk.window.list.active == 3
    assert not (home / "levels.lua").exists()


def test_undo_this_goes_back_to_the_selection_and_undo_all_to_the_opening(desk):
    desk.key("n")
    desk.type("One")
    desk.click(desk.window.list.row_rect(1))
    desk.click(desk.window.list.row_rect(0))
    desk.key("n")
    desk.type("Two")
    desk.click("Undo This")
    assert listed(desk) == ["One", *CLASSIC[1:]]
    desk.click("Undo All")
    assert listed(desk) == CLASSIC


def test_cancel_forgets(desk):
    desk.key("d", "y", "escape")
    assert [level.name for level in desk.table.levels] == stored() == CLASSIC


def test_one_level_must_remain_and_the_game_follows(desk):
    desk.key("d", "y", "d", "n", "d", "y", "d")
    assert desk.window.message == "One level must remain."
    desk.key("escape", "o")
    assert (stored(), desk.screen.title) == (["Expert"], "MUI Mine - Expert")


def test_presets_add_and_restore(desk, home):
    (home / "scripts/levels").mkdir(parents=True)
    (home / "scripts/levels/own.lua").write_text("return {{name='Own',width=3,height=3,mines=1}}")
    desk.key("w")
    desk.type("12")
    desk.click("Presets...")
    assert [row[0] for row in desk.window.sets.rows] == ["Classic", "Ladder", "Own", "Shell"]
    desk.key("a", "p", "down", "down", "a", "o")
    assert load_levels()[0][0].size == BEGINNER
    assert stored() == [*CLASSIC, "Own"]
    desk.key("ctrl+l", "p", "end", "r", "o")
    assert stored() == ["Small", "Medium", "Large", "Extra"]


def test_a_script_written_by_hand_is_kept_but_ours_is_not(home):
    script = "--\nreturn {{name='A',width=3,height=3,mines=1},{name='B',width=4,height=3,mines=1}}"
    (home / "levels.lua").write_text(script)
    with Desk() as desk:
        desk.key("ctrl+l", "alt+down", "o")
        assert "levels.backup.lua" in desk.window.message
        desk.key("return", "ctrl+l", "alt+up", "o")
    assert [path.read_text() for path in home.glob("*backup*")] == [script]


def test_levels_saved_meanwhile_by_another_copy_are_kept(desk, home):
    with Desk() as other:
        other.key("ctrl+l")
        add(other, "Theirs", "5", "5", "5")
        other.key("o")
    desk.key("alt+down", "o")
    assert "Theirs" in (home / "levels.backup.lua").read_text()


def test_default_names_are_shown_translated_and_stored_untranslated(home):
    (home / "locale").mkdir()
    (home / "locale/de.po").write_text('msgctxt "name"\nmsgid "Beginner"\nmsgstr "Neuling"\n')
    with Desk() as desk:
        desk.workbench.preferences.change(language="de")
        desk.key("ctrl+l", "alt+down")
        assert listed(desk)[1] == "Neuling"
        desk.key("return")
    assert stored() == ["Intermediate", "Beginner", "Expert"]


def test_a_long_list_of_levels_goes_on_in_a_submenu(home):
    (home / "levels.lua").write_text(
        "local t = {} for n=1,50 do t[n] = {name='L'..n, width=9, height=9, mines=n} end return t"
    )
    with Desk() as desk:
        desk.menu("Level", "More", "More", "L50")
        assert desk.table.match.record.size == (9, 9, 50)


def test_undo_this_still_works_after_a_refusal(desk):
    desk.key("m")
    desk.type("99")
    desk.click("Ok")
    desk.key("return")
    desk.click("Undo This")
    assert list(desk.window.list.rows[0])[-1] == "10"


def test_the_game_after_one_under_way_follows_every_edit_of_its_level():
    with Desk(request=Request(seed=1)) as desk:
        desk.click(Cell(0, 0))
        for mines in "12", "14":
            desk.key("ctrl+l", "m")
            desk.type(mines)
            desk.click("Ok")
        assert desk.table.match.record.size == BEGINNER
        desk.key("n")
        assert (desk.table.match.record.size.mines, desk.screen.title) == (
            14,
            "MUI Mine - Beginner",
        )
