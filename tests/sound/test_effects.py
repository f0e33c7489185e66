import struct
from array import array
from itertools import pairwise

import pytest

from muimine.content.skins.skin import SOUND_NAMES
from muimine.formats.sounds.sample import Sample
from muimine.sound.effects import our_effects
from muimine.sound.stereo import as_stereo, faded
from muimine.sound.tones import Tone, harmonics, mix


@pytest.fixture(scope="module")
def effects():
    return {name: make() for name, make in our_effects().items()}


def test_every_name_has_an_effect_of_its_own(effects):
    assert tuple(effects) == SOUND_NAMES
    assert len(set(effects.values())) == len(SOUND_NAMES)


@pytest.mark.parametrize("name", SOUND_NAMES)
def test_an_effect_is_short_and_prompt_and_meets_silence_at_both_ends(effects, name):
    sample = effects[name]
    levels = array("h", sample.frames)
    assert sample.seconds < (0.3 if name in ("open", "flood", "flag", "chord") else 1.3)
    assert max(map(abs, levels[: sample.rate // 200])) > 3000
    assert max(map(abs, levels[:2] + levels[-100:])) < 400
    assert abs(sum(levels) / len(levels)) < 100


def test_a_tone_is_in_tune():
    levels = array("h", mix([Tone(harmonics(1), 69, 1000, 1)]).frames)
    half = levels[: len(levels) // 2]
    assert sum(a < 0 <= b for a, b in pairwise(half)) == pytest.approx(220, abs=1)


@pytest.mark.parametrize(
    ("channels", "width", "frames", "expected"),
    [
        (1, 1, b"\1\xff", [256, 256, -256, -256]),
        (2, 2, b"\1\0\2\0", [1, 2]),
        (2, 3, b"\x09\1\0\x09\xff\xff", [1, -1]),
        (1, 4, b"\x09\x09\3\0", [3, 3]),
    ],
)
def test_any_sample_becomes_16_bit_stereo(channels, width, frames, expected):
    assert list(array("h", as_stereo(Sample(8000, channels, width, frames)).frames)) == expected


def test_a_recording_that_was_cut_anywhere_is_faded_to_silence():
    levels = array("h", faded(Sample(2000, 2, 2, struct.pack("<hh", 400, -400) * 9)).frames)
    assert list(levels[::2]) == [0, 100, 200, 300, 400, 300, 200, 100, 0]
