import io
import sys
import threading

import pyte
import pytest

from muimine import progress
from muimine.cli import progress as bars
from muimine.cli.progress import progress_bar


class Terminal(io.TextIOBase):
    def __init__(self):
        self._screen = pyte.Screen(80, 10)
        self._feed = pyte.Stream(self._screen).feed
        self._written = threading.Condition()

    def isatty(self):
        return True

    def write(self, text):
        with self._written:
            self._feed(text.replace("\n", "\r\n"))
            self._written.notify_all()
        return len(text)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self._screen.display).rstrip()

    def wait_for(self, text):
        with self._written:
            assert self._written.wait_for(lambda: text in self.text, timeout=30), self.text


def attach_terminal(monkeypatch):
    """Not a fixture: pytest puts its own streams back between fixtures and the test."""
    terminal = Terminal()
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(bars, "QUIET_SECONDS", 0)
    return terminal


def test_the_bar_makes_way_for_output_and_leaves_no_trace(monkeypatch):
    terminal = attach_terminal(monkeypatch)
    with progress_bar():
        progress.report(1, 2)
        terminal.wait_for("[###############...............]  50%")
        sys.stdout.write("first\n")
        terminal.wait_for("first\n[###")
        sys.stderr.write("second\n")
    assert terminal.text == "first\nsecond"


def test_the_bar_is_wiped_after_ctrl_c(monkeypatch):
    terminal = attach_terminal(monkeypatch)
    with pytest.raises(KeyboardInterrupt), progress_bar(lambda: "a remark"):
        terminal.wait_for("a remark")
        raise KeyboardInterrupt
    assert (terminal.text, sys.stderr) == ("", terminal)


def test_a_log_gets_no_bar(monkeypatch, capsys):
    monkeypatch.setattr(bars, "QUIET_SECONDS", 0)
    threads = threading.active_count()
    with progress_bar():
        assert threading.active_count() <= threads
    assert capsys.readouterr() == ("", "")
