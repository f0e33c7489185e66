"""Every command in the manual is typed into a terminal, as its reader would, page by page."""

import shlex
import shutil
import sys

import pytest

from support.catalogs import amiga_catalog
from support.docs import PAGES, commands
from support.leveldata import level_data
from support.skins import amiga, lha, write
from support.terminal import terminals
from support.xserver import XServer

pytestmark = pytest.mark.display

POSITION = "mines 1\n1#\n1#\n"
FULL_SCREEN = b"\x1b[?1049h"
# What the examples take the reader to have already.
FILES = {
    "stuck.txt": POSITION,
    "RMMUIMine.lha": lha({"MineFieldimage.RM": amiga("field")}),
    "MUIMineLevelData": level_data([(b"Beginner", (8, 8, 10), [(42, b"Ann")])]),
    "MUIMine.catalog": amiga_catalog({100: b" \0Spiel"}),
    "deutsch.ct": "## language deutsch\nMSG_MENUTITLE_GAME\nSpiel\n",
}
REAL_FILES = {"game.avf": "avf_beg.avf", "game.rmv": "rmv1_int.rmv"}


def in_a_shell(command):
    program = f"{shlex.quote(sys.executable)} -m muimine"
    words = command.removeprefix("muimine")
    return ["sh", "-c", f"exec {program} {words}"]


def see_through(command, terminal, server):
    """A game is left as soon as it shows."""

    def window():
        return server.xdotool("search", "--onlyvisible", "--class", "MUIMine")

    if " - " in command:
        terminal.send(POSITION + "\x04")
    terminal.until(lambda: terminal.child.flag_eof or FULL_SCREEN in terminal.output or window())
    if FULL_SCREEN in terminal.output:
        terminal.send("q")
    elif not terminal.child.flag_eof:
        terminal.until(lambda: len(server.grab().getcolors(1 << 20)) > 2)
        assert not terminal.prose, "a requester's words are repeated here"
        server.xdotool("key", "ctrl+q")
    assert terminal.status() == 0, (command, terminal.prose)


@pytest.mark.parametrize("page", [*filter(commands, PAGES)], ids=lambda page: page.name)
def test_the_commands_succeed_in_order(page, tmp_path, request):
    write(tmp_path, FILES)
    for name, real in REAL_FILES.items():
        if any(name in command for command in commands(page)):
            shutil.copy(request.getfixturevalue("corpus") / "replays" / real, tmp_path / name)
    with XServer() as server, terminals() as start:
        for command in commands(page):
            terminal = start(in_a_shell(command), cwd=tmp_path, DISPLAY=server.display)
            see_through(command, terminal, server)
