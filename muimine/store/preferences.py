"""The settings of a running program, which every application reads and may change."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from muimine.background import Background
from muimine.signals import Signal
from muimine.store.store import Store
from muimine.timers import Job

_REST_MS = 500


class Preferences:
    """The stored settings, overlaid with `flags`: those that the command line sets for one run."""

    def __init__(self, store: Store, background: Background, flags: Mapping[str, Any]) -> None:
        self.flags = flags
        self.settings = store.settings()._replace(**flags)
        self.changed: Signal[()] = Signal()
        self._store = store
        self._background = background
        self._unsaved: dict[str, Any] = {}

    def use(self, **settings: Any) -> None:
        """Change settings for this run only."""
        self.settings = self.settings._replace(**settings)
        self.changed.emit()

    def add_flags(self, **flags: Any) -> Job:
        """Overlay more flags. The function returned ends those that have not been changed since."""
        before, earlier_flags = self.settings._asdict(), self.flags

        def end() -> None:
            self.flags, now = earlier_flags, self.settings._asdict()
            self.use(**{key: before[key] for key in flags if now[key] == flags[key]})

        self.flags = {**earlier_flags, **flags}
        self.use(**flags)
        return end

    def change(self, **settings: Any) -> None:
        """Change settings for good."""
        self._unsaved |= settings
        self.save()
        self.use(**settings)

    def remember(self, **settings: Any) -> None:
        """As `change`, for what a drag alters many times a second. It is saved once that rests."""
        self._unsaved |= settings
        self._background.timers.after(_REST_MS, self.save)
        self.use(**settings)

    def save(self) -> None:
        self._background.timers.cancel(self.save)
        if self._unsaved:
            self._background.writer.submit(partial(self._store.save_settings, **self._unsaved))
            self._unsaved = {}
