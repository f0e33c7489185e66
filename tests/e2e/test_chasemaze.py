"""chasemaze in a real terminal, and with it the plumbing that both terminal games stand on."""

import signal
import subprocess
import sys

import pytest

from muimine.apps.chasemaze.library import find_map, read_map
from support.mazes import map_text, route
from support.terminal import DOWN, LEFT, MUIMINE, RIGHT, UP, terminals

CHASEMAZE = [*MUIMINE, "chasemaze"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def start():
    with terminals() as start:
        yield start


@pytest.fixture
def play(start, folder):
    def play(*flags, corner=None, **options):
        if corner:
            (folder / "map").write_text(map_text(*corner), encoding="utf-8")
            flags = (*flags, "-f", "map")
        game = start([*CHASEMAZE, *flags], **options)
        game.until("<q> Quit")
        return game

    return play


def piped(*flags):
    return subprocess.run(
        [*CHASEMAZE, *flags], stdin=subprocess.DEVNULL, capture_output=True, text=True
    )


def patched(statement):
    """The program, started after a statement has changed a part of it."""
    script = f"import sys, muimine.cli.chasemaze as c, muimine.cli.main as m; {statement}"
    return [sys.executable, "-c", f"{script}; sys.exit(m.chasemaze())"]


def test_the_default_map_is_blank_and_both_sets_of_keys_move(play):
    game = play()
    assert "".join(game.lines[:23]).replace(" ", "") == "@*"
    assert game.lines[23].startswith("Maze")
    game.send("hk" + "llljjjhk" + RIGHT * 3 + DOWN * 2 + LEFT + UP)
    game.until(lambda: game.find("@") == (4, 3) and "steps : 15" in game.text)
    game.send("q")
    assert game.status() == 0
    assert game.restored


def test_our_maze_is_drawn_as_written_and_can_be_won(play):
    path = find_map("maze_one")
    game = play("-f", "maze_one")
    assert game.lines[:23] == path.read_text().splitlines()[:23]
    keys = route(read_map(path))
    game.send(keys)
    game.until(f"Steps: {len(keys)}. Shortest route: {len(keys)}.")


def test_best_results_are_kept_for_each_map_and_mode(play):
    def win(keys, *flags, corner=("@ *", "   ")):
        game = play(*flags, corner=corner)
        game.send(keys)
        game.until(lambda: "Shortest route: 2." in game.text and game.text.count("-+") == 2)
        return game.prose

    assert "That is your best" in win("jllk")
    assert "Steps: 4." in win("ll").partition("Best until now")[2]
    assert "Best until now" not in win("ll", "-d")
    assert "Best until now" not in win("ll", corner=["@ *"])


def test_hard_mode_marks_the_trail_and_says_when_the_player_is_trapped(play):
    game = play("-d", corner=["   @ *"])
    game.send("hhl")
    game.until(lambda: game.lines[0].startswith(" @.. *") and "You are trapped!" in game.text)
    game.send("n")
    game.until(lambda: game.lines[0].startswith("   @ *") and "Maze (hard)" in game.text)


def test_the_target_jumps_by_itself_in_chase_mode(play):
    game = play("-c", "-t", "0", "-T", "1", corner=["@ *#    "])
    for row in ("@* #    ", "@ *#    "):
        game.until(lambda row=row: game.lines[0].startswith(row))


def test_odd_characters_in_a_map_are_walls_that_keep_their_place(play):
    assert play(corner=["\x1b\t語é@*"]).lines[0] == "###é@*" + "#" * 74


def test_a_small_terminal_says_so_and_ignores_moves_until_it_grows(start):
    game = start(CHASEMAZE, size=(30, 10))
    game.until("The terminal is too small. Enlarge it to 80x24.")
    game.send("lll")
    game.resize(100, 30)
    game.until("<q> Quit")
    game.send("j")
    game.until(lambda: game.find("@") == (0, 1))
    game.resize(80, 23)
    game.until("too small")
    game.send("q")
    assert game.status() == 0


@pytest.mark.parametrize(
    ("environment", "colour"),
    [({}, "black"), ({"NO_COLOR": "1"}, "default"), ({"TERM": "vt100"}, "default")],
)
def test_colour_is_used_only_where_it_is_wanted_and_possible(play, environment, colour):
    assert play(**environment).at(0, 0).fg == colour


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_the_terminal_is_restored_after_a_signal(play, number):
    game = play()
    assert not game.restored
    game.send("\x03") if number == signal.SIGINT else game.child.kill(number)
    assert game.status() == 128 + number
    assert game.restored


def test_the_terminal_is_restored_after_a_failure(start, home):
    game = start(patched("c.command.MazeScene.handle = None"))
    game.until("<q> Quit")
    game.send("j")
    assert game.status() == 1
    assert game.restored
    assert b"Something went wrong" in game.output.rpartition(b"\x1b[?1049l")[2]
    assert "TypeError" in (home / "crash.log").read_text()


def test_ctrl_z_gives_the_shell_its_terminal_and_fg_brings_the_game_back(start):
    # A shell without line editing, which would not mend the terminal for us.
    game = start(["/bin/sh", "-mc", '"$@"; echo stopped; read line; fg', "sh", *CHASEMAZE])
    game.until("<q> Quit")
    game.send("\x1a")
    game.until("stopped")
    assert game.restored
    game.send("\n")
    game.until(lambda: not game.restored and "stopped" not in game.text)
    game.send("j")
    game.until(lambda: game.find("@") == (0, 1))


def test_a_stopped_game_can_be_killed_without_bringing_it_back(start):
    script = '"$@"; kill %1; bg; wait %1; echo status $?'
    game = start(["/bin/sh", "-mc", script, "sh", *CHASEMAZE])
    game.until("<q> Quit")
    game.send("\x1a")
    game.until("status 143")
    assert game.restored


def test_it_plays_with_curses_alone_as_it_must_on_windows(start):
    game = start(
        patched("from muimine.host.terminal.readers import InputReader as R; c.best_reader = R")
    )
    game.until("<q> Quit")
    game.send("j\x1bOC")
    game.until(lambda: game.find("@") == (1, 1))
    game.resize(60, 20)
    game.until("too small")
    game.send("\x03")
    assert game.status() == 130
    assert game.restored


@pytest.mark.parametrize("name", ["dumb", "no-such-terminal"])
def test_a_terminal_that_cannot_show_the_game_is_named(start, name):
    game = start(CHASEMAZE, TERM=name)
    assert game.status() == 1
    assert f"cannot show the game (TERM={name})" in game.prose


def test_the_list_needs_no_terminal_and_sends_no_escape_codes(folder):
    config = folder / ".config" / "chasemaze"
    config.mkdir(parents=True)
    (config / "bare").write_text(map_text())
    (config / "loud\x1b[2J").write_text(map_text(notes="DESC: \x1b]0;title\x07"))
    lines = piped("-l").stdout.splitlines()
    assert {"bare", "loud?[2J: ?]0;title?"} < set(lines)
    assert any(line.startswith("maze_one: a hedge maze") for line in lines)
    assert "maze_one: ein Heckenlabyrinth" in piped("-l", "--lang", "de").stdout


def test_a_generated_map_can_be_played(play, folder):
    (folder / "new").write_text(piped("--generate", "--seed", "2").stdout)
    assert (folder / "new").read_text() == find_map("maze_two").read_text()
    assert play("-f", "new").lines[0].startswith("+--")


@pytest.mark.parametrize(
    ("flags", "status", "complaint"),
    [
        ([], 1, "needs a terminal"),
        (["-f", "bad"], 1, "bad, line 2: The line is too long"),
        (["-f", "nowhere"], 1, "no map called nowhere"),
        (["-c", "-t", "0", "-T", "0"], 2, "cannot both be 0"),
        (["-t", "-1"], 2, "whole number"),
    ],
)
def test_refusals_need_no_terminal(folder, flags, status, complaint):
    (folder / "bad").write_text(map_text("@*", "#" * 81))
    done = piped(*flags)
    assert (done.returncode, done.stdout) == (status, "")
    assert complaint in done.stderr
