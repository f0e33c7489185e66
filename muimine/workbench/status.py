"""What the screen says around the windows: the text in its bar, and the note at its edge."""

from __future__ import annotations

from functools import partial

from muimine import __version__
from muimine.i18n import tr
from muimine.workbench.window import AppWindow, WorkbenchWindow, front_application
from muimine.workbench.workbench import Workbench


class Status:
    """Rewrites the bar and the note whenever something that they depend on has changed."""

    def __init__(self, workbench: Workbench) -> None:
        self._screen = screen = workbench.screen
        self._notices = workbench.notices
        update_soon = partial(screen.timers.soon, self._update)
        sources = screen, workbench.notices, workbench.looks
        for signal in workbench.status_changed, *(source.changed for source in sources):
            signal.connect(update_soon)
        update_soon()

    def _update(self) -> None:
        screen = self._screen
        screen.set_bar_text(f"MUIMine {__version__}   {self._button_advice()}")
        screen.note_text = self._notices.note or self._remark()

    def _button_advice(self) -> str:
        if self._screen.client.traps_right_button():
            # i18n: In the screen bar; at most 62 characters.
            return tr("The right button flags; click here for menus")
        # i18n: In the screen bar; at most 62 characters.
        return tr("Hold the right button for menus")

    def _remark(self) -> str:
        """The active window's or, if there is room for it, another of the same application's."""
        screen, app = self._screen, front_application(self._screen)
        if isinstance(screen.active, WorkbenchWindow) and (remark := screen.active.remark()):
            return remark
        foot = screen.room.bottom - screen.note_room
        for window in reversed(screen.windows):
            if isinstance(window, AppWindow) and window.app is app and (remark := window.remark()):
                crowded = any(one.rect.bottom > foot for one in screen.windows if one is not window)
                return "" if crowded else remark
        return ""
