"""The Shell, worked through the screen as a user would."""

import subprocess

import pytest

from muimine.apps.chasemaze.scene import MazeScene
from muimine.apps.mines.scores.name_prompt import NamePrompt
from muimine.cli.main import main
from muimine.content.translations.template import is_for_players, read_template
from muimine.mines.grid import Cell
from muimine.mines.level import EXPERT, Size
from muimine.mui.core.events import Focus, Mod, Mouse, Wheel
from muimine.mui.geometry import Extent
from muimine.mui.theme.border import Part
from muimine.play.request import Request
from muimine.store.settings import Settings
from support.desk import Desk
from support.mazes import map_text
from support.tables import score

PROMPT = "1.MUIMine:>"
BOARD = "*.... ..... ..... ....* ...*."


class ShellDesk(Desk):
    def __init__(self, board=BOARD, **more):
        super().__init__(board, pixels=(1000, 700), **more)
        self.menu("Workbench", "Shell")
        self.shell = self.window
        self.drag(self.shell.border.parts()[Part.TITLE], (500, 0))
        self.wait(1000)

    @property
    def lines(self):
        return [line for line in self.shell.grid.lines if line]

    @property
    def text(self):
        return "\n".join(self.lines)

    def text_cell(self, x, y):
        return self.shell.grid.cell_rect(2 * x + 1, y + 3)

    def go_to(self, window):
        window.open()
        self.wait(500)


@pytest.fixture
def desk():
    with ShellDesk() as desk:
        yield desk
        desk.assert_nothing_stale()


def test_its_icon_opens_it_and_help_lists_every_command():
    with Desk() as desk:
        icon = desk.screen.backdrop.rects()["shell"]
        desk.click(icon)
        desk.click(icon)
        desk.command("help")
        assert desk.window.title == "AmigaShell"
        listed = [line.split()[0] for line in desk.window.grid.lines[2:8]]
        assert listed == ["term", "times", "stats", "levels", "chasemaze", "help"]
        assert desk.idle


@pytest.mark.parametrize(
    "line", ["times", "stats", "stats --size 4x1 --mines 1", "levels", "chasemaze -l"]
)
def test_a_command_prints_what_it_prints_in_a_terminal(desk, line, capsys):
    score(desk.store, 1234, name="Zoë 地雷")
    desk.key("ctrl+l")
    desk.command(line)
    assert main(line.split()) == 0
    printed = list(filter(None, capsys.readouterr().out.splitlines()))[-12:]  # More may scroll off.
    assert desk.lines[-1 - len(printed) : -1] == printed


@pytest.mark.parametrize(
    "line", ["ls", "/bin/sh -c true", "levels; ls", "levels | cat", "$(ls)", "backup x.zip", "skin"]
)
def test_it_runs_nothing_of_the_hosts(desk, line, monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", None)
    desk.command(line)
    assert "There is no command called" in desk.text or "not understood" in desk.text
    assert desk.lines[-1] == PROMPT


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("term --level Nowhere", "There is no level called Nowhere."),
        ("term --seed", "--seed: needs a value"),
        ("term --code nonsense", "game code"),
        ("term --board 'absent.txt", "absent.txt"),
        ("chasemaze -c -t 0 -T 0", "-t and -T cannot both be 0."),
        (r'chasemaze -f "C:\My Maps\one', r"There is no map called C:\My Maps\one."),
        ("help nothing", "There is no command called nothing."),
        ("times --lang de", "not understood: --lang de"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(desk, line, complaint):
    match = desk.table.match
    desk.command(line)
    assert complaint in desk.text
    assert (desk.shell.scene, desk.table.match, desk.warnings) == (None, match, [])


def test_the_manuals_spelling_and_the_amigas_capitals_are_understood(desk):
    desk.command("muimine LEVELS", "help chasemaze")
    assert "-T TENTHS" in desk.text
    desk.key("pageup", "pageup")
    assert "Expert        30     16      99" in desk.lines


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("ch", "chasemaze"),
        ("t", "t"),
        ("term --fi", "term --first-click"),
        ("term --first-click n", "term --first-click no-guess"),
        ("stats --level exp", "stats --level Expert"),
        ("chasemaze -f m", "chasemaze -f maze_"),
        ("chasemaze -f my", 'chasemaze -f "my map"'),
        ("help st", "help stats"),
        ("term --level s", "term --level Small"),
        ("zz", "zz"),
    ],
)
def test_tab_completes_commands_options_and_their_values(desk, home, typed, completed):
    if typed.endswith("my"):
        (home / "scripts/maps").mkdir(parents=True)
        (home / "scripts/maps/my map").write_text(map_text())
    desk.type(typed)
    desk.key("tab")
    assert desk.lines[-1] == f"{PROMPT} {completed}"
    assert ("term  times" in desk.lines) == (typed == "t")


def test_the_history_keeps_the_line_in_hand_and_outlasts_the_window(desk):
    desk.command("levels", "times", "times", "")
    desk.type("dra")
    shown = []
    for key in "up", "up", "up", "down", "down":
        desk.key(key)
        shown.append(desk.lines[-1].removeprefix(PROMPT).strip())
    assert shown == ["times", "levels", "levels", "times", "dra"]
    desk.shell.close()
    desk.shell = desk.apps.shell.open()
    desk.key("escape", "up")
    assert desk.lines[-1] == f"{PROMPT} times"


def test_a_line_is_edited_pasted_into_and_wraps_under_its_cursor(desk):
    desk.type("stats")
    desk.key("home", "delete", "end", "left", "backspace")
    desk.screen.clipboard.write("地" * 40 + "\n\x1b!")
    desk.key("ctrl+v")
    assert desk.lines[-2:] == [f"{PROMPT} ta" + "地" * 33, "地" * 7 + " !s"]
    assert desk.shell.grid._caret == (16, 2)


def test_old_output_scrolls_back_and_is_dropped_past_the_limit(desk):
    desk.shell.prompt.transcript.print(map(str, range(5000)))
    desk.send(Wheel(desk.at(desk.shell.grid), 0, -1))
    assert desk.lines[-1] == "4997"
    desk.key(*["pageup"] * 100)
    assert desk.lines[0] == "4000"
    desk.type("x")
    assert desk.lines[-1] == f"{PROMPT} x"


def test_the_game_in_the_shell_is_the_game_in_the_window(desk):
    desk.go_to(desk.game)
    desk.click(Cell(1, 0))
    match = desk.table.match
    desk.go_to(desk.shell)
    assert match.paused
    desk.command("term")
    assert desk.table.match is match and match.ticking
    assert desk.lines[2] == "[#]1 # # #"

    desk.click(desk.text_cell(0, 0), Mouse.RIGHT)
    assert desk.screen.popup is None
    desk.click(desk.text_cell(1, 1))
    desk.go_to(desk.game)
    assert (desk.board()[:11], match.ticking) == ("F1### #1###", True)
    desk.click(Cell(0, 1))
    assert desk.lines[3].startswith(" 1[1]#")

    desk.go_to(desk.shell)
    desk.type("q")
    assert (desk.lines[-1], match.paused) == (PROMPT, True)
    desk.go_to(desk.game)
    assert match.ticking


def test_flags_deal_a_new_game_and_undo_brings_back_the_last(desk):
    desk.command("term")
    desk.type("lgq")
    record = desk.table.match.record
    desk.command("term --level Expert --seed 5 --marks")
    assert (desk.table.match.record.size, desk.workbench.settings.marks) == (EXPERT, True)
    assert not desk.store.settings().marks
    desk.type("u")
    assert desk.table.match.record is record


def test_flags_end_with_their_command_and_are_never_saved(desk):
    desk.command("term -g --marks --first-click any")
    desk.menu("MUI", "MUI Settings...")
    desk.key("s")
    saved = desk.store.settings()._replace(window_places="")
    assert (saved, desk.workbench.settings.marks) == (Settings(), True)
    desk.type("q")
    assert (desk.table.ghost.on, desk.workbench.settings.marks) == (False, False)


def test_a_tilde_is_home_and_exit_closes_it(desk, tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "board.txt").write_text("*..\n")
    desk.command("term --board ~/board.txt", "q")
    desk.command("exit")
    assert (desk.table.match.record.size, desk.window) == (Size(3, 1, 1), desk.game)


def test_chasemazes_icon_brings_a_maze_in_progress_forward(desk):
    desk.command("chasemaze -f maze_two")
    scene = desk.shell.scene
    desk.go_to(desk.game)
    desk.menu("Workbench", "chasemaze")
    assert (desk.window, desk.shell.scene) == (desk.shell, scene)


def test_the_right_button_is_trapped_only_while_it_can_flag(desk):
    desk.command("term")
    assert desk.screen.bar_text.endswith("click here for menus")
    desk.type("g")
    assert desk.table.match.game.lost
    assert desk.screen.bar_text.endswith("Hold the right button for menus")


def test_zoomed_it_follows_the_screen_and_goes_back(desk):
    before = desk.shell.rect
    desk.click(desk.shell.border.parts()[Part.ZOOM])
    desk.screen.resize(Extent(1200, 800), 1)
    assert desk.shell.rect == desk.screen.room
    desk.click(desk.shell.border.parts()[Part.ZOOM])
    assert desk.shell.rect == before


def test_a_best_time_asks_for_a_name_once_where_it_was_won():
    with ShellDesk(None, request=Request(size=Size(8, 8, 10))) as desk:
        desk.command("term")
        desk.type("g")
        desk.wait(2000)
        game = desk.table.match.game
        for cell in game.grid.cells(game.field.safe):
            if not desk.table.match.game.over:
                desk.click(desk.text_cell(*cell))
        assert "What is your name?" in desk.text
        assert NamePrompt.find(desk.screen) is None
        desk.command("Ada")
        assert desk.store.times.table(Size(8, 8, 10))[0].name == "Ada"


def test_the_click_that_brings_it_forward_opens_nothing(desk):
    desk.command("term")
    desk.send(Focus(False), Focus(True))
    desk.click(desk.text_cell(0, 0))
    assert not desk.table.match.game.over
    desk.wait(300)
    desk.click(desk.text_cell(0, 0), mods=Mod.AMIGA)
    assert desk.table.match.game.flagged == 1


def test_the_ghost_plays_in_the_shell_with_the_games_window_closed(desk):
    desk.game.close()
    desk.command("term -g --size 9x9 --mines 10 --seed 1")
    desk.wait(4000)
    assert desk.table.match.game.opened
    desk.key("ctrl+c")
    moves = len(desk.table.match.record.moves)
    desk.wait(4000)
    assert (len(desk.table.match.record.moves), desk.idle) == (moves, True)


def test_chasemaze_has_an_icon_a_list_of_maps_and_keeps_its_best(home):
    (home / "scripts/maps").mkdir(parents=True)
    (home / "scripts/maps/a_broken").write_text("@")
    (home / "scripts/maps/a_short").write_text(map_text("@ *"))
    with ShellDesk() as desk:
        icon = desk.screen.backdrop.rects()["chasemaze"]
        desk.click(icon)
        desk.click(icon)
        assert isinstance(desk.shell.scene, MazeScene)
        desk.type("m")
        assert "(*) maze_one" in desk.text
        desk.key("pageup", "return")
        assert "a_broken" in desk.text and "Maps -" not in desk.text
        desk.type(" m")
        desk.key("pageup", "down", "return", "right")
        desk.wait(1500)
        desk.key("right")
        assert "Time: 1.50 s. Steps: 2." in desk.text
        desk.type("q")
        desk.command("chasemaze -f a_short")
        desk.type("ll")
        assert "Best until now: 1.50 s." in desk.text


@pytest.mark.parametrize(
    "look_away",
    [
        lambda desk: desk.game.open(),
        lambda desk: desk.send(Focus(False)),
        lambda desk: desk.key("f10"),
        lambda desk: desk.type("m"),
    ],
)
def test_a_chase_stands_still_while_the_player_looks_away(desk, look_away):
    desk.command("chasemaze -c -f chase_one")
    desk.wait(2000)
    look_away(desk)
    desk.wait(10_000)
    assert "time : 2 " in desk.text
    assert desk.idle


def test_a_game_gets_the_room_it_needs_and_asks_for_it_back(desk):
    def shrink():
        sizer = desk.shell.border.parts()[Part.SIZE]
        desk.drag(sizer, sizer.moved(-100, -50))

    shrink()
    desk.command("chasemaze")
    assert "steps : 0" in desk.text
    shrink()
    assert desk.text == "The window is too small. Enlarge it to 80x24."
    desk.type("q")
    assert desk.lines[-1] == PROMPT


def test_all_80_columns_show_on_the_smallest_screen():
    with Desk() as desk:
        desk.menu("Workbench", "chasemaze")
        grid = desk.window.grid
        assert desk.screen.rect.covers(grid.rect) and len(grid.lines[0]) == 80


def test_translators_are_told_that_players_see_the_list_of_commands():
    with Desk() as desk:
        lines = {one.syntax.description for app in desk.apps.all for one in app.commands()}
    messages = [one for one in read_template().messages.values() if one.english in lines]
    assert len(messages) == 5 and all(map(is_for_players, messages))
