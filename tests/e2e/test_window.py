"""The real window, under Xvfb."""

import itertools
import json
import os
import signal

import pytest

from muimine.apps.mines.levels.editor import LevelEditor
from muimine.mui.theme.pointer import arrow
from support.desk import Desk
from support.xserver import MUIMINE, XServer, require, until

pytestmark = pytest.mark.display

COVERED = "##### ##### #####"


@pytest.fixture
def server():
    with XServer("1600x1000") as server:
        yield server


@pytest.fixture
def board(tmp_path):
    (path := tmp_path / "board.txt").write_text("*..*.\n.....\n*.*.*\n")
    return path


def start(server, board, **options):
    game = server.game("--board", board, **options)
    game.find_field(5, 3)
    return game


def test_a_level_made_dragged_won_and_named_is_there_after_a_restart(server, home, renderer):
    with Desk() as twin:  # Only to learn where the rows will be.
        editor = LevelEditor.show(twin.mines, twin.table)
        first, fourth = editor.list.row_rect(0).origin, editor.list.row_rect(3).centre
    game = server.game()
    game.do("key ctrl+l a")
    server.xdotool("type", "Tiny\r4\r1\r1\r")
    game.move(*fourth)
    game.do("mousedown 1")
    game.move(first.x + 20, first.y)
    game.do("mouseup 1 key o")
    until((home / "levels.lua").exists)
    game.do("key ctrl+1")
    until(lambda: game.title == "MUI Mine - Tiny")
    game.find_field(4, 1)
    for _ in range(40):  # Some deals are won at the first click, in no time, and some are lost.
        game.do("key n")
        game.shows("####")
        game.click(*game.cell(0, 0))
        until(lambda: game.board() != "####")
        if game.board() == ".1##":
            break
    game.click(*game.cell(3, 0))
    until(lambda: json.loads(server.run(*MUIMINE, "times", "--json")))
    until(lambda: "~" in game.board(), "the prompt")
    server.run("setxkbmap", "fr")
    game.do("key Z o dead_diaeresis e space eacute Return")
    assert game.quit() == ""
    assert server.game().title == "MUI Mine - Tiny"
    assert json.loads(server.run(*MUIMINE, "levels", "--json"))[0]["name"] == "Tiny"
    assert [time["name"] for time in json.loads(server.run(*MUIMINE, "times", "--json"))] == [
        "Zoë é"
    ]


@pytest.mark.parametrize(("layout", "typed"), [("gr", "αβ"), ("ru", "фи"), ("fr", "qb")])
def test_shortcuts_and_typing_work_in_other_layouts(server, home, layout, typed):
    require("setxkbmap")
    server.run("setxkbmap", layout)
    game = server.game()
    # By key code, as a real keyboard sends them. 37 is Ctrl and 12 the key marked 3.
    a_key, q_key = (24, 38) if layout == "fr" else (38, 24)
    game.do("key 37+12")
    until(lambda: game.title == "MUI Mine - Expert")
    game.do(f"key {a_key}")
    until(lambda: game.title == "MUI Mine - Intermediate")
    game.do("key 37+46 57 38 56 64+32")  # Ctrl+L, N for the name, two letters, Alt+O for Ok.
    until((home / "levels.lua").exists)
    assert f'"{typed}"' in (home / "levels.lua").read_text()
    game.do(f"key 37+{q_key}")
    assert game.process.wait(30) == 0


@pytest.mark.parametrize(("dpi", "scale"), [(96, 1), (120, 1), (144, 2), (192, 2)])
def test_at_any_density_the_corners_react_and_the_pointer_lines_up(server, board, dpi, scale):
    server.set_dpi(dpi)
    game = start(server, board, scale=scale)
    x, y = 800 - 320 * scale, 500 - 200 * scale
    assert game.box == (x, y, 1600 - x, 1000 - y)
    right, bottom = game.cell(4, 2)
    left, top = right - 5 * 16 + 1, bottom - 3 * 16 + 1
    game.do(f"mousemove {x + left * scale} {y + top * scale} mousedown 1")
    game.shows("_#### ##### #####")
    game.do(f"mousemove {x + (right + 1) * scale - 1} {y + (bottom + 1) * scale - 1}")
    game.shows("##### ##### ####_")
    game.do(f"mousemove {x + (right + 1) * scale} {y + bottom * scale}")
    game.shows(COVERED)
    assert game.picture().getpixel((right + 2, bottom + 1)) == arrow().getpixel((1, 1))[:3]


def test_opengl_gives_the_same_pixels_as_the_direct_way(server, board, home):
    pictures = []
    for more in {}, {"MUIMINE_RENDERER": "gl"}:
        game = start(server, board, scale=2, env=server.env | more)
        game.do(f"windowmove {game.id} 0 0 windowsize {game.id} 1401 901")
        until(lambda game=game: game.picture().getbbox() == (0, 0, 700, 450))
        game.move(5, 5)
        until(lambda game=game: game.picture().getpixel((6, 6)) == arrow().getpixel((1, 1))[:3])
        picture = server.grab()
        picture.paste("white", (1280, 0, 1401, 30))  # The clock may have gone on a minute.
        pictures.append(picture.tobytes())
        game.move(9, 9)
        assert game.quit() == ""
        (home / "muimine.db").unlink()
    assert pictures[0] == pictures[1]


def test_resizing_full_screen_and_focus_under_a_window_manager(server, board, renderer):
    server.manage_windows()
    game = start(server, board)
    game.do(f"windowsize {game.id} 900 600")
    until(lambda: game.picture().size == (900, 600) and game.board() != COVERED)
    game.find_field(5, 3)
    game.click(*game.cell(1, 0))
    game.shows("#1### ##### #####")
    for size in (1600, 1000), (900, 600):
        game.do("key F11")
        until(lambda size=size: game.picture().getbbox() == (0, 0, *size))
    game.shows("#1### ##### #####")
    game.do(f"windowmove {game.id} 0 300")
    other = server.game("--level", "Expert")
    other.do(f"windowmove {other.id} 950 0 windowactivate {other.id}")
    until(lambda: "1" not in game.board(), "the pause")
    game.do(f"windowactivate {game.id}")
    game.shows("#1### ##### #####")


@pytest.mark.parametrize("end", ["SIGKILL", "SIGTERM", "SIGINT"])
def test_a_killed_game_comes_back_paused(server, board, end):
    game = start(server, board)
    game.click(*game.cell(1, 0))
    game.shows("#1### ##### #####")
    digits = game.picture()
    until(lambda: game.picture() != digits, "a second of play")
    game.process.send_signal(getattr(signal, end))
    assert game.process.wait(30) == (-9 if end == "SIGKILL" else 0)
    again = server.game()
    again.do("key p")
    again.find_field(5, 3)
    again.shows("#1### ##### #####")


def test_text_is_pasted_from_and_copied_to_other_programs(server, home):
    require("xclip")
    game = server.game()
    (home / "name.txt").write_text("Žluť Ω", "utf-8")
    server.start("xclip", "-quiet", "-selection", "clipboard", home / "name.txt")
    until(lambda: server.run("xclip", "-out", "-selection", "clipboard"))
    game.do("key ctrl+l n ctrl+v 2 ctrl+a ctrl+c")
    until(lambda: server.run("xclip", "-out", "-selection", "clipboard") == "Žluť Ω2")


DRAG_SOURCE = """
if {[catch {package require tkdnd}]} {puts absent; exit}
wm geometry . 100x100+1300+400
pack [label .l] -fill both -expand 1
tkdnd::drag_source register .l [lindex $argv 0]
bind .l <<DragInitCmd>> {puts begun; flush stdout; list copy [lindex $argv 0] [lrange $argv 1 1]}
bind .l <<DragEndCmd>> {puts ended; flush stdout}
update; puts ready; flush stdout
"""


def test_a_file_given_among_the_flags_opens_as_if_dropped(server, board):
    game = server.game("--lang", "en", board)
    until(lambda: game.title.endswith("Custom"))
    game.find_field(5, 3)
    game.shows(COVERED)


@pytest.mark.parametrize("kind", ["DND_Files", "DND_Text"])
def test_a_file_dragged_from_another_program_opens_and_text_is_ignored(server, board, kind):
    require("wish")
    file, script, said = (board.with_name(name) for name in ("café 1.txt", "source.tcl", "said"))
    board.rename(file)
    script.write_text(DRAG_SOURCE)
    game = server.game()
    with said.open("w") as output:
        server.start("wish", script, kind, file, stdout=output)
    if until(said.read_text).startswith("absent"):
        pytest.skip("needs tkdnd")
    game.do("mousemove 1350 450 mousedown 1")
    places = itertools.cycle(("1330 450", "1320 460"))
    until(lambda: game.do(f"mousemove {next(places)}") or "begun" in said.read_text())
    for x in range(1080, 780, -30):
        game.do(f"mousemove {x} 460 sleep 0.1")
    game.do("mouseup 1")
    until(lambda: "ended" in said.read_text(), "the source to hear that the drop is over")
    until(lambda: game.title.endswith("Custom" if kind == "DND_Files" else "Beginner"))
    game.do(f"windowfocus {game.id}")
    assert game.quit() == ""


def test_with_no_usable_opengl_one_line_says_what_to_do(server):
    environment = server.env | {
        "MESA_GL_VERSION_OVERRIDE": "2.1",
        "MESA_GLSL_VERSION_OVERRIDE": "120",
    }
    process = server.start(*MUIMINE, env=environment)
    (line,) = process.communicate(timeout=30)[1].splitlines()
    assert (process.returncode, "OpenGL" in line, "muimine term" in line) == (1, True, True)


@pytest.mark.parametrize(("hidden", "runs"), [("GL", False), ("Xrender", False), ("GLU", True)])
def test_a_missing_library_is_named_unless_it_is_not_needed(server, tmp_path, hidden, runs):
    (tmp_path / "sitecustomize.py").write_text(
        "import ctypes\n"
        "load = ctypes.CDLL.__init__\n"
        "def hide(self, name, *more, **named):\n"
        f"    if str(name).removeprefix('lib').split('.')[0] == {hidden!r}: raise OSError(name)\n"
        "    load(self, name, *more, **named)\n"
        "ctypes.CDLL.__init__ = hide\n"
    )
    environment = server.env | {"PYTHONPATH": os.fspath(tmp_path)}
    if runs:
        assert server.game(env=environment).quit() == ""
    else:
        (line,) = server.start(*MUIMINE, env=environment).communicate(timeout=30)[1].splitlines()
        assert f"lib{hidden.lower()}1" in line


def test_a_key_may_type_two_characters(server):
    require("setxkbmap", "xclip")
    server.run("setxkbmap", "ara")
    game = server.game()
    game.do("key ctrl+46 57 56 ctrl+38 ctrl+54")  # By keycode: Ctrl+L, N, B, Ctrl+A, Ctrl+C.
    until(lambda: server.run("xclip", "-out", "-selection", "clipboard") == "\u0644\u0627")


def test_a_failure_outside_the_screen_is_a_guru_meditation_too(server, home, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from muimine.host.keyboard import Keyboard\nKeyboard.type = lambda *_: 1 / 0\n"
    )
    game = server.game(env=server.env | {"PYTHONPATH": os.fspath(tmp_path)})
    game.do("key x")
    until(lambda: (255, 34, 0) in [colour for _, colour in game.picture().getcolors(1 << 20)])
    assert "ZeroDivisionError" in (home / "crash.log").read_text()
    game.click(300, 300)
    assert "crash.log" in game.quit()


def test_scanlines_cover_the_window_and_line_up_after_a_click(server, board, renderer):
    def is_evenly_lined():
        """Whether every second row is darker than the one above it, wherever that is lit."""
        picture = server.grab().crop(game.box).getchannel("G")
        rows, width = picture.tobytes(), picture.width
        lines = range(0, len(rows), 2 * width)
        pairs = {(rows[at + x], rows[at + width + x]) for at in lines for x in range(0, width, 2)}
        return all(gap < line for line, gap in pairs if line > 1)

    game = server.game("--board", board, "--monitor", "scanlines", scale=2)
    until(is_evenly_lined)
    before = game.picture()
    game.click(320, 230)
    until(lambda: game.picture() != before and is_evenly_lined())
    assert game.quit() == ""
