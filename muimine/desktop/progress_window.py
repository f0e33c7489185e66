"""Work on a thread, behind a requester with a gauge and Cancel if it turns out to be slow.

run_with_progress(desktop, path.name, partial(read_replay_file, path), partial(watch, desktop))
"""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from muimine.errors import Problem, printable
from muimine.i18n import tr
from muimine.mui import font
from muimine.mui.buttons import Button
from muimine.mui.frames import Frame
from muimine.mui.gadget import Spacer
from muimine.mui.gauge import Gauge
from muimine.mui.geometry import Extent
from muimine.mui.groups import Column, Padded, Row
from muimine.mui.painter import Align
from muimine.mui.requester import Answer, Requester
from muimine.mui.screen import Screen
from muimine.mui.text import Text, shorten
from muimine.progress import Cancelled, Progress

if TYPE_CHECKING:
    from muimine.desktop.desktop import Desktop

_T = TypeVar("_T")

QUIET_SECONDS = 0.3
_REDRAW_MS = 50
_COLUMNS = 56
_ROOM = Extent(12, 8)


def run_with_progress(
    desktop: Desktop,
    message: str,
    work: Callable[[], _T],
    then: Callable[[_T], object],
    otherwise: Callable[[], object] = lambda: None,
) -> None:
    """Do `work` on a thread, and call `then` with its result on this one.

    Quick work is waited for, so no input can come between asking and getting. A Problem is shown
    in a requester, and any other error is raised on this thread. After a failure or a Cancel,
    `otherwise` is called in place of `then`. Work that ends before it notices a Cancel counts as
    done, since what it changed stays changed.
    """
    progress = Progress()
    ending: list[Callable[[], object]] = []

    def fail(error: BaseException) -> None:
        otherwise()
        if isinstance(error, Problem):
            desktop.complain(error)
        elif not isinstance(error, Cancelled):
            raise error

    def run() -> None:
        try:
            ending.append(partial(then, progress.run(work)))
        except BaseException as error:
            ending.append(partial(fail, error))

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(None if desktop.table.inline else QUIET_SECONDS)
    if ending:
        ending[0]()
    else:
        ProgressWindow(desktop.screen, message, progress, thread, lambda: ending[0]()).open()


class ProgressWindow(Requester):
    """Stays until its thread ends, so that cancelled work has tidied up before play goes on."""

    def __init__(
        self,
        screen: Screen,
        message: str,
        progress: Progress,
        thread: threading.Thread,
        ended: Callable[[], object],
    ) -> None:
        # i18n: A button. _ marks its hot key.
        answer = Answer(tr("_Cancel"))
        super().__init__(screen, "MUIMine", message, answer)
        self._progress, self._thread, self._ended = progress, thread, ended
        self.gauge = Gauge()
        self.default = self._cancel = Button(answer.label, self.dismiss)
        words = Text(shorten(printable(message), _COLUMNS * font.WIDTH), Align.CENTRE)
        box = Padded(Column(words, self.gauge, gap=6), room=_ROOM).framed(Frame.TEXT)
        buttons = Row(Spacer(), self._cancel.weighing(1), Spacer())
        self.set_content("MUIMine", Column(box, buttons, gap=4), self._cancel)
        screen.timers.after(0, self._follow)

    def dismiss(self) -> None:
        self._progress.cancel()
        self._cancel.enable(False)

    def closed(self) -> None:
        """If the program is quitting, the work is stopped, and given time to tidy up."""
        self.screen.timers.cancel(self._follow)
        self._progress.cancel()
        self._thread.join()

    def _follow(self) -> None:
        if self._thread.is_alive():
            self.gauge.show(self._progress.fraction)
            self.screen.timers.after(_REDRAW_MS, self._follow)
        else:
            self.close()
            self._ended()
