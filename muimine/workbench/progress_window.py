"""The requester that shows how far slow work has got."""

from __future__ import annotations

from typing import Any

from muimine.background import Task
from muimine.errors import printable
from muimine.i18n import tr
from muimine.mui.core.gadget import Spacer
from muimine.mui.core.screen import Screen
from muimine.mui.gadgets.buttons import Button
from muimine.mui.gadgets.gauge import Gauge
from muimine.mui.gadgets.groups import Column, Padded, Row
from muimine.mui.gadgets.requester import Answer, Requester
from muimine.mui.gadgets.text import Text
from muimine.mui.geometry import Extent
from muimine.mui.theme.painter import Align
from muimine.mui.theme.roles import Frame
from muimine.timers import Job

_REDRAW_MS = 50
_COLUMNS = 56
_ROOM = Extent(12, 8)


class ProgressWindow(Requester):
    """A gauge and Cancel. It stays until its task ends, so that cancelled work can tidy up."""

    def __init__(self, screen: Screen, message: str, task: Task[Any], ended: Job) -> None:
        # i18n: A button. _ marks its hot key.
        answer = Answer(tr("_Cancel"))
        super().__init__(screen, "MUIMine", message, answer)
        self._task, self._ended = task, ended
        self.gauge = Gauge()
        self.default = self._cancel = Button(answer.label, self.dismiss)
        font = screen.theme.font
        words = Text(font.shorten(printable(message), _COLUMNS * font.width), Align.CENTRE)
        box = Padded(Column(words, self.gauge, gap=6), room=_ROOM).framed(Frame.TEXT)
        buttons = Row(Spacer(), self._cancel.weighing(1), Spacer())
        self.set_content("MUIMine", Column(box, buttons, gap=4), self._cancel)
        screen.timers.after(0, self._follow)

    def dismiss(self) -> None:
        self._task.progress.cancel()
        self._cancel.enable(False)

    def closed(self) -> None:
        """If the program is quitting, the work is stopped, and given time to tidy up."""
        self.screen.timers.cancel(self._follow)
        self._task.progress.cancel()
        self._task.wait()

    def _follow(self) -> None:
        if not self._task.wait(0):
            self.gauge.show(self._task.progress.fraction)
            self.screen.timers.after(_REDRAW_MS, self._follow)
        else:
            self.close()
            self._ended()
