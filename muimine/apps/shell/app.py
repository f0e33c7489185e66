"""The Shell as an application on the Workbench."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from muimine.apps.shell.line import CommandLine
from muimine.i18n import tr
from muimine.mui.core.events import Event, Key
from muimine.mui.menus.item import SEPARATOR, Item
from muimine.workbench.application import Application
from muimine.workbench.workbench import Workbench

if TYPE_CHECKING:
    from argparse import Namespace

    from muimine.apps.shell.interpreter import Interpreter
    from muimine.apps.shell.window import ShellWindow


class ShellApp(Application):
    """Runs the commands of all the `applications`, in one window."""

    name = "shell"
    icon = Path(__file__).with_name("icon.png")

    def __init__(
        self, workbench: Workbench, applications: Callable[[], Sequence[Application]]
    ) -> None:
        super().__init__(workbench)
        self._applications = applications
        self._line = CommandLine()  # Here, so that the history outlasts the window.
        self._window: ShellWindow | None = None

    @property
    def title(self) -> str:
        return "Shell"

    def open(self) -> ShellWindow:
        from muimine.apps.shell.window import ShellWindow

        if not (self._window and self._window.is_open):
            self._window = ShellWindow(self, self._line, self._interpreter)
        self._window.open()
        return self._window

    def run(self, line: str, options: Namespace | None = None) -> None:
        """As if `line` had been typed. With `options` that are already read, it is only a name."""
        window, interpreter = self.open(), self._interpreter()
        window.prompt.echo(line)
        if options is None:
            window.run(line, partial(interpreter.run, line))
        else:
            window.run(line, partial(interpreter.command(line).run, options))

    def play(self, line: str) -> None:
        """As `run`, but a game that the same command began is only brought forward."""
        window = self.open()
        if not (window.scene and line.split()[0] in window.last_line.casefold().split()[:2]):
            self.run(line)

    def menus(self) -> Sequence[Item]:
        assert self._window
        window, typing = self._window, self._window.scene is None
        items = [
            # i18n: In the Shell's menu: list what can be typed.
            Item(tr("List Commands"), partial(self.run, "help"), enabled=typing),
            # i18n: In the Shell's menu: type what is in the clipboard.
            Item(tr("Paste"), partial(self._paste, window), "V", enabled=typing),
            # i18n: In the Shell's menu: wipe what has been printed.
            Item(tr("Clear"), partial(self._clear, window), "L", enabled=typing),
            SEPARATOR,
            # i18n: In the Shell's menu: leave the text game, or drop the line being typed.
            Item(tr("Break Off"), partial(self._break_off, window), "C"),
            # i18n: In the Shell's menu: close its window.
            Item(tr("Close"), window.close, "W"),
        ]
        return [Item(self.title, items=items)]

    def traps_right_button(self) -> bool:
        scene = self._window.scene if self._window else None
        return scene is not None and scene.wants_right_button

    def observe(self, event: Event) -> bool:
        window = self._window
        if isinstance(event, Key) and event.name == "f1" and window and window.active:
            if window.scene is None and not event.repeat:
                self.run("help")
            return window.scene is None
        return False

    def _interpreter(self) -> Interpreter:
        """Made for each use, so that it speaks the language of the moment."""
        from muimine.apps.shell.interpreter import Interpreter

        return Interpreter([one for app in self._applications() for one in app.commands()])

    def _paste(self, window: ShellWindow) -> None:
        self._line.type(" ".join(self.screen.clipboard.read().split()))
        window.prompt.transcript.scroll_to_end()
        window.update_soon()

    def _clear(self, window: ShellWindow) -> None:
        window.prompt.transcript.clear()
        window.update_soon()

    def _break_off(self, window: ShellWindow) -> None:
        window.end_game()
        self._line.clear()
        window.update_soon()
