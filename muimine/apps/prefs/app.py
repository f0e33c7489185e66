"""Preferences as an application on the Workbench."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from muimine.workbench.application import Application
from muimine.workbench.options import PreferencePage
from muimine.workbench.workbench import Workbench


class PrefsApp(Application):
    """Shows the screen's settings, and the pages of each of the `applications`.

    It has no icon: the MUI menu leads to it.
    """

    name = "prefs"

    def __init__(
        self, workbench: Workbench, applications: Callable[[], Sequence[Application]]
    ) -> None:
        super().__init__(workbench)
        self._applications = applications
        workbench.option_wanted.connect(self.open)

    def open(self, key: str = "") -> None:
        """At the page that has the setting `key`, if one is given."""
        from muimine.apps.prefs.window import PreferencesWindow

        window = PreferencesWindow.find(self.screen) or PreferencesWindow(self, self._pages)
        window.open()
        if key:
            window.turn_to(key)

    def _pages(self) -> list[PreferencePage]:
        return [page for app in self._applications() for page in app.preference_pages()]
