"""Keeping the screen's language, skin and theme as the settings say."""

from __future__ import annotations

from functools import partial
from typing import Any

from muimine import i18n
from muimine.content.skins.imagery import Imagery, SkinChoice, load_imagery
from muimine.content.translations import load_translation
from muimine.errors import Problem
from muimine.i18n import tr
from muimine.mui.core.screen import Screen
from muimine.mui.theme.pens import PEN_SETS, make_pens
from muimine.mui.theme.roles import Ground
from muimine.mui.theme.texture import Texture
from muimine.mui.theme.workbench3 import WORKBENCH_3
from muimine.signals import Signal
from muimine.store.preferences import Preferences
from muimine.store.settings import SKIN_KEYS, Settings
from muimine.workbench import art
from muimine.workbench.notices import Notices


class Looks:
    """Holds the skin that is in use, and loads another, or a language, when the settings change."""

    def __init__(self, screen: Screen, preferences: Preferences, notices: Notices) -> None:
        self.changed: Signal[()] = Signal()
        """The words or the pictures are different, so windows must be built again."""
        self._screen = screen
        self._preferences = preferences
        self._notices = notices
        backdrop = {Ground.BACKDROP: Texture(art.picture(art.BACKDROP))}
        self._theme = WORKBENCH_3._replace(backgrounds={**WORKBENCH_3.backgrounds, **backdrop})
        self._loaded: tuple[str, SkinChoice] | None = self._wanted
        self.imagery, problems = load_imagery(skin_choice(preferences.settings))
        self._apply()
        screen.timers.soon(partial(notices.complain, *problems))  # Over the first window.
        preferences.changed.connect(self._follow_settings)

    def reload(self, **settings: Any) -> None:
        """Read the skin and the catalog from disk again, changing any `settings` for good first."""
        self._loaded = None
        self._preferences.change(**settings)

    @property
    def _wanted(self) -> tuple[str, SkinChoice]:
        settings = self._preferences.settings
        return settings.language, skin_choice(settings)

    def _follow_settings(self) -> None:
        if self._loaded == self._wanted:
            self._apply()
            return
        language, choice = self._loaded = self._wanted
        translation, problems = load_translation(language)
        i18n.use(translation)

        def show(loaded: tuple[Imagery, list[Problem]]) -> None:
            self.imagery, more = loaded
            self._apply()
            self.changed.emit()
            self._notices.complain(*problems, *more)

        load, as_before = partial(load_imagery, choice), partial(show, (self.imagery, []))
        self._notices.with_progress(tr("Setup Imagery"), load, show, as_before)

    def _apply(self) -> None:
        screen, settings = self._screen, self._preferences.settings
        screen.chosen_scale = settings.scale
        screen.set_scanlines(settings.monitor == "scanlines")
        screen.help.enabled = settings.bubble_help
        theme = self._theme._replace(pens=make_pens(PEN_SETS.get(settings.pens, self.imagery.pens)))
        if theme != screen.theme:
            screen.set_theme(theme)


def skin_choice(settings: Settings) -> SkinChoice:
    return SkinChoice(*(getattr(settings, key) for key in SKIN_KEYS))
