"""Running a game: draw, sleep until something happens, pass it on."""

from __future__ import annotations

import os
import signal
import sys
import time
from typing import Protocol

from muimine.i18n import tr
from muimine.terminal.console import Console
from muimine.terminal.events import Input, Key, Notice, Stop
from muimine.terminal.listeners import Listener
from muimine.terminal.page import Page, Room, paragraph

_KILLED = 128
"""A shell reports a program that a signal ended as this plus the signal's number."""


class Scene(Protocol):
    least_room: Room
    uses_mouse: bool
    finished: bool

    def handle(self, given: Input) -> None: ...

    def advance(self) -> int | None:
        """Do what is due. Return the milliseconds until more is, or None if only input matters."""

    def draw(self, page: Page) -> None: ...

    def hide(self) -> None:
        """The player cannot see the game until `show`, so time should stand still."""

    def show(self) -> None: ...


def monotonic_ms() -> int:
    return time.monotonic_ns() // 1_000_000


def run(scene: Scene, listener: Listener) -> int:
    """Play until the scene is finished or a signal ends it, and return the exit status."""
    with listener.catching_signals():
        console = Console()
        try:
            console.start_afresh()
            listener.report_mouse(scene.uses_mouse)
            return _Loop(scene, console, listener).run()
        finally:
            listener.report_mouse(False)
            console.release()


class _Loop:
    def __init__(self, scene: Scene, console: Console, listener: Listener) -> None:
        self._scene = scene
        self._console = console
        self._listener = listener
        self._hidden = False

    def run(self) -> int:
        while True:
            due_ms = self._draw()
            for event in self._listener.wait(self._console.window, due_ms):
                if isinstance(event, Stop):
                    return _KILLED + event.signal
                if event is Notice.SUSPEND:
                    if stop := self._suspend():
                        return _KILLED + stop.signal
                elif event is Notice.RESIZED or event is Key.REDRAW:
                    self._console.start_afresh()
                elif not self._hidden:
                    self._scene.handle(event)
                if self._scene.finished or (self._hidden and event == "q"):
                    return 0

    def _draw(self) -> int | None:
        page, due_ms = self._console.blank_page(), None
        width, height = self._scene.least_room
        self._set_hidden(page.width < width or page.height < height)
        if self._hidden:
            # i18n: {size} is columns by rows, such as 80x24.
            plea = tr("The terminal is too small. Enlarge it to {size}.", size=f"{width}x{height}")
            page.put_lines(0, 0, paragraph(plea, page.width))
        else:
            due_ms = self._scene.advance()
            self._scene.draw(page)
        if page.spoiled:
            self._console.start_afresh()
        self._console.paint(page)
        return None if due_ms is None else max(0, due_ms)

    def _set_hidden(self, hidden: bool) -> None:
        if hidden and not self._hidden:
            self._scene.hide()
        elif self._hidden and not hidden:
            self._scene.show()
        self._hidden = hidden

    def _suspend(self) -> Stop | None:
        """Stop as Ctrl-Z asks, with the terminal fit for the shell, until `fg` or `kill`."""
        if sys.platform != "win32":
            self._set_hidden(True)
            self._listener.report_mouse(False)
            self._console.release()
            ours = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, ours)
            if stop := self._listener.pending_stop:
                return stop
            self._console.reclaim()
            self._listener.report_mouse(self._scene.uses_mouse)
        return None
