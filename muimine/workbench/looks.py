"""Keeping the screen's language, skin and theme as the settings say."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import Any

from muimine import i18n
from muimine.content.skins.changes import stamp
from muimine.content.skins.library import Library
from muimine.content.skins.loaded import Imagery
from muimine.content.translations import load_translation
from muimine.errors import Problem
from muimine.i18n import tr
from muimine.mui.core.screen import Screen
from muimine.mui.theme.own_font import OWN_FONT
from muimine.signals import Signal
from muimine.store.preferences import Preferences
from muimine.workbench.legibility import is_legible, missing_font
from muimine.workbench.notices import Notices
from muimine.workbench.theming import Materials, Sources, make_theme, read_materials


class Looks:
    """Holds the skin that is in use, and loads another, or a language, when the settings change."""

    def __init__(self, screen: Screen, preferences: Preferences, notices: Notices) -> None:
        self.changed: Signal[()] = Signal()
        """The words or the pictures are different, so windows must be built again."""
        self._screen = screen
        self._preferences = preferences
        self._notices = notices
        self._focused = screen.focused
        self._loaded: tuple[str, Sources] | None = self._wanted
        self._refused: str | None = None
        self._materials, problems = self._read(self._wanted[1])
        problems += self._keep_legible()
        self._apply()
        screen.timers.soon(partial(notices.complain, *problems))  # Over the first window.
        preferences.changed.connect(self._follow_settings)
        screen.changed.connect(self._follow_focus)

    @property
    def imagery(self) -> Imagery:
        return self._materials.imagery

    @imagery.setter
    def imagery(self, imagery: Imagery) -> None:
        self._materials = self._materials._replace(imagery=imagery)

    def reload(self, **settings: Any) -> None:
        """Read the skin and the catalog from disk again, changing any `settings` for good first."""
        self._loaded = None
        self._preferences.change(**settings)

    @property
    def _wanted(self) -> tuple[str, Sources]:
        settings = self._preferences.settings
        return settings.language, Sources.of(settings)

    def _read(self, sources: Sources) -> tuple[Materials, list[Problem]]:
        library = Library(date.fromtimestamp(self._screen.timers.time_of_day()))
        read = read_materials(sources, library)
        self._packs = library.consulted
        self._stamp = stamp(self._packs)
        return read

    def _follow_focus(self) -> None:
        """Its maker has come back from a paint program, perhaps."""
        before, self._focused = self._focused, self._screen.focused
        if self._focused and not before and stamp(self._packs) != self._stamp:
            self._screen.timers.soon(self.reload)

    def _follow_settings(self) -> None:
        if self._loaded == self._wanted:
            self._apply()
            return
        language, sources = self._loaded = self._wanted
        translation, problems = load_translation(language)
        i18n.use(translation)
        if not is_legible(self._screen.theme.font):
            i18n.use(None)  # Until we know whether the new skin's font can show it.

        def show(loaded: tuple[Materials, list[Problem]]) -> None:
            self._materials, more = loaded
            i18n.use(translation)
            more += self._keep_legible()
            self._apply()
            self.changed.emit()
            self._notices.complain(*problems, *more)

        read, as_before = partial(self._read, sources), partial(show, (self._materials, []))
        self._notices.with_progress(tr("Setup Imagery"), read, show, as_before)

    def _keep_legible(self) -> list[Problem]:
        """Go back to English if no font can show the language, and say so the first time."""
        language, before = i18n.language(), self._refused
        self._refused = None if is_legible(self._materials.font or OWN_FONT) else language
        if self._refused is None:
            return []
        i18n.use(None)
        return [] if language == before else [missing_font(language)]

    def _apply(self) -> None:
        screen, settings = self._screen, self._preferences.settings
        screen.chosen_scale = settings.scale
        screen.set_scanlines(settings.monitor == "scanlines")
        screen.help.enabled = settings.bubble_help
        if (theme := make_theme(self._materials, settings)) != screen.theme:
            screen.set_theme(theme)
