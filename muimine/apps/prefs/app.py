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

    def open(self) -> None:
        from muimine.apps.prefs.window import PreferencesWindow

        (PreferencesWindow.find(self.screen) or PreferencesWindow(self, self._pages)).open()

    def _pages(self) -> list[PreferencePage]:
        return [page for app in self._applications() for page in app.preference_pages()]
