"""Listens through OpenAL's own way of writing to a file what it would have played."""

import ctypes.util
import sys
import time
from array import array
from pathlib import Path

import pytest

from muimine.host.sound import HostSpeaker

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not ctypes.util.find_library("openal"), reason="needs OpenAL Soft"
)

BEEP = """
from muimine.apps.cursormaze.synth import Instrument, Note, pulse, render

def beep():
    return render([[Note(Instrument(pulse(0.5), (32,)), 69, 5)]] * 4)

def beep_and_leave_a_job():
    import pathlib, pyglet
    pyglet.clock.schedule_once(lambda _: pathlib.Path(__file__).with_name("ticked").touch(), 0.1)
    return beep()
"""


@pytest.fixture
def beep(tmp_path, monkeypatch):
    """A tune a tenth of a second long."""
    (tmp_path / "beeping.py").write_text(BEEP)
    monkeypatch.syspath_prepend(tmp_path)
    return __import__("beeping").beep


@pytest.fixture
def speaker(tmp_path, monkeypatch):
    monkeypatch.setenv("ALSOFT_CONF", str(tmp_path / "alsoft.conf"))
    speaker = HostSpeaker()
    yield speaker
    speaker.stop()


def players():
    children = Path("/proc/thread-self/children").read_text().split()
    return [pid for pid in children if b"host.sound" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_tune_loops_in_one_player_until_it_is_stopped(speaker, beep, tmp_path):
    heard = tmp_path / "heard.wav"
    (tmp_path / "alsoft.conf").write_text(
        "[general]\ndrivers=wave\nsample-type=int16\nchannels=mono\nfrequency=22050\n"
        f"[wave]\nfile={heard}\n"
    )

    def loud_seconds():
        data = heard.read_bytes().partition(b"data")[2][4:] if heard.exists() else b""
        return sum(abs(level) > 1000 for level in array("h", data[: len(data) // 2 * 2])) / 22050

    speaker.loop(beep)
    speaker.loop(beep)
    until(lambda: loud_seconds() > 1.2)
    assert len(players()) == 1
    speaker.stop()
    assert players() == []


def test_the_player_ticks_the_clock_on_which_windows_finds_a_new_device(speaker, beep, tmp_path):
    (tmp_path / "alsoft.conf").write_text("[general]\ndrivers=null\n")
    speaker.loop(sys.modules["beeping"].beep_and_leave_a_job)
    until((tmp_path / "ticked").exists)
    assert len(players()) == 1


def test_with_no_device_nothing_is_printed_and_nothing_is_left_running(
    speaker, beep, tmp_path, monkeypatch, capfd
):
    (tmp_path / "alsoft.conf").write_text("[general]\ndrivers=wave\n")  # It names no file.
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    speaker.loop(beep)
    until(players)
    until(lambda: not players())
    assert capfd.readouterr() == ("", "")
