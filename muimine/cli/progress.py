"""A bar on standard error, for a command that turns out to be slow.

    with progress_bar():
        install(path)

Ctrl-C raises KeyboardInterrupt in the work as anywhere else, and the bar is wiped on the way out.
"""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

from muimine.progress import Progress

QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
_CELLS = 30


@contextmanager
def progress_bar(remark: Callable[[], str] = str) -> Iterator[None]:
    """Show what the block reports, on a terminal only. `remark` gives text to follow the bar.

    The block may print: the bar makes way, and returns once the output has paused.
    """
    if not sys.stderr.isatty():
        yield
        return
    bar = _Bar(sys.stderr, remark)
    with ExitStack() as stack:
        stack.enter_context(redirect_stderr(bar.sharing(sys.stderr)))
        if sys.stdout.isatty():
            stack.enter_context(redirect_stdout(bar.sharing(sys.stdout)))
        stack.enter_context(bar.progress.watching())
        stack.callback(bar.close)
        threading.Thread(target=bar.keep_drawn, daemon=True).start()
        yield


def bar_text(fraction: float) -> str:
    return f"[{'#' * int(_CELLS * fraction):.<{_CELLS}}]"


class _Bar:
    """Drawn by a thread of its own, so that its seconds count on while the work says nothing."""

    def __init__(self, terminal: TextIO, remark: Callable[[], str]) -> None:
        self.progress = Progress()
        self._terminal = terminal
        self._remark = remark
        self._began = self._last_output = time.monotonic()
        self._line = ""
        self._closed = threading.Event()
        self._writing = threading.Lock()

    def keep_drawn(self) -> None:
        while not self._closed.wait(_REDRAW_SECONDS):
            with self._writing:
                now, fraction = time.monotonic(), self.progress.fraction
                if now - self._last_output >= QUIET_SECONDS and not self._closed.is_set():
                    figures = f"{int(fraction * 100):3}%  {int(now - self._began)} s"
                    self._draw(f"{bar_text(fraction)} {figures}  {self._remark()}".rstrip())

    def close(self) -> None:
        self._closed.set()
        with self._writing:
            self._draw("")

    def sharing(self, stream: TextIO) -> TextIO:
        """A stand-in for `stream`, which wipes the bar before each write."""

        def write(text: str) -> int:
            with self._writing:
                self._draw("")
                self._last_output = time.monotonic()
                return stream.write(text)

        return cast(TextIO, _Stream(stream, write))

    def _draw(self, line: str) -> None:
        """With spaces and returns alone: an old Windows console obeys no escape sequence."""
        if line != self._line:
            with suppress(OSError):  # The terminal may have been closed.
                self._terminal.write(f"\r{line:<{len(self._line)}}\r")
                self._terminal.flush()
            self._line = line


class _Stream:
    """A stream with another `write`."""

    def __init__(self, stream: TextIO, write: Callable[[str], int]) -> None:
        self._stream = stream
        self.write = write

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
