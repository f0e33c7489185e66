"""Listens through OpenAL's own way of writing to a file what it would have played."""

import ctypes.util
import os
import signal
import subprocess
import sys
import time
from array import array
from contextlib import suppress
from pathlib import Path

import pytest

from muimine.formats.sounds.sample import Sample
from muimine.host import sound
from muimine.host.sound import HostSpeaker

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not ctypes.util.find_library("openal"), reason="needs OpenAL Soft"
)

RATE = 22_050
BEEP = """
from muimine.sound.tracker import Instrument, Note, pulse, render

def beep():
    return render([[Note(Instrument(pulse(0.5), (32,)), 69, 5)]] * 4)

def beep_and_leave_a_job():
    import pathlib, pyglet
    pyglet.clock.schedule_once(lambda _: pathlib.Path(__file__).with_name("ticked").touch(), 0.1)
    return beep()
"""


@pytest.fixture
def tunes(tmp_path, monkeypatch):
    """They are a tenth of a second long."""
    (tmp_path / "beeping.py").write_text(BEEP)
    monkeypatch.syspath_prepend(tmp_path)
    return __import__("beeping")


@pytest.fixture
def heard(tmp_path, monkeypatch):
    """A function that gives the levels which have been played so far."""
    file, settings = tmp_path / "heard.wav", tmp_path / "alsoft.conf"
    settings.write_text(
        f"[general]\nsample-type=int16\nfrequency={RATE}\ndither=false\n[wave]\nfile={file}\n"
    )
    monkeypatch.setenv("ALSOFT_CONF", str(settings))
    monkeypatch.setenv("ALSOFT_DRIVERS", "wave")

    def levels():
        data = file.read_bytes().partition(b"data")[2][4:] if file.exists() else b""
        return array("h", data[: len(data) // 4 * 4])[::2]

    return levels


@pytest.fixture
def speaker():
    speaker = HostSpeaker()
    yield speaker
    speaker.set_volume(0)


def children(parent="self"):
    found = []
    for thread in Path(f"/proc/{parent}/task").iterdir():
        with suppress(OSError):  # The thread may end while it is being read.
            found += map(int, (thread / "children").read_text().split())
    return found


def players(parent="self"):
    return [pid for pid in children(parent) if is_player(pid)]


def is_player(pid):
    try:
        return b"sound_player" in Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return False


def until(condition, meanwhile=lambda: None):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        meanwhile()
        time.sleep(0.05)


def loud_seconds(levels):
    return sum(abs(level) > 500 for level in levels) / RATE


def test_a_tune_loops_in_one_player_until_it_is_muted(speaker, tunes, heard):
    speaker.set_music(tunes.beep)
    assert players() == []
    speaker.set_volume(1)
    until(lambda: loud_seconds(heard()) > 1.2)
    assert len(players()) == 1
    speaker.set_volume(0)
    assert players() == []


def test_a_tune_ends_when_it_is_told_to(speaker, tunes, heard):
    speaker.set_volume(1)
    speaker.set_music(tunes.beep)
    until(lambda: loud_seconds(heard()))
    speaker.set_music(None)
    until(lambda: not any(heard()[-RATE // 2 :]))
    assert len(players()) == 1


def test_a_pile_of_the_loudest_effects_stays_within_the_volume(speaker, heard):
    speaker.use_effects({"open": Sample(8000, 1, 1, b"\x7f" * 8000)})
    speaker.set_volume(0.5)
    until(lambda: loud_seconds(heard()) > 1, lambda: speaker.play("open"))
    # Not the very peak: for an instant, the voices that fade out overlap those that take over.
    assert sorted(heard())[-RATE // 20] == pytest.approx(2**14, rel=0.3)


def test_a_player_that_dies_is_replaced(speaker, heard, monkeypatch):
    monkeypatch.setattr(sound, "_RESTART_SECONDS", 0)
    speaker.set_volume(1)
    until(players)
    [first] = players()
    os.kill(first, signal.SIGKILL)
    until(lambda: loud_seconds(heard()), lambda: speaker.play("flag"))
    assert len(players()) == 1
    assert players() != [first]


def test_a_player_that_hangs_holds_nothing_up(speaker):
    speaker.set_volume(1)
    until(players)
    os.kill(*players(), signal.SIGSTOP)
    speaker.use_effects({"open": Sample(8000, 1, 1, bytes(200_000))})  # More than a pipe holds.
    speaker.play("open")
    speaker.set_volume(0)
    assert players() == []


def test_the_player_goes_when_the_game_is_killed():
    script = "import muimine.host.sound as s; s.HostSpeaker().set_volume(1); input()"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE) as game:
        until(lambda: players(game.pid))
        [player] = players(game.pid)
        game.kill()
    until(lambda: not is_player(player))
    assert game.returncode == -signal.SIGKILL


def test_the_player_ticks_the_clock_on_which_windows_finds_a_new_device(speaker, tunes, tmp_path):
    speaker.set_volume(1)
    speaker.set_music(tunes.beep_and_leave_a_job)
    until((tmp_path / "ticked").exists)
    assert len(players()) == 1


def test_with_no_device_nothing_is_printed_and_nothing_is_left_running(
    speaker, tmp_path, monkeypatch, capfd
):
    monkeypatch.setenv("ALSOFT_DRIVERS", "none")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    speaker.set_volume(1)
    until(players)
    until(lambda: not players())
    speaker.play("open")
    assert players() == []
    assert capfd.readouterr() == ("", "")


def test_the_player_loads_no_graphics_and_no_decoders():
    script = """
import sys
from muimine.host.sound_player import Device, Sample

Device.find().play(Sample(44_100, 2, 2, bytes(400)), 1)
print(*(name for name, module in sys.modules.items() if hasattr(module, "__file__")))
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert not loaded & {"pyglet.gl", "pyglet.window", "PIL", "sqlite3"}
    assert {name for name in loaded if ".codecs." in name} == {"pyglet.media.codecs.base"}


def test_a_burst_of_effects_leaves_the_player_little_larger():
    script = """
import resource, time
from muimine.host.sound_player import Cue, Device, _Mixer

mixer, peaks = _Mixer(Device.find()), []
for count in 1, 200:
    for _ in range(count):
        mixer.obey(Cue("open", time.monotonic()))
        mixer._tidy()
    peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
print(peaks[1] - peaks[0])
"""
    assert int(subprocess.check_output([sys.executable, "-c", script], timeout=60)) < 8000


@pytest.mark.parametrize("kind", ["_OpenALSoft", "_PlainOpenAL"])
def test_a_device_plays_again_after_a_rest_and_leaks_nothing(kind):
    """The plain kind is the one for macOS."""
    script = f"""
import resource, time
from muimine.host import sound_device
from muimine.formats.sounds.sample import Sample

device = sound_device.{kind}(sound_device.media.get_audio_driver())
sample = Sample(44_100, 2, 2, bytes(400))
device.play(sample, 1).delete()
device.rest()
voice = device.play(sample, 1)
while not voice._player._audio_player.get_play_cursor():
    time.sleep(0.01)
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
for _ in range(1000):
    device.play(sample, 1).delete()
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before)
"""
    assert int(subprocess.check_output([sys.executable, "-c", script], timeout=60)) < 20_000
