import os
import subprocess
import sys

import pytest

from muimine.cli import levels
from muimine.cli.main import main


def shell(words):
    command = f'"{sys.executable}" -m muimine {words}'
    return subprocess.run(command, shell=True, capture_output=True, text=True)


@pytest.mark.parametrize("words", ["--lang de levels", "--lang=de levels", "levels --lang de"])
def test_the_language_may_stand_on_either_side_of_the_command(words, capsys):
    assert main(words.split()) == 0
    assert "Anfänger" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("help", 0, "examples:"),
        ("help times", 0, "muimine times"),
        ("level", 2, "The commands are: mines, term"),
        ("-a -e", 2, "-e: cannot go with -a"),
        ("times --fast now", 2, "not understood: --fast now"),
        ("replay", 2, "this must be given: FILE"),
        ("--level", 2, "--level: needs a value"),
        ("times --json=yes", 2, "--json: takes no value"),
        ("--mines many", 2, "--mines many: must be a whole number"),
        ("--first-click odd", 2, "--first-click odd: must be one of: any, safe, opening, no-guess"),
        ("skin paint", 2, "COMMAND paint: must be one of: list, new"),
        ("--lang de --level", 2, "--level: braucht einen Wert"),
        ("--scale 0", 2, "from 1 to 16"),
    ],
)
def test_usage(words, status, said, capsys):
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    assert stop.value.code == status
    assert said in "".join(capsys.readouterr())


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems always have a display")
@pytest.mark.parametrize("display", ["", ":63999"])
def test_no_display_gives_one_line_that_says_what_to_do(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    done = shell("")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "muimine term" in line) == (1, True)


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs /dev/full")
def test_output_that_is_full_or_closed_is_no_crash(home):
    full, closed = shell("levels >/dev/full"), shell("levels >&-")
    assert (full.returncode, full.stderr) == (1, "muimine: No space left on device\n")
    assert (closed.returncode, closed.stderr) == (0, "")
    assert "Won" in shell("bot --games 2 2>&-").stdout
    assert shell("solve gone.txt 2>&-").stdout == ""
    assert not (home / "crash.log").exists()


def test_an_unforeseen_failure_gives_one_line_and_a_log(home, monkeypatch, capsys):
    monkeypatch.setattr(levels, "load_levels", lambda: 1 / 0)
    assert main(["levels"]) == 1
    assert str(home / "crash.log") in capsys.readouterr().err
    assert "ZeroDivisionError" in (home / "crash.log").read_text()
