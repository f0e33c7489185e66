"""What every application is given."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from muimine import i18n
from muimine.background import Background
from muimine.mui.core.screen import Screen
from muimine.signals import Signal
from muimine.store.preferences import Preferences
from muimine.store.settings import Settings
from muimine.store.store import Store
from muimine.text import isolated
from muimine.workbench.looks import Looks
from muimine.workbench.notices import Notices
from muimine.workbench.sounds import Sounds


class Workbench:
    """The screen, the store and the services that applications share. It knows none of them.

    `flags` are settings for this run only. `warn` and `inline` are as for Notices and Background.
    """

    def __init__(
        self,
        screen: Screen,
        store: Store,
        flags: Mapping[str, Any],
        warn: Callable[[object], None],
        inline: bool = False,
    ) -> None:
        self.screen = screen
        self.store = store
        self.background = Background(screen.timers, inline)
        self.preferences = Preferences(store, self.background, flags)
        self.notices = Notices(screen, self.background, warn)
        i18n.mark_values(isolated)
        self.looks = Looks(screen, self.preferences, self.notices)
        self.sounds = Sounds(self.preferences, self.looks, self.notices, self.background)
        self.status_changed: Signal[()] = Signal()
        """For an application to emit when its window's remark or its trap may be different."""
        self.option_wanted: Signal[str] = Signal()
        """For an application to emit a setting's name, to have Preferences open at its page."""
        self.reloading: Signal[()] = Signal()
        """The user's files may have changed. Windows are built again afterwards."""
        self.closing: Signal[()] = Signal()
        """The program is ending, and applications must save what they have."""
        self._closed = False
        store.watch(lambda warning: screen.timers.post(partial(self.notices.tell, warning)))

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def reload(self) -> None:
        """Read the user's scripts, skins and catalogs from disk again."""
        self.reloading.emit()
        self.looks.reload()

    def quit(self) -> None:
        for window in reversed(self.screen.windows):
            window.close()
        self.close()
        self.screen.finished = True

    def close(self) -> None:
        """Finish saving. The store is the caller's to close, afterwards."""
        if not self._closed:
            self._closed = True
            self.closing.emit()
            self.sounds.close()
            self.preferences.save()
            self.background.close()
