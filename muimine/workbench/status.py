"""What the screen says around the windows: its bar, its clock, and the note at its edge."""

from __future__ import annotations

import time
from functools import partial

from muimine import __version__
from muimine.i18n import tr
from muimine.workbench.window import AppWindow, WorkbenchWindow, front_application
from muimine.workbench.workbench import Workbench

_MINUTE_MS = 60_000


class Status:
    """Rewrites the bar and the note when what they depend on changes, and as each minute turns."""

    def __init__(self, workbench: Workbench) -> None:
        self._screen = screen = workbench.screen
        self._notices = workbench.notices
        self._preferences = workbench.preferences
        update_soon = partial(screen.timers.soon, self._update)
        sources = screen, workbench.notices, workbench.looks
        for signal in workbench.status_changed, *(source.changed for source in sources):
            signal.connect(update_soon)
        update_soon()

    def _update(self) -> None:
        screen = self._screen
        now, advice = screen.timers.time_of_day(), self._button_advice()
        clock = time.strftime("%H:%M", time.localtime(now))
        # In a crowded bar the name gives way to the advice, and then the clock does.
        choices = (f"MUIMine {__version__}   {advice}", clock), (advice, clock)
        screen.set_bar_text(*next(filter(self._fits_bar, choices), (advice, "")))
        screen.timers.after(_MINUTE_MS - int(now * 1000) % _MINUTE_MS, self._update)
        speaker = None if self._notices.note else self._speaker()
        screen.note_text = speaker.remark() if speaker else self._notices.note
        screen.note_steps = speaker.remark_steps() if speaker else None

    def _fits_bar(self, texts: tuple[str, str]) -> bool:
        screen = self._screen
        return screen.theme.font.text_width(" ".join(texts)) <= screen.bar_inside.width

    def _button_advice(self) -> str:
        trapped = self._screen.client.traps_right_button()
        if trapped and self._preferences.settings.swap_buttons:
            # i18n: In the screen bar; at most 62 characters.
            return tr("Click here for menus")
        if trapped:
            # i18n: In the screen bar; at most 62 characters.
            return tr("The right button flags; click here for menus")
        # i18n: In the screen bar; at most 62 characters.
        return tr("Hold the right button for menus")

    def _speaker(self) -> WorkbenchWindow | None:
        """The active window or, if there is room for its remark, another of its application's."""
        screen, app = self._screen, front_application(self._screen)
        if isinstance(screen.active, WorkbenchWindow) and screen.active.remark():
            return screen.active
        foot = screen.room.bottom - screen.note_room
        for window in reversed(screen.windows):
            if isinstance(window, AppWindow) and window.app is app and window.remark():
                crowded = any(one.rect.bottom > foot for one in screen.windows if one is not window)
                return None if crowded else window
        return None
