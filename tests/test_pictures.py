"""Every window looks as it does in tests/pictures/.

After a change that is meant, renew them and look at what git says is different:

    MUIMINE_RENEW_PICTURES=1 scripts/test tests/test_pictures.py
"""

import os
import threading
import time
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from muimine import progress
from muimine.background import Task
from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER
from muimine.play.request import Request
from muimine.workbench.progress_window import ProgressWindow
from support.desk import NOON, Desk

FOLDER = Path(__file__).with_name("pictures")
SCENES = {}


def scene(arrange):
    SCENES[arrange.__name__] = arrange
    return arrange


def from_menu(name, *route):
    SCENES[name] = lambda desk: desk.menu(*route)


from_menu("controls", "Game", "Controls...")
from_menu("program_info", "Game", "Program Info...")
from_menu("level_editor", "Game", "Setup Levels...")
from_menu("imagery", "Game", "Setup Imagery...")
from_menu("cursor_maze", "Workbench", "Cursor Maze")
from_menu("about_mui", "MUI", "About MUI...")
from_menu("preferences", "MUI", "MUI Settings...")


@scene
def game(desk):
    desk.click(Cell(0, 0))
    desk.wait(7000)
    desk.key("h", "o")


@scene
def lessons(desk):
    desk.menu("Workbench", "Lessons")
    desk.click(desk.window.contents.lessons.row_rect(9))
    desk.key("h", ".", ".")


@scene
def paused(desk):
    desk.click(Cell(0, 0))
    desk.key("p")


@scene
def menus(desk):
    desk.key("f10", *["down"] * 3, "right")


@scene
def bubble_help(desk):
    desk.move(desk.game.face)
    desk.wait(2000)


@scene
def loss(desk):
    desk.workbench.preferences.use(animation=True)
    desk.click(Cell(0, 0))
    field = desk.table.match.game.field
    desk.click(next(field.grid.cells(field.mines)))
    desk.wait(600)


@scene
def win(desk):
    desk.workbench.preferences.use(animation=True)
    desk.win()
    desk.wait(1000)


@scene
def name_prompt(desk):
    desk.click(Cell(0, 0))
    desk.table.match.record.aids &= ~desk.table.match.record.aids
    desk.win(12_340)
    desk.type("Ada")


@scene
def best_times(desk):
    name_prompt(desk)
    desk.key("return")


@scene
def requester(desk):
    best_times(desk)
    desk.click("Reset All")


@scene
def statistics(desk):
    best_times(desk)
    desk.key("escape")
    desk.menu("Game", "Statistics...")


@scene
def replay(desk):
    desk.win(3000)
    desk.menu("Game", "Board", "Watch Replay")
    desk.wait(1500)
    desk.key("space")
    while desk.window.summary.text == "…":
        desk.wait(0)


def in_a_drawer(desk):
    for name in "Replays/a", "Skins/a", "expert-58s.evf", "Workbench13.lha", "deutsch.catalog":
        (file := Path("Work", name)).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(bytes(1001 * len(name)))
    desk.window.drawer.activate()
    desk.type("Work")
    desk.key("return")
    desk.window.drawer.set_text("Work:")


@scene
def open_requester(desk):
    desk.menu("Workbench", "Open...")
    in_a_drawer(desk)
    desk.type("ex")


@scene
def save_replay(desk):
    replay(desk)
    desk.click("Save...")
    in_a_drawer(desk)
    desk.window.file.set_text("win.rawvf")


@scene
def backup(desk):
    desk.menu("Workbench", "Back Up...")
    in_a_drawer(desk)
    desk.window.file.set_text("MUIMine.zip")


@scene
def icons(desk):
    desk.game.close()
    desk.drag(desk.screen.backdrop.rects()["shell"], (300, 200))
    desk.press((200, 300))
    desk.move((60, 130))


@scene
def preferences_look(desk):
    desk.apps.prefs.open()
    desk.key("ctrl+pagedown")


@scene
def preferences_game(desk):
    desk.apps.prefs.open()
    desk.key("ctrl+pageup", "ctrl+pageup")


@scene
def shell(desk):
    desk.menu("Workbench", "Shell")
    desk.command("help", "levels", "dir")
    desk.type("chasemaze -f m")
    desk.key("tab", "tab")


@scene
def shell_term(desk):
    desk.menu("Workbench", "Shell")
    desk.command("term --level Intermediate --seed 3")
    desk.type("lllljjjjgHo")


@scene
def shell_chasemaze(desk):
    desk.menu("Workbench", "chasemaze")
    desk.type("kkkm")


@scene
def presets(desk):
    desk.menu("Game", "Setup Levels...")
    desk.click("Presets...")


@scene
def pop_up_list(desk):
    desk.apps.prefs.open()
    desk.key("down", "down", "down", "space")


@scene
def gauge(desk):
    def work():
        progress.report(2, 5)
        reported.set()
        while True:
            progress.check()
            time.sleep(0.001)

    reported = threading.Event()
    task = Task(work)
    reported.wait()
    ProgressWindow(desk.screen, "huge.zip", task, bool).open()


@pytest.mark.parametrize("name", SCENES)
def test_a_window_looks_as_it_did(name, tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: NOON)
    monkeypatch.chdir(tmp_path)
    with Desk(request=Request(size=BEGINNER, seed=1)) as desk:
        SCENES[name](desk)
        desk.wait(0)
        now = desk.picture()
    file = FOLDER / f"{name}.png"
    same = file.exists() and not ImageChops.difference(now, _read(file)).getbbox()
    if not same and os.environ.get("MUIMINE_RENEW_PICTURES"):
        now.save(file, optimize=True)
    elif not same:
        now.save(tmp_path / file.name)
        pytest.fail(f"{file} has become {tmp_path / file.name}")


def _read(file):
    with Image.open(file) as image:
        return image.convert("RGB")
