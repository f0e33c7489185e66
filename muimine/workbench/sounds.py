"""Keeping the speaker as the settings and the skin say."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from muimine.background import Background, LatestTask
from muimine.errors import Problem, blaming
from muimine.i18n import tr
from muimine.sound.speaker import Speaker
from muimine.store.preferences import Preferences
from muimine.store.settings import MAX_VOLUME
from muimine.workbench.looks import Looks
from muimine.workbench.notices import Notices

if TYPE_CHECKING:
    from muimine.content.skins.files import SkinFile
    from muimine.formats.sounds.sample import Sample

OUR_SOUNDS = "ours"
"""As the setting `sounds`: our own effects, whatever the skin has."""
_NO_FILES: Mapping[str, SkinFile] = {}


class Sounds:
    """Plays effects and music for applications. It is silent until it is given a speaker."""

    def __init__(
        self, preferences: Preferences, looks: Looks, notices: Notices, background: Background
    ) -> None:
        self._preferences = preferences
        self._looks = looks
        self._notices = notices
        self._reading = LatestTask(background)
        self._speaker = Speaker()
        self._tune: Callable[[], Sample] | None = None
        self._volume = 0
        self._files: Mapping[str, SkinFile] | None = None
        self._reported: set[str] = set()

    def start(self, speaker: Speaker) -> None:
        """Call once the first picture is up, so that it waits for none of this."""
        self._speaker = speaker
        self._preferences.changed.connect(self._follow)
        self._looks.changed.connect(self._follow)
        self._follow()
        speaker.set_music(self._tune)

    def play(self, name: str) -> None:
        """Play the effect for one of `SOUND_NAMES`. This returns at once."""
        if self._volume:
            self._speaker.play(name)

    def set_music(self, compose: Callable[[], Sample] | None) -> None:
        """Loop a tune, or with None end it. `compose` is as for `Speaker.set_music`."""
        if compose != self._tune:
            self._tune = compose
            self._speaker.set_music(compose)

    def toggle(self) -> None:
        """Mute or unmute, for good."""
        on = not self._preferences.settings.sound
        self._preferences.change(sound=on)
        self._notices.show_note(tr("Sound is on.") if on else tr("Sound is off."))

    def close(self) -> None:
        self._reading.close()
        self._speaker.set_volume(0)
        self._speaker = Speaker()

    def _follow(self) -> None:
        settings = self._preferences.settings
        volume = settings.volume if settings.sound else 0
        if volume != self._volume:
            self._volume = volume
            self._speaker.set_volume(volume / MAX_VOLUME)
        files = _NO_FILES if settings.sounds == OUR_SOUNDS else self._looks.imagery.sounds
        # A skin that has been loaded again has new files, even if they have the same names.
        if volume and files is not self._files:
            self._files = files
            self._reading.start(partial(_read, files), self._use)

    def _use(self, loaded: tuple[dict[str, Sample], list[Problem]]) -> None:
        effects, problems = loaded
        self._speaker.use_effects(effects)
        faults = {str(problem): problem for problem in problems}
        self._notices.complain(*(faults[text] for text in faults if text not in self._reported))
        self._reported = set(faults)


def _read(files: Mapping[str, SkinFile]) -> tuple[dict[str, Sample], list[Problem]]:
    """The good ones, and what is wrong with the others."""
    from muimine.formats.sounds.reading import read_sound

    effects, problems = {}, []
    for name, sound in files.items():
        try:
            with blaming(sound.file):
                effects[name] = read_sound(sound.read())
        except Problem as problem:
            problems.append(problem)
    return effects, problems
