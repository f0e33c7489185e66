"""Preferences as an application on the Workbench."""

from __future__ import annotations

from muimine.workbench.application import Application


class PrefsApp(Application):
    """Has no icon: the MUI menu leads to it."""

    name = "prefs"

    def open(self) -> None:
        from muimine.apps.prefs.window import SettingsWindow

        (SettingsWindow.find(self.screen) or SettingsWindow(self)).open()
