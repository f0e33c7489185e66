"""What holds for all commands, and the small ones that have no file of their own."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from muimine.cli.main import COMMANDS, main
from muimine.formats.replays.rawvf import write_rawvf
from support.replays import short_win
from support.xserver import require

HEAVY = {"pyglet", "PIL", "lupa", "sqlite3", "zipfile", "multiprocessing", "muimine.solver"}
SPY = "import sys; from muimine.cli.main import main; print(main(sys.argv[1:]), *sys.modules)"
ONLY_ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="for Linux desktops")


# All but --version use SQLite, for the saved language.
@pytest.mark.parametrize(
    ("command", "uses"),
    [
        ("--version", ""),
        ("levels", "sqlite3 lupa"),
        ("times", "sqlite3 lupa"),
        ("stats", "sqlite3 lupa"),
        ("paths", "sqlite3"),
        ("skin list", "sqlite3 lupa PIL"),
        ("catalog new da", "sqlite3"),
        ("board", "sqlite3 muimine.solver"),
        ("solve stuck.txt", "sqlite3 muimine.solver"),
        ("bot --games 1", "sqlite3 muimine.solver multiprocessing"),
        ("replay game.rawvf --json", "sqlite3"),
        ("review game.rawvf", "sqlite3 muimine.solver"),
        ("cursormaze --check --course easy", "sqlite3 lupa PIL"),
        ("chasemaze -l", "sqlite3"),
        pytest.param("launcher", "sqlite3", marks=ONLY_ON_LINUX),
    ],
)
def test_a_command_imports_only_what_it_uses(tmp_path, monkeypatch, command, uses):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "stuck.txt").write_text("mines 1\n1#\n")
    (tmp_path / "game.rawvf").write_bytes(write_rawvf(short_win()))
    output = subprocess.check_output([sys.executable, "-c", SPY, *command.split()], cwd=tmp_path)
    status, *modules = output.splitlines()[-1].decode().split()
    assert status == "0"
    assert HEAVY.intersection(modules) <= set(uses.split())


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_command_and_subcommand_has_help_with_examples(capsys, command):
    def help_of(*words):
        with pytest.raises(SystemExit) as stop:
            main([*words, "--help"])
        text = capsys.readouterr().out
        assert stop.value.code == 0
        assert " ".join(words) in text.split("\nexamples:\n")[1]
        return text

    subcommands = re.findall(r"^    (\w+)  ", help_of(*command.split()), re.MULTILINE)
    assert bool(subcommands) == (command in ("skin", "catalog"))
    for subcommand in subcommands:
        help_of(command, subcommand)


def test_levels_prints_the_users_in_order(home, capsys):
    level = '{{ name = "{}", width = {}, height = 4, mines = 3 }}'.format
    (home / "LEVELS.LUA").write_text(f"return {{ {level('Zoo', 9)}, {level('Ant', 5)} }}")
    assert main(["levels", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == [
        {"name": "Zoo", "width": 9, "height": 4, "mines": 3},
        {"name": "Ant", "width": 5, "height": 4, "mines": 3},
    ]


def test_paths_prints_the_same_places_both_ways_and_makes_none(home, capsys):
    assert main(["paths", "--json"]) == 0
    places = json.loads(capsys.readouterr().out)
    assert places["database"] == str(home / "muimine.db")
    assert places["home"] == places["overrides"][0] == str(home)
    assert main(["paths"]) == 0
    shown = re.findall(r"^  (.*)", capsys.readouterr().out, re.MULTILINE)
    assert shown == [p for v in places.values() for p in ([v] if isinstance(v, str) else v)]
    assert not list(home.iterdir())


@ONLY_ON_LINUX
def test_the_desktop_learns_that_the_launcher_opens_replays_and_boards(tmp_path, monkeypatch):
    require("update-mime-database", "update-desktop-database", "desktop-file-validate")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert main(["launcher"]) == 0
    subprocess.run(["desktop-file-validate", tmp_path / "applications/muimine.desktop"], check=True)
    patterns = (tmp_path / "mime/globs").read_text().splitlines()
    openers = (tmp_path / "applications/mimeinfo.cache").read_text().splitlines()
    for kind, extension in ("replay", "avf"), ("replay", "evf"), ("board", "mine"):
        assert f"application/x-minesweeper-{kind}:*.{extension}" in patterns
        assert f"application/x-minesweeper-{kind}=muimine.desktop;" in openers
    assert main(["launcher", "--remove"]) == 0
    assert "minesweeper" not in (tmp_path / "mime/globs").read_text()


@ONLY_ON_LINUX
def test_the_launcher_comes_and_goes(tmp_path, monkeypatch, capsys):
    data = tmp_path / "my data"
    monkeypatch.setenv("XDG_DATA_HOME", str(data))
    monkeypatch.setattr(sys, "executable", "/opt/100% $ure/python")
    assert main(["launcher"]) == 0
    entry = Path(capsys.readouterr().out.strip())
    assert entry == data / "applications" / "muimine.desktop"
    assert r'Exec="/opt/100%% \\$ure/python" -m muimine %f' in entry.read_text()
    assert next(data.rglob("muimine.png")).read_bytes().startswith(b"\x89PNG")
    assert main(["launcher", "--remove"]) == main(["launcher", "--remove"]) == 0
    assert not list(data.rglob("muimine.*"))


@pytest.mark.parametrize(
    "command",
    [
        "skin preview mono --out a.jpg",
        "catalog new da --out a.mo",
        "catalog convert de --out a.ct",
        "replay unread.evf --out a.avf",
        "replay unread.evf --json --out a",
    ],
)
def test_a_file_is_not_written_under_another_formats_name(home, monkeypatch, capsys, command):
    monkeypatch.chdir(home)
    assert main(command.split()) == 2
    assert "The name must end in" in capsys.readouterr().err
    assert not list(home.iterdir())
