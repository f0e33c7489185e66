"""Every command that can be slow says how far it has got, and stops when it is told to."""

from functools import partial

import pytest

from muimine.cli.main import main
from muimine.formats.replays.evf import write_evf
from support.replays import short_win
from support.skins import tree, write
from support.slow import Watcher, cancel

COMMANDS = [
    "board --count 5",
    "board --size 20x20 --mines 150 --first-click no-guess --seed 1",
    "bot --level Beginner --games 5 --jobs 1",
    "bot --level Expert --games 1 --seed 1",
    "solve stuck.txt",
    "cursormaze --check --course easy",
    "replay game.evf --out game.rawvf",
    "catalog convert de --out de.po",
    "skin list",
    "skin check mono",
    "skin preview mono",
    "skin export mono --out copy",
    "skin new boing",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_reports_its_progress_and_can_be_stopped(home, monkeypatch, command):
    monkeypatch.chdir(home)
    write(home, {"stuck.txt": "mines 1\n1#\n1#\n\n" * 3, "game.evf": write_evf(short_win())})
    before, run = tree(home), partial(main, command.split())
    cancel(run, after=2)
    assert tree(home) == before
    watcher = Watcher()
    assert watcher.run(run) == 0
    assert any(0 < fraction < 1 for fraction in watcher.seen)
