"""The settings, the skin and the mute key, as the speaker hears of them."""

from pathlib import Path

import pytest

from muimine.content.skins.files import SkinFile
from muimine.mines.grid import Cell
from support.desk import Desk
from support.sounds import Ear, svx


@pytest.fixture
def desk():
    with Desk() as desk:
        yield desk


def wear(desk, **contents):
    """As when a skin with these sounds has been loaded."""
    files = {name: SkinFile(Path(name), lambda data=data: data) for name, data in contents.items()}
    looks = desk.workbench.looks
    looks.imagery = looks.imagery._replace(sounds=files)
    looks.changed.emit()
    desk.wait(0)


def test_the_volume_follows_the_settings_and_ends_with_the_program():
    with Desk() as desk:
        ear = Ear(desk)
        assert ear.volume == 0.7
        desk.workbench.preferences.change(volume=3)
        assert ear.volume == 0.3
    assert ear.volume == 0


@pytest.mark.parametrize(
    "mute",
    [
        lambda desk: desk.key("m"),
        lambda desk: desk.key("ctrl+u"),
        lambda desk: desk.menu("MUI", "Sound"),
    ],
)
def test_muting_is_said_and_remembered(mute):
    with Desk() as desk:
        ear = Ear(desk)
        mute(desk)
        desk.click(Cell(0, 0))
        assert (ear.volume, ear.heard(), desk.screen.note_text) == (0, [], "Sound is off.")
    with Desk() as desk:
        ear = Ear(desk)
        assert ear.volume == 0
        mute(desk)
        assert (ear.volume, desk.screen.note_text) == (0.7, "Sound is on.")


def test_where_m_types_only_the_shortcut_mutes(desk):
    ear = Ear(desk)
    desk.apps.shell.open()
    desk.key("m")
    assert ear.volume
    desk.key("ctrl+u")
    assert not ear.volume


def test_a_skins_sounds_are_used_unless_the_player_prefers_ours(desk):
    ear = Ear(desk)
    wear(desk, flag=svx(b"\1\2"))
    assert {name: sample.frames for name, sample in ear.effects.items()} == {"flag": b"\1\2"}
    desk.workbench.preferences.change(sounds="ours")
    desk.wait(0)
    assert ear.effects == {}


def test_a_bad_sound_is_reported_once_and_left_to_ours(desk):
    ear = Ear(desk)
    for _ in range(2):
        wear(desk, flag=svx(b"\1\2"), win=b"Hooray")
    assert list(ear.effects) == ["flag"]
    assert desk.warnings == ["win: This is not an 8SVX or WAV sound."]


def test_no_file_is_read_before_the_start_nor_while_muted():
    with Desk(sound=False) as desk:
        wear(desk, win=b"Hooray")
        Ear(desk)
        assert desk.warnings == []
        desk.key("m")
        assert len(desk.warnings) == 1
