"""The program as a user installs it, run from outside the checkout."""

import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from muimine.content.paths import checkout_root
from support.xserver import XServer, require, until

pytestmark = pytest.mark.display


def run(*command, **options):
    done = subprocess.run(
        [str(word) for word in command], capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The checkout as it stands, committed or not."""
    require("git")
    folder, root = tmp_path_factory.mktemp("repository"), checkout_root()
    for name in "muimine", "skins", "locale", "scripts":
        shutil.copytree(root / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md", "LICENSE":
        shutil.copy(root / name, folder)
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]:
        run(*git, *step)
    return folder


def install(source, folder):
    """Into a new environment. It borrows our dependencies, so that no network is needed."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder, "platbase": folder}))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = [folder / "bin/python", "-m", "pip", "install", "--no-index", "--no-deps"]
    run(*pip, "--no-build-isolation", "--ignore-installed", source, cwd=folder)
    return folder / "bin/muimine"


@pytest.fixture(scope="module")
def from_wheel(repository, tmp_path_factory):
    wheels = tmp_path_factory.mktemp("wheels")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", wheels, cwd=repository)
    return install(next(wheels.iterdir()), tmp_path_factory.mktemp("from_wheel"))


@pytest.fixture(scope="module")
def from_git(repository, tmp_path_factory):
    return install(f"git+{repository.as_uri()}", tmp_path_factory.mktemp("from_git"))


@pytest.mark.parametrize("way", ["from_wheel", "from_git"])
def test_it_brings_its_skins_levels_catalogs_maps_and_courses(request, way, tmp_path):
    muimine = request.getfixturevalue(way)
    places = json.loads(run(muimine, "paths", "--json", cwd=tmp_path))
    assert Path(places["skins"][-1]).is_relative_to(muimine.parents[1])
    assert "Anfänger" in run(muimine, "levels", "--lang", "de", cwd=tmp_path)
    assert "magicwb" in run(muimine, "skin", "list", cwd=tmp_path)
    assert "maze_one" in run(muimine.with_name("chasemaze"), "-l", cwd=tmp_path)
    assert (Path(places["courses"][-1]) / "prison.lua").is_file()


def test_a_loss_the_trap_the_shift_chord_and_a_win(from_wheel, tmp_path, renderer):
    (tmp_path / "board.txt").write_text("*..*.\n.....\n*.*.*\n")
    with XServer("1280x800") as server:
        game = server.game("--board", "board.txt", scale=2, command=[from_wheel], cwd=tmp_path)
        game.find_field(5, 3)

        def bar():
            return game.picture().crop((0, 0, 640, 15))

        def right_button_shows_menus():
            free = bar()
            game.move(*game.cell(0, 0))
            game.do("mousedown 3")
            until(lambda: bar() != free or game.board().startswith("F"))
            menus = not game.board().startswith("F")
            game.do("mouseup 3")
            until(lambda: bar() == free)
            return menus

        assert right_button_shows_menus()
        game.click(*game.cell(2, 2))
        until(lambda: game.board() == "*##*# ##### *#!#*")
        assert right_button_shows_menus()

        game.do("key n")
        game.click(*game.cell(1, 0))
        game.shows("#1### ##### #####")
        assert not right_button_shows_menus()

        game.move(*game.cell(1, 0))
        game.do("keydown shift mousedown 1 keyup shift")
        game.shows("F1_## ___## #####")
        game.do("mouseup 1")
        game.shows("F11## 232## #####")

        for cell in (4, 0), (3, 1), (4, 1), (1, 2), (3, 2):
            game.click(*game.cell(*cell))
        game.move(600, 200)
        game.shows("F11F1 23232 F2F2F")
        assert game.quit() == ""
