"""Our own effects. Those heard most often are the shortest and the quietest.

All keep to the notes of C major's pentatonic scale or slide between them, so that any two that
overlap agree. A new best time is announced during the win's sound, and is written to go with it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from muimine.formats.sounds.sample import Sample
from muimine.sound.tones import Tone, harmonics, mix, noise

_ROUND = harmonics(1, 0.15)
_HOLLOW = harmonics(1, 0, 0.3, 0, 0.12)  # A square wave with its corners worn off.
_BELL = harmonics(1, 0.3, 0, 0.12)
_NOISE = noise()

_C3, _A3 = 48, 57
_C4, _D4, _E4, _G4, _A4 = 60, 62, 64, 67, 69
_C5, _D5, _E5, _G5, _A5 = 72, 74, 76, 79, 81
_C6, _D6, _E6, _G6 = 84, 86, 88, 91


def our_effects() -> dict[str, Callable[[], Sample]]:
    """How to make one for each name that a skin may give a sound to. The long ones are slow."""
    return {
        "open": lambda: mix([Tone(_ROUND, _E5, 55, 0.75, slide=-4)]),
        "flood": lambda: mix(_run(Tone(_ROUND, 0, 130, 0.55), 32, _C5, _D5, _E5, _G5, _A5)),
        "flag": lambda: mix([Tone(_HOLLOW, _G4, 85, 0.65, slide=12)]),
        "chord": lambda: mix(_run(Tone(_ROUND, 0, 70, 0.62), 28, _C5, _G5)),
        "win": lambda: mix(_fanfare(_HOLLOW, _G4, _C5, _E5, last=(_C4, _E5, _G5))),
        "lose": lambda: mix(_explosion(), cutoff=900),
        "best": lambda: mix(_sparkle()),
        "maze_start": lambda: mix(_run(Tone(_HOLLOW, 0, 130, 0.6), 80, _A4, _D5)),
        "maze_trap": lambda: mix(
            _run(Tone(_HOLLOW, 0, 150, 0.7, slide=-2), 90, _A5, _E5, _A5, _E5)
        ),
        "maze_win": lambda: mix(_fanfare(_BELL, _D4, _A4, _D5, last=(_D4, _D5, _A5))),
        "maze_lose": lambda: mix(
            [Tone(_HOLLOW, _A4, 480, 0.7, slide=-19), Tone(_NOISE, 30, 140, 0.25)]
        ),
    }


def _run(like: Tone, gap_ms: int, *pitches: int) -> list[Tone]:
    """The same tone at each pitch in turn."""
    return [
        like._replace(pitch=pitch, start_ms=like.start_ms + number * gap_ms)
        for number, pitch in enumerate(pitches)
    ]


def _fanfare(wave: Sequence[int], *pitches: int, last: tuple[int, ...]) -> list[Tone]:
    """Steps up to a chord."""
    gap_ms = 95
    chord = Tone(wave, 0, 700, 0.3, start_ms=gap_ms * len(pitches))
    return _run(Tone(wave, 0, 220, 0.62), gap_ms, *pitches) + _run(chord, 12, *last)


def _explosion() -> list[Tone]:
    """Far away: a thud, and a rumble that sinks. Small speakers give nothing of the thud."""
    return [
        Tone(_HOLLOW, _A3, 380, 0.45, slide=_C3 - _A3 - 12),
        Tone(_NOISE, 24, 750, 0.62, slide=-24),
    ]


def _sparkle() -> list[Tone]:
    """It chimes in with the win's first note, and runs upward as the win's chord dies."""
    run = _run(Tone(_BELL, 0, 330, 0.3, start_ms=520), 70, _G5, _A5, _C6, _D6, _E6, _G6)
    return [Tone(_BELL, _G5, 250, 0.2), *run]
