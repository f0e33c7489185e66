"""Running a game: draw, sleep until something happens, pass it on."""

from __future__ import annotations

import os
import signal
import sys

from muimine.host.terminal.console import Console
from muimine.host.terminal.decoder import Stop, TerminalChange
from muimine.host.terminal.readers import InputReader
from muimine.i18n import tr
from muimine.textui.events import SpecialKey
from muimine.textui.page import paragraph
from muimine.textui.scene import Scene
from muimine.timers import Timers

_KILLED = 128
"""A shell reports a program that a signal ended as this plus the signal's number."""


def run(scene: Scene, reader: InputReader, timers: Timers) -> int:
    """Play until the scene is finished or a signal ends it, and return the exit status."""
    timers.wake = reader.wake
    with reader.catching_signals():
        console = Console()
        try:
            console.start_afresh()
            reader.report_mouse(scene.uses_mouse)
            return _Loop(scene, console, reader, timers).run()
        finally:
            scene.close()
            reader.report_mouse(False)
            console.release()


class _Loop:
    def __init__(self, scene: Scene, console: Console, reader: InputReader, timers: Timers) -> None:
        self._timers = timers
        self._scene = scene
        self._console = console
        self._reader = reader
        self._hidden = False

    def run(self) -> int:
        while True:
            self._draw()
            for event in self._reader.wait(self._console.window, self._timers.wait_ms()):
                if isinstance(event, Stop):
                    return _KILLED + event.signal
                if event is TerminalChange.SUSPEND:
                    if stop := self._suspend():
                        return _KILLED + stop.signal
                elif event is TerminalChange.RESIZED or event is SpecialKey.REDRAW:
                    self._console.start_afresh()
                else:
                    self._scene.receive(event, attended=not self._hidden)
                if self._scene.finished:
                    return 0

    def _draw(self) -> None:
        page, scene = self._console.blank_page(), self._scene
        self._set_hidden(not scene.fits(page))
        self._timers.run_due()
        if self._hidden:
            # i18n: {size} is columns by rows, such as 80x24.
            text = tr("The terminal is too small. Enlarge it to {size}.", size=scene.least_size)
            page.put_lines(0, 0, paragraph(text, page.width))
        else:
            scene.draw(page)
        if page.spoiled:
            self._console.start_afresh()
        self._console.paint(page)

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
            self._reader.report_mouse(False)
            self._console.release()
            ours = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, ours)
            if stop := self._reader.pending_stop:
                return stop
            self._console.reclaim()
            self._reader.report_mouse(self._scene.uses_mouse)
        return None
