"""The commands, scripts and links in the docs must work."""

import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from muimine.cli.main import main
from muimine.cli.usage import Parser
from muimine.content.sandbox import run_script

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@every_page
def test_console_commands_succeed_in_order(page, tmp_path):
    python = shlex.quote(sys.executable)
    names = f'muimine() {{ {python} -m muimine "$@"; }}; chasemaze() {{ muimine chasemaze "$@"; }};'
    for command in re.findall(r"^\$ (.*)", "".join(blocks(page, "console")), re.M):
        done = subprocess.run(["sh", "-c", names + command], cwd=tmp_path, capture_output=True)
        assert done.returncode == 0, (command, done.stderr)


class Understood(BaseException):
    pass


@every_page
def test_commands_that_need_a_player_or_their_files_are_at_least_understood(page, monkeypatch):
    def parse_and_stop(self, arguments):
        argparse.ArgumentParser.parse_args(self, arguments)
        raise Understood

    monkeypatch.setattr(Parser, "parse_args", parse_and_stop)
    for command in re.findall(
        r"^(?:muimine|(?=chasemaze))([^|>\n]*)", "".join(blocks(page, "sh")), re.M
    ):
        with pytest.raises(Understood):
            main(shlex.split(command, comments=True))


@every_page
def test_lua_examples_run(page):
    for script in blocks(page, "lua"):
        assert run_script(script.encode())


@every_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
