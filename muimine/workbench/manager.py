"""Running the applications on one screen."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from muimine.i18n import tr
from muimine.mui.core.client import Client, Place
from muimine.mui.core.events import Drop, Event, Key
from muimine.mui.menus.strip import Menus
from muimine.store.keymap import Keymap
from muimine.timers import Job
from muimine.workbench.application import Application
from muimine.workbench.icons import show_icons
from muimine.workbench.keys import SCREEN_KEYS, command_for, is_function_key
from muimine.workbench.menus import menu_bar, toggle_full_screen
from muimine.workbench.status import Status
from muimine.workbench.window import WorkbenchWindow, front_application
from muimine.workbench.workbench import Workbench


class AppManager(Client):
    """Gives the keys, the menu bar and the right button to the application in front.

    It takes over the Workbench's screen. The MUI menu calls `open_preferences`, and F8 `translate`.
    """

    def __init__(
        self,
        workbench: Workbench,
        applications: Sequence[Application],
        open_preferences: Job,
        translate: Job = lambda: None,
    ) -> None:
        self._workbench = workbench
        self._applications = applications
        self._screen = screen = workbench.screen
        self._translate = translate
        self._told_of_scale = False
        self.menus = partial(menu_bar, workbench, applications, open_preferences)
        screen.client, screen.menu_bar = self, Menus(screen, self.menus)
        screen.title = "MUIMine"
        screen.full_screen = workbench.settings.full_screen
        screen.place = Place.from_text(workbench.settings.window)
        screen.changed.connect(partial(screen.timers.soon, self._follow_host))
        workbench.looks.changed.connect(partial(show_icons, workbench, applications))
        show_icons(workbench, applications)
        Status(workbench)

    def traps_right_button(self) -> bool:
        front = front_application(self._screen)
        return front is not None and front.traps_right_button()

    def open_files(self, paths: Sequence[Path]) -> None:
        from muimine.workbench.opening import open_files

        open_files(self._workbench, self._applications, paths)

    def observe(self, event: Event) -> bool:
        screen, front = self._screen, front_application(self._screen)
        if isinstance(screen.active, WorkbenchWindow):
            screen.active.observe(event)
            if isinstance(event, Key) and screen.active.wants_every_key:
                return False
        if front and front.observe(event):
            return True
        match event:
            case Drop(paths):
                self.open_files(paths)
            case Key() if is_function_key(event):
                return self._obey(event)
            case _:
                return False
        return True

    def unused_key(self, key: Key) -> None:
        self._obey(key)

    def fail(self, error: Exception) -> None:
        from muimine.workbench.guru import show_guru

        for application in self._applications:
            with suppress(Exception):  # It may be the very thing that is broken.
                application.suspend()
        show_guru(self._screen, error, self._workbench.notices.warn)

    def quit(self) -> None:
        self._workbench.quit()

    def _obey(self, key: Key) -> bool:
        """Returns whether the key is one of those that work all over the screen."""
        screen, workbench = self._screen, self._workbench
        jobs: dict[str, Job] = {
            "sound": workbench.sounds.toggle,
            "reload": workbench.reload,
            "translate": self._translate,
            "menus": partial(screen.menu_bar.show, None, held=False),
            "full_screen": partial(toggle_full_screen, screen),
        }
        command = command_for(key, Keymap(SCREEN_KEYS, workbench.settings.keys))
        if command and not key.repeat:
            jobs[command]()
        return command is not None

    def _follow_host(self) -> None:
        screen, settings = self._screen, self._workbench.settings
        remember = self._workbench.preferences.remember
        if screen.full_screen != settings.full_screen:
            remember(full_screen=screen.full_screen)
        if screen.place and str(screen.place) != settings.window:
            remember(window=str(screen.place))
        if screen.scale_refused and not self._told_of_scale:
            # i18n: {scale} is how many times the screen is enlarged, such as 2.
            note = tr("The window has room only for scale {scale}.", scale=screen.scale)
            self._workbench.notices.show_note(note)
        self._told_of_scale = screen.scale_refused
