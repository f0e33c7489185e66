"""Installing and running where some dependencies have no wheel."""

import os
import runpy
import shutil
import subprocess
import sys
import tomllib

import pytest

from muimine.content.paths import checkout_root
from muimine.errors import Problem
from muimine.formats.archives import archive

ROOT = checkout_root()


@pytest.mark.parametrize(
    ("platform", "added"),
    [
        ("win_amd64", {"unretro", "windows-curses"}),
        ("win32", {"windows-curses"}),
        ("win_arm64", set()),
        ("macosx_11_0_arm64", {"unretro"}),
        ("manylinux_2_17_x86_64", {"unretro"}),
        ("manylinux_2_17_armv7l", set()),
        ("musllinux_1_2_x86_64", set()),
    ],
)
def test_a_dependency_with_no_wheel_is_left_out(platform, added):
    hook = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]
    hook = hook["metadata"]["hooks"]["custom"]
    with_wheels = runpy.run_path(ROOT / hook["path"])["with_wheels"]
    found = with_wheels(hook["where-there-is-a-wheel"], [platform])
    assert {name.partition(">")[0] for name in found} == added


def test_without_unretro_an_lha_archive_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "unretro", None)
    header = b"-lh0-\1\0\0\0\1\0\0\0\0\0\0\0\x20\0\1a\0\0"
    with pytest.raises(Problem, match="pip install unretro"):
        archive.read_archive(bytes([len(header), 0]) + header + b"\0\0")


@pytest.mark.parametrize("command", ["term", "chasemaze"])
def test_without_curses_a_terminal_game_says_what_to_install(command, tmp_path):
    (tmp_path / "curses.py").write_text("raise ImportError")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-m", "muimine", command], env=environment, capture_output=True, text=True
    )
    [line] = done.stderr.splitlines()
    assert (done.returncode, "windows-curses" in line) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="its programs are shell scripts")
def test_the_scripts_prefer_a_python_that_has_wheels(tmp_path):
    for name, minor in ("python3", 15), ("python3.13", 13):
        claim = f"import sys; sys.version_info = 3, {minor}"
        (tmp_path / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{claim}; $2"\n')
        (tmp_path / name).chmod(0o755)
    script = [shutil.which("sh"), "-c", '. "$0"; find_python', ROOT / "scripts/environment.sh"]
    found = subprocess.run(script, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert found.stdout == "python3.13\n"
