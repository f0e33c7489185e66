"""The game's tune, "Over the Wall": lead, chords, bass and drums, in D minor at 150 beats a minute.

A bar has sixteen rows. In the melody each word is two rows: a note, or `-` to hold the last one.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from muimine.formats.sounds.sample import Sample
from muimine.sound.tracker import Instrument, Note, pulse, render, sawtooth, triangle

_ROW = 5  # ticks

_SNEAKING = """
    Dm  D5  -   A4  D5  F5  -   E5  D5
    Dm  A5  -   -   G5  F5  E5  F5  -
    Bb  D5  -   Bb4 D5  F5  -   G5  F5
    C   E5  -   -   C5  G4  -   C5  E5
    Dm  D5  -   A4  D5  F5  -   G5  A5
    F   C6  -   -   A5  F5  G5  A5  -
"""
_LOOKING_BACK = """
    Gm  Bb5 -   A5  G5  D5  -   G5  F5
    A   E5  -   -   -   C#5 -   A4  -
"""
_OVER_THE_WALL = """
    A   G5  -   F5  E5  A5  -   C#5 E5
    Dm  D5  -   -   -   -   -   F5  G5
"""
_RUNNING = """
    F   A5  -   -   C6  -   -   A5  C6
    C   G5  -   -   E5  -   -   C5  E5
    Dm  F5  -   -   A5  -   -   D6  C6
    Bb  D6  -   -   -   Bb5 -   F5  G5
    F   A5  -   -   C6  -   -   F6  E6
    C   E6  -   D6  C6  G5  -   A5  Bb5
"""
_FREE = """
    Bb  D6  -   C6  Bb5 F5  -   Bb5 D6
    C   C6  -   -   -   -   -   F5  G5
"""
_CAUGHT = """
    Gm  D6  -   Bb5 G5  Bb5 A5  G5  F5
    A   E5  -   A5  -   G5  F5  E5  C#5
"""
_SONG = _SNEAKING + _LOOKING_BACK + _SNEAKING + _OVER_THE_WALL + _RUNNING + _FREE
_SONG += _RUNNING + _CAUGHT

_VIBRATO = (0,) * 12 + (0.2, 0.2, 0, -0.2, -0.2, 0) * 8
_THIN_LEAD = Instrument(pulse(0.25), (64, 62, 58, 54, 52, 50, 48, 46, 44), _VIBRATO)
_FULL_LEAD = Instrument(pulse(0.5), (48, 46, 43, 40, 38, 36, 35, 34, 33), _VIBRATO)
_CHORD = Instrument(pulse(0.125), (52, 48, 44, 40, 36, 32, 28, 25, 22, 19, 16, 14, 12))
_BASS = Instrument(sawtooth, (64, 62, 58, 52, 46, 40, 36, 32))
_DRUMS = {
    "K": (Instrument(triangle, (64, 64, 56, 36, 12), (0, -9, -15, -19, -22)), 55),
    "S": (Instrument(None, (56, 44, 30, 18, 8)), 115),
    "h": (Instrument(None, (18, 6, 0)), 140),
    ".": (Instrument(None, (0,)), 140),
}
_BEAT = "K.h.S.hhK.KhS.h."
_FILL = "K.h.S.hKS.SSKSSS"
_CHORD_ROWS = (3, 3, 2, 3, 3, 2)
_BASS_LINE = ((0, 2), (12, 1), (0, 1), (0, 2), (12, 2), (0, 2), (12, 1), (0, 1), (7, 2), (12, 2))


def tune() -> Sample:
    """Its end leads back into its beginning."""
    return render(score())


def score() -> list[list[Note]]:
    bars = [line.split() for line in _SONG.splitlines() if line]
    lead, chords, bass, drums = channels = [list[Note]() for _ in range(4)]
    for number, (chord, *melody) in enumerate(bars):
        lead += _melody(melody, _THIN_LEAD if number < len(bars) / 2 else _FULL_LEAD)
        root = _pitch(chord.removesuffix("m") + "2")
        # One channel plays a whole chord by running through its notes, a tick for each.
        arpeggio = _CHORD._replace(bends=(0, 3 if chord.endswith("m") else 4, 7))
        chords += (Note(arpeggio, root + 24, rows * _ROW) for rows in _CHORD_ROWS)
        bass += (Note(_BASS, root + leap, rows * _ROW) for leap, rows in _BASS_LINE)
        drums += (Note(*_DRUMS[hit], _ROW) for hit in (_FILL if number % 8 == 7 else _BEAT))
    return channels


def _melody(words: list[str], instrument: Instrument) -> Iterator[Note]:
    for name, holds in re.findall(r"([A-G]\S+)((?: -)*)", " ".join(words)):
        yield Note(instrument, _pitch(name), (1 + holds.count("-")) * 2 * _ROW)


def _pitch(name: str) -> int:
    letter, accidental, octave = name[0], name[1:-1], int(name[-1])
    return 12 * (octave + 1) + "C D EF G A B".index(letter) + {"": 0, "#": 1, "b": -1}[accidental]
