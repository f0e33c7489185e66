import shutil
from pathlib import Path

import pytest

from muimine.content import paths
from muimine.mines.field import FirstClick
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT
from muimine.mui.core.events import Drop, Mouse
from muimine.mui.gadgets.alert import Alert
from muimine.mui.menus.item import all_items
from muimine.mui.theme.border import Part
from support.desk import Desk
from support.skins import GREEN, RED, png, write

BOARD = "*..*. ..... *.*.*"
CATALOG = 'msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "Custom"\nmsgstr "%s"\n'


def test_level_and_options_are_as_they_were_at_the_next_start():
    with Desk() as desk:
        desk.menu("Level", "Expert")
        desk.menu("Game", "Options", "First Click: Safe")
    with Desk() as desk:
        assert desk.table.match.record.size == EXPERT
        ticked = [item.label for item in all_items(desk.apps.manager.menus()) if item.ticked]
        assert ticked == ["First Click: Safe", "Expert", "No Grade", "Sound"]


@pytest.mark.parametrize(
    ("button", "now", "later"),
    [("Save", "dark", "dark"), ("Use", "dark", "skin"), ("Cancel", "skin", "skin")],
)
def test_settings_show_at_once_and_last_as_the_button_says(button, now, later):
    with Desk(scale=3) as desk:
        plain = desk.screen.theme.pens
        desk.menu("MUI", "MUI Settings...")
        desk.key("down", "down", "down")
        assert desk.screen.theme.pens != plain
        desk.click(button)
        assert (desk.workbench.settings.pens, desk.screen.theme.pens == plain) == (
            now,
            now == "skin",
        )
    with Desk() as desk:
        assert (desk.workbench.settings.pens, desk.screen.chosen_scale) == (later, 0)


def test_scale_language_and_check_marks_take_effect_at_once(home):
    (home / "locale").mkdir()
    (home / "locale/de.po").write_text(CATALOG % "Eigen")
    with Desk(BOARD) as desk:
        desk.click(Cell(1, 0))
        desk.menu("MUI", "MUI Settings...")
        desk.key("b", "a", "right", "right", *["ctrl+pageup"] * 3, "v", *["ctrl+pagedown"] * 3)
        assert (desk.screen.chosen_scale, desk.screen.help.enabled) == (2, False)
        assert not desk.workbench.settings.pause_on_leaving
        languages = desk.window.controls["language"]
        languages.choose(languages.entries.index("Deutsch"))
        assert desk.screen.title.endswith("Eigen")
        desk.key("escape")
        assert desk.screen.title == "MUI Mine - Custom"
        desk.assert_nothing_stale()


def test_a_bad_skin_is_named_and_play_goes_on(tmp_path):
    (tmp_path / "skin.lua").write_text("\nwhile true do end")
    with Desk(BOARD, skin=str(tmp_path / "skin.lua")) as desk:
        assert desk.warnings == [desk.window.message]
        assert "skin.lua, line 2: The script ran for too long" in desk.window.message
        desk.key("return")
        desk.click(Cell(1, 0))
        assert desk.board() == "#1### ##### #####"


def test_f5_reads_skins_levels_and_catalogs_again_and_keeps_the_game(home):
    with Desk(BOARD, language="de") as desk:
        desk.click(Cell(1, 0))
        shutil.copy(paths.shipped("skins/deluxe/field.png"), home / "def_MineFieldImage")
        (home / "locale").mkdir()
        (home / "locale/de.po").write_text(CATALOG % "Neu")
        (home / "levels.lua").write_text("return {{name='One',width=4,height=4,mines=2}}")
        desk.key("f5")
        assert desk.screen.title.endswith("Neu")
        assert (desk.game.field.drawn_tile, desk.board()) == ((32, 32), "#1### ##### #####")
        assert [level.name for level in desk.table.levels] == ["One"]


def test_dropped_files_are_played_or_installed(tmp_path):
    (board := tmp_path / "board.txt").write_text("*..\n...\n")
    (catalog := tmp_path / "mine.po").write_text(CATALOG % "Abgelegt")
    skin = shutil.copytree(paths.shipped("skins/deluxe"), tmp_path / "big")
    with Desk() as desk:
        desk.send(Drop((board, skin, catalog)))
        assert (desk.board(), desk.game.field.drawn_tile) == ("### ###", (32, 32))
        assert desk.screen.title.endswith("Abgelegt")
        desk.send(Drop((tmp_path / "absent.zip",)))
        assert "absent.zip" in desk.window.message


def test_undo_redo_retry_and_codes_from_the_menus():
    with Desk(BOARD) as desk:
        desk.click(Cell(1, 0))
        desk.click(Cell(0, 0))
        desk.key("ctrl+z")
        assert desk.board() == "#1### ##### #####"
        desk.key("ctrl+y")
        assert desk.table.match.game.lost
        desk.key("ctrl+c", "ctrl+r")
        assert desk.board() == "##### ##### #####"
        desk.key("e", "ctrl+v")
        assert desk.board() == "#1### ##### #####"
        desk.screen.clipboard.write("no code")
        desk.key("ctrl+v")
        assert "code" in desk.window.message


def test_a_game_left_comes_back_paused_with_its_clock():
    with Desk(BOARD) as desk:
        desk.click(Cell(1, 0))
        desk.wait(7300)
    with Desk() as desk:
        assert (desk.table.match.paused, desk.game.seconds.text) == (True, "  7")
        desk.click(Cell(0, 0))
        assert desk.board() == "#1### ##### #####"


def test_a_hint_rings_its_cell_and_proof_and_says_why():
    with Desk("*..* .... .... ....", first_click=FirstClick.ANY) as desk:
        desk.click(Cell(0, 3))
        desk.key("h")
        assert "~" in desk.board()
        assert desk.screen.note_text == desk.table.assistant.shown.text
        desk.key("o")
        assert desk.board().startswith("~~~~")
        desk.assert_nothing_stale()


def test_the_ghost_plays_when_the_player_is_idle_and_leaves_at_any_input():
    with Desk() as desk:
        desk.menu("Game", "Assistance", "Ghost")
        pointer = desk.screen.pointer
        desk.wait(900)
        assert desk.table.ghost.place is None
        desk.wait(1100)
        assert desk.table.match.game.opened
        assert (desk.table.ghost.place is not None, desk.screen.pointer) == (True, pointer)
        desk.assert_nothing_stale()
        desk.move((5, 300))
        assert desk.table.ghost.place is None
        desk.assert_nothing_stale()


def test_an_unforeseen_failure_saves_the_game_logs_and_meditates(home, monkeypatch):
    with Desk(BOARD, strict=False) as desk:
        desk.click(Cell(1, 0))
        monkeypatch.setattr(desk.table.assistant, "hint", lambda: 1 / 0)
        desk.key("h")
        assert isinstance(desk.screen.popup, Alert)
        assert "crash.log" in "".join(desk.screen.popup.lines)
        assert "ZeroDivisionError" in (home / "crash.log").read_text()
        assert desk.store.suspended.latest()
        desk.click((300, 300))
        desk.assert_nothing_stale()
        desk.key("p", "h")
        desk.click((300, 300), Mouse.RIGHT)
        assert desk.screen.finished


def test_f1_lists_the_controls_and_the_credits_name_both_authors():
    with Desk() as desk:
        desk.key("f1")
        assert "Full screen" in desk.texts()
        desk.menu("MUI", "About MUI...")
        assert all(name in " ".join(desk.texts()) for name in ("Stefan Stuntz", "Geoffrey Whaite"))


@pytest.mark.parametrize(
    ("strip", "parts"), [("field", ["field"]), ("face", ["face"]), ("digits", ["mines", "time"])]
)
def test_a_dropped_strip_changes_only_its_own_part(tmp_path, strip, parts):
    write(tmp_path, {f"{strip}.png": png(strip)})
    with Desk(skin="deluxe") as desk:
        before = desk.workbench.looks.imagery._asdict()
        desk.send(Drop((tmp_path / f"{strip}.png",)))
        after = desk.workbench.looks.imagery._asdict()
        assert [part for part in before if before[part] != after[part]] == parts


def test_a_dropped_pack_says_where_the_one_that_it_replaced_went(tmp_path):
    with Desk() as desk:
        for colour in RED, GREEN:
            desk.send(Drop((write(tmp_path / "pack", {"face.png": png("face", colour)}),)))
        kept = Path(desk.window.message.removeprefix("What was there before is kept as "))
        assert (kept / "face.png").read_bytes() == png("face", RED)


def test_the_scale_changes_when_its_knob_is_let_go():
    with Desk() as desk:
        desk.menu("MUI", "MUI Settings...")
        desk.press(desk.window.controls["scale"].knob)
        desk.move((630, 200))
        assert desk.screen.chosen_scale == 0
        desk.release()
        assert desk.screen.chosen_scale == 6


def test_a_requester_cannot_be_put_behind_one_that_waits_for_it():
    with Desk() as desk:
        for message in "First", "Second":
            desk.workbench.notices.tell(message)
        desk.click(desk.window.border.parts()[Part.DEPTH])
        assert desk.window is desk.screen.windows[-1] and desk.window.message == "Second"
        desk.click("Continue")
        assert desk.window.message == "First"
