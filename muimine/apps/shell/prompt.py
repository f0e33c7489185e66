"""The Shell while no game is running: typing a line, completing it, and reading back."""

from __future__ import annotations

import os
from collections.abc import Callable

from muimine.apps.shell.interpreter import Interpreter, quoted
from muimine.apps.shell.line import CommandLine
from muimine.apps.shell.transcript import PROMPT, Transcript
from muimine.mui.core.events import Key, Mod
from muimine.textui.page import Page

_PAGE_ROWS = 12


class CommandPrompt:
    """The command line and the transcript above it. `run` is given each line that is entered."""

    def __init__(
        self,
        line: CommandLine,
        interpreter: Callable[[], Interpreter],
        run: Callable[[str], object],
    ) -> None:
        self.line = line
        self.transcript = Transcript()
        self._interpreter = interpreter
        self._run = run

    def key(self, event: Key) -> bool:
        """Returns whether the key was used."""
        if event.name in ("pageup", "pagedown"):
            self.transcript.scroll(_PAGE_ROWS if event.name == "pagedown" else -_PAGE_ROWS)
            return True
        if event.name == "return":
            self.echo(text := self.line.enter())
            self._run(text)
        elif event.name == "tab" and Mod.AMIGA not in event.mods:
            self._complete()
        elif not self.line.key(event):
            return False
        self.transcript.scroll_to_end()
        return True

    def echo(self, text: str) -> None:
        self.transcript.print([PROMPT + text])

    def draw(self, page: Page) -> None:
        self.transcript.draw(page, self.line)

    def _complete(self) -> None:
        """As far as all the candidates agree. If that adds nothing, they are listed."""
        line = self.line
        start, words = self._interpreter().complete(line.text[: line.cursor])
        shared = os.path.commonprefix([quoted(word) for word in words])  # noqa: RUF071
        if len(words) == 1:
            line.replace(start, line.cursor, f"{shared} ")
        elif len(shared) > line.cursor - start:
            line.replace(start, line.cursor, shared)
        elif words:
            self.echo(line.text)
            self.transcript.print(["  ".join(map(quoted, words))])
