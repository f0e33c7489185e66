"""The bundle that MUIMINE_BUNDLE names, run with an empty PATH.

Building one takes too long for every run of the tests:

    MUIMINE_BUNDLE=$(scripts/bundle) scripts/test tests/e2e/test_bundle.py
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from muimine.cli.main import COMMANDS
from support.skins import amiga, lha, png, write
from support.xserver import XServer, until

PROGRAM = Path(os.environ.get("MUIMINE_BUNDLE", "")).absolute()
FOLDER = PROGRAM.parents[3] if sys.platform == "darwin" and PROGRAM.is_file() else PROGRAM.parent
BARE = {"PATH": "", "PYTHONPATH": ""}

pytestmark = pytest.mark.skipif(not PROGRAM.is_file(), reason="MUIMINE_BUNDLE names no bundle")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    program = FOLDER / "muimine.com" if sys.platform == "win32" else PROGRAM
    done = subprocess.run(
        [program, *map(str, arguments)], env=os.environ | BARE, capture_output=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.decode(errors="replace")


@pytest.mark.parametrize("command", COMMANDS)
def test_it_has_every_command(command):
    assert "usage:" in run(command, "--help")


def test_it_brings_its_own_data_and_licences():
    assert Path(json.loads(run("paths", "--json"))["skins"][-1]).is_relative_to(FOLDER)
    assert "Experte" in run("levels", "--lang", "de")
    assert "maze_one" in run("chasemaze", "-l")
    licensed = {
        part.name.lower() for part in (FOLDER / "licences").iterdir() if any(part.iterdir())
    }
    assert licensed >= {"muimine", "python", "pyglet", "pillow", "lupa", "ms_toollib"}


def test_it_can_draw_every_window():
    run("catalog", "preview", "ar", "--out", "pictures")
    assert Path("pictures/lessons.png").is_file()


def test_the_bots_workers_agree_with_one_process():
    games = "bot", "--level", "Beginner", "--games", 200, "--seed", 1, "--json", "--jobs"
    alone, shared = (json.loads(run(*games, jobs))["wins"] for jobs in (1, 2))
    assert alone == shared > 100


def test_it_reads_an_avf_replay(corpus):
    assert json.loads(run("replay", corpus / "replays" / "avf_beg.avf", "--json"))["won"]


def test_it_takes_the_users_skins(home, tmp_path):
    write(home, {"skins/homemade/field.png": png("field")})
    write(tmp_path, {"Packed.lha": lha({"MineFieldimage.RM": amiga("field")})})
    run("skin", "install", "Packed.lha")
    listed = run("skin", "list").lower()
    assert "homemade" in listed and "packed" in listed


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("game", ["term", "chasemaze"])
def test_a_terminal_game_starts_and_ends(game):
    from support.terminal import terminals

    with terminals() as start:
        terminal = start([str(PROGRAM), game], **BARE)
        terminal.until(lambda: "Quit" in terminal.text.title())
        terminal.send("q")
        assert terminal.status() == 0


@pytest.mark.display
def test_a_game_is_played_and_heard(tmp_path, renderer):
    heard = tmp_path / "heard.wav"
    write(tmp_path, {"board.txt": "*.*\n...\n", "alsoft.conf": f"[wave]\nfile={heard}\n"})
    sound = {"ALSOFT_CONF": str(tmp_path / "alsoft.conf"), "ALSOFT_DRIVERS": "wave"}

    def flag_and_listen():
        game.click(*game.cell(0, 0), button=3)
        return heard.exists() and len(set(heard.read_bytes()[100:])) > 50

    with XServer() as server:
        options = {"command": [PROGRAM], "env": server.env | BARE | sound}
        game = server.game("--board", "board.txt", "--sound", "on", **options)
        game.find_field(3, 2)
        game.click(*game.cell(1, 0))
        until(lambda: game.board()[1] == "2")
        until(flag_and_listen, "a sound")
        assert game.quit() == ""
