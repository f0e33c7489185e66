"""Ways to tell the player something, or to ask."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from muimine.background import Background, Task
from muimine.errors import Problem
from muimine.i18n import tr
from muimine.mui.core.screen import Screen
from muimine.progress import Cancelled
from muimine.signals import Announced, Signal
from muimine.timers import Job

_T = TypeVar("_T")

QUIET_SECONDS = 0.3
_NOTE_MS = 6000
_LONGEST_MESSAGE = 900  # A requester must fit the screen. Standard error has the whole of it.


class Notices:
    """Notes, requesters and gauges. `warn` repeats a problem on standard error.

    The requesters are imported when they are first needed, so that no start waits for them.
    """

    note = Announced("")
    """What is being said at the edge of the screen, if anything."""

    def __init__(
        self, screen: Screen, background: Background, warn: Callable[[object], None]
    ) -> None:
        self.changed: Signal[()] = Signal()
        self.warn = warn
        self._screen = screen
        self._inline = background.inline

    def show_note(self, text: str) -> None:
        """Say something at the edge of the screen for a few seconds."""
        self.note = text
        self._screen.timers.after(_NOTE_MS, self.end_note)

    def end_note(self) -> None:
        self.note = ""

    def tell(self, message: str) -> None:
        from muimine.mui.gadgets.requester import Answer, Requester

        if len(message) > _LONGEST_MESSAGE:
            message = message[:_LONGEST_MESSAGE] + "…"
        # i18n: A button. _ marks its hot key.
        Requester(self._screen, "MUIMine", message, Answer(tr("_Continue"))).open()

    def complain(self, *problems: Problem) -> None:
        for problem in problems:
            self.warn(problem)
        if problems:
            self.tell("\n\n".join(map(str, problems)))

    def confirm(self, question: str, yes: Job) -> None:
        from muimine.mui.gadgets.requester import Answer, Requester

        # i18n: A button. _ marks its hot key.
        answers = Answer(tr("_Yes"), yes), Answer(tr("_No"))
        Requester(self._screen, "MUIMine", question, *answers).open(over=self._screen.active)

    def with_progress(
        self,
        message: str,
        work: Callable[[], _T],
        then: Callable[[_T], object],
        otherwise: Job = lambda: None,
    ) -> None:
        """Do `work` on a thread, behind a gauge if it is slow, and call `then` with its result.

        Quick work is waited for, so no input can come between asking and getting. A Problem is
        shown in a requester, and any other error is raised on this thread. After a failure or a
        Cancel, `otherwise` is called in place of `then`. Work that ends before it notices a Cancel
        counts as done, since what it changed stays changed.
        """
        task = Task(work)
        finish = partial(self._finish, task, then, otherwise)
        if task.wait(None if self._inline else QUIET_SECONDS):
            finish()
        else:
            from muimine.workbench.progress_window import ProgressWindow

            ProgressWindow(self._screen, message, task, finish).open()

    def _finish(self, task: Task[_T], then: Callable[[_T], object], otherwise: Job) -> None:
        try:
            result = task.result()
        except BaseException as error:
            otherwise()
            if isinstance(error, Problem):
                self.complain(error)
            elif not isinstance(error, Cancelled):
                raise
        else:
            then(result)
