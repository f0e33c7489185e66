"""Every window and menu, each in a state worth looking at.

`catalog preview` pictures these, and the tests hold them to their pictures and check that they fit.
A scene begins with a new game, and yields a name whenever the screen is ready for a picture.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeAlias

from muimine import i18n, progress
from muimine.apps.cursormaze.scenes import Victory
from muimine.apps.cursormaze.window import MazeWindow
from muimine.apps.mines.replay.window import ReplayWindow
from muimine.apps.mines.review.window import show_review
from muimine.apps.preview.session import PreviewSession
from muimine.apps.translator.window import TranslatorWindow
from muimine.background import Task
from muimine.content.translations.own_catalog import OwnCatalog
from muimine.mines.grid import Cell
from muimine.mui.core.events import Key, Mod, Motion, Press
from muimine.mui.gadgets.cycle import Cycle
from muimine.mui.gadgets.register import Tabs
from muimine.mui.geometry import Point
from muimine.mui.menus.strip import MenuStrip
from muimine.workbench.file_requester import FileRequester
from muimine.workbench.guru import show_guru
from muimine.workbench.progress_window import ProgressWindow

Names: TypeAlias = Iterator[str]

SCENES: dict[str, Callable[[PreviewSession], Names]] = {}
_CORNER = Cell(0, 0)
_POSITION = "mines 10\n" + "########\n" * 4 + "11211###\n....1###\n....1###\n....1###"


def _scene(scene: Callable[[PreviewSession], Names]) -> Callable[[PreviewSession], Names]:
    def settled(session: PreviewSession) -> Names:
        for name in scene(session):
            session.wait(0)  # For windows to bring themselves up to date, and the screen to grow.
            yield name

    SCENES[scene.__name__] = settled
    return scene


@_scene
def game(session: PreviewSession) -> Names:
    session.send(Motion(session.apps.mines.game.face.rect.centre))
    session.wait(2000)
    yield "bubble_help"
    session.open_cell(_CORNER)
    session.wait(7000)
    session.key("h", "o")
    yield "game"
    session.key("p")
    yield "paused"


@_scene
def menus(session: PreviewSession) -> Names:
    yield from _each_menu(session, "menu")
    session.pick("Shell")
    session.key("f10")
    yield "menu_shell"


@_scene
def loss(session: PreviewSession) -> Names:
    session.workbench.preferences.use(animation=True)
    session.open_cell(_CORNER)
    session.wait(2000)
    field = session.table.match.game.field
    session.open_cell(list(field.grid.cells(field.mines))[-1])
    session.wait(600)
    yield "loss"
    session.wait(5000)
    show_review(session.apps.mines, session.table, session.table.match.record)
    yield "review"


@_scene
def study(session: PreviewSession) -> Names:
    session.screen.clipboard.write(_POSITION)
    session.key("v", mods=Mod.AMIGA)
    yield "study"
    session.key("h", ".", ".")
    yield "study_proof"


@_scene
def replay(session: PreviewSession) -> Names:
    session.workbench.preferences.use(animation=True)
    _win(session, 3000)
    session.wait(1000)
    yield "win"
    session.apps.mines.opener.last_replay()
    session.wait(1500)
    session.key("space")
    window = ReplayWindow.find(session.screen)
    while window and window.summary.text == "…":
        session.wait(0)
    yield "replay"
    session.press("_Save...")
    _show_files(session, "win.rawvf")
    yield "save_replay"


@_scene
def scores(session: PreviewSession) -> Names:
    session.open_cell(_CORNER)
    session.table.match.record.aids &= ~session.table.match.record.aids  # A seed is an aid.
    _win(session, 12_340)
    session.type("Ada")
    yield "name_prompt"
    session.key("return")
    session.apps.mines.opener.best_times()
    yield "best_times"
    session.press("Reset _All")
    yield "requester"
    session.key("escape", "escape")
    session.apps.mines.opener.statistics()
    yield from _each_page(session, "statistics")


@_scene
def figures(session: PreviewSession) -> Names:
    session.workbench.preferences.use(figures=True)
    session.wait(0)  # The panel moves the field.
    session.open_cell(_CORNER)
    session.wait(2000)
    yield "figures"
    _win(session, 3000)
    session.apps.mines.opener.statistics()
    session.press("Reset _Level")
    yield "reset_history"


@_scene
def setting_up(session: PreviewSession) -> Names:
    opener = session.apps.mines.opener
    shows = opener.controls, opener.key_editor, opener.custom_size, opener.program_info
    for show in *shows, opener.imagery:
        show()
        yield show.__name__
        session.window.close()
    session.pick("About MUI...")
    yield "about_mui"
    session.window.close()
    opener.level_editor()
    yield "level_editor"
    session.press("_Presets...")
    yield "presets"


@_scene
def preferences(session: PreviewSession) -> Names:
    session.apps.prefs.open()
    yield from _each_page(session, "preferences")
    cycle = next(one for one in session.window.root.family() if isinstance(one, Cycle))
    session.window.set_focus(cycle)
    session.key("space")
    yield "pop_up_list"


@_scene
def lessons(session: PreviewSession) -> Names:
    session.apps.lessons.random.seed(1)
    session.apps.lessons.open()
    session.wait(0)
    assert session.apps.lessons.window
    yield "first_lesson"
    session.click(session.apps.lessons.window.contents.lessons.row_rect(9).centre)
    session.key("h", ".", ".")
    yield "lessons"
    tabs = next(one for one in session.window.root.family() if isinstance(one, Tabs))
    session.click(tabs.mirrored(tabs.rect.trimmed(left=tabs.rect.width - 20)).centre)
    yield "drills"


@_scene
def cursor_maze(session: PreviewSession) -> Names:
    session.apps.cursormaze.open()
    yield "cursor_maze"
    session.key("return")
    session.wait(50)
    yield "cursor_maze_course"
    session.send(Key("up"))
    session.wait(600)
    yield "cursor_maze_lost"
    window = session.window
    assert isinstance(window, MazeWindow)
    window.game.scene = Victory(window.stage.now, 0, 21.4, True, window.game.next_course)
    window.stage.interrupt()
    session.wait(50)
    yield "cursor_maze_won"


@_scene
def shell(session: PreviewSession) -> Names:
    session.apps.shell.open()
    session.type("help\nlevels\ndir\nchasemaze -f m")
    session.key("tab", "tab")
    yield "shell"
    session.window.close()
    session.apps.shell.run("term --level Intermediate --seed 3")
    session.type("lllljjjjgHo")
    yield "shell_term"
    for key, name in ("?", "keys"), ("L", "levels"), ("O", "options"):
        session.type(key)
        yield f"shell_term_{name}"
        session.key("escape")
    session.window.close()
    session.apps.chasemaze.open()
    session.type("kkkm")
    yield "shell_chasemaze"


@_scene
def workbench(session: PreviewSession) -> Names:
    for item, name, file in ("Open...", "open_requester", "ex"), ("Back Up...", "backup", "a.zip"):
        session.pick(item)
        _show_files(session, file)
        yield name
        session.window.close()
    session.apps.mines.game.close()
    session.send(Press(Point(200, 300)), Motion(Point(60, 130)))
    yield "icons"


@_scene
def gauge(session: PreviewSession) -> Names:
    def work() -> None:
        progress.report(2, 5)
        reported.set()
        while True:
            progress.check()
            time.sleep(0.001)

    reported = threading.Event()
    task = Task(work)
    reported.wait()
    ProgressWindow(session.screen, "huge.zip", task, bool).open()
    yield "gauge"


@_scene
def translator(session: PreviewSession) -> Names:
    catalog = OwnCatalog(Path("new.po"), i18n.language())
    values = {"level": i18n.tr_name("Beginner")}
    TranslatorWindow(session.workbench, catalog, {(None, "MUI Mine - {level}"): values}).open()
    yield "translator"


@_scene
def guru(session: PreviewSession) -> Names:
    show_guru(session.screen, RuntimeError(), lambda _: None)
    yield "guru"


def _win(session: PreviewSession, ms: int) -> None:
    session.open_cell(_CORNER)
    session.wait(ms)
    field = session.table.match.game.field
    for cell in field.grid.cells(field.safe):
        if not session.table.match.game.is_open(cell):
            session.open_cell(cell)


def _each_menu(session: PreviewSession, name: str) -> Names:
    session.key("f10")
    strip = session.screen.popup
    assert isinstance(strip, MenuStrip)
    for index, menu in enumerate(strip.menus):
        strip.drop(index)
        yield f"{name}_{index + 1}"
        parents = (at for at, item in enumerate(menu.items) if item.items and item.enabled)
        for number, at in enumerate(parents, 1):
            strip.drop(index)
            strip.panels[0].reveal(at)
            session.send(Motion(strip.panels[0].rows[at].centre))
            yield f"{name}_{index + 1}_{number}"
    session.key("escape")


def _each_page(session: PreviewSession, name: str) -> Names:
    yield name
    tabs = next((one for one in session.window.root.family() if isinstance(one, Tabs)), None)
    if tabs:
        for page in *range(1, len(tabs.titles)), 0:
            tabs.choose(page)
            session.wait(0)
            if page:
                yield f"{name}_{page + 1}"


def _show_files(session: PreviewSession, file: str) -> None:
    """In a drawer whose name does not give away the computer's."""
    for name in "Replays/a", "Skins/a", "expert-58s.evf", "Workbench13.lha", "deutsch.catalog":
        (path := Path("Work", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(bytes(1001 * len(name)))
    window = session.window
    assert isinstance(window, FileRequester)
    window.drawer.activate()
    session.type("Work\n")
    window.drawer.set_text("Work:")
    window.file.set_text(file)
