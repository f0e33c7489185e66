from array import array
from itertools import pairwise

import pytest

from muimine.apps.cursormaze.tune import score, tune
from muimine.sound.tracker import RATE, Instrument, Note, pulse, render


def samples(sample):
    assert sample[:3] == (RATE, 2, 2)
    return array("h", sample.frames)


@pytest.mark.parametrize(("pitch", "hertz"), [(45, 110), (69, 440), (88, 1318.5)])
def test_a_note_is_in_tune(pitch, hertz):
    loud, silent = (Note(Instrument(pulse(0.5), (volume,)), pitch, 50) for volume in (64, 0))
    left = samples(render([[loud], [silent], [silent], [silent]]))[::2]
    assert len(left) == RATE
    assert sum(a < 0 < b for a, b in pairwise(left)) == pytest.approx(hertz, abs=1, rel=0.002)


def test_four_channels_at_full_volume_do_not_overflow():
    loud = Note(Instrument(pulse(0.5), (64,)), 69, 5)
    assert set(samples(render([[loud]] * 4))[:1000]) == {127 * 256, -127 * 256}


def test_the_four_channels_end_together_so_that_the_tune_loops():
    lengths = [sum(note.ticks for note in channel) for channel in score()]
    assert lengths == [32 * 16 * 5] * 4


def test_every_second_of_the_tune_can_be_heard():
    sound = samples(tune())
    seconds = [sound[at : at + 2 * RATE : 15] for at in range(0, len(sound), 2 * RATE)]
    assert min(map(max, seconds)) > 8000
