"""Waiting for the next event without using the processor."""

from __future__ import annotations

import curses
import locale
import os
import select
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from muimine.host.terminal.decoder import Decoder, Event, Stop, TerminalChange, typed
from muimine.textui.events import FUNCTION_KEYS, Click, ClickKind, SpecialKey

_STDIN, _STDOUT = 0, 1
_HANGUP = Stop(1)
_ESCAPE_SECONDS = 0.1
_POLL_MS = 100
# In VS Code's terminal, PDCurses reports the arrows and the wheel as keys of the keypad.
_KEYPAD = {
    "KEY_A1": SpecialKey.HOME, "KEY_A2": SpecialKey.UP, "KEY_A3": SpecialKey.PAGE_UP,
    "KEY_B1": SpecialKey.LEFT, "KEY_B3": SpecialKey.RIGHT,
    "KEY_C1": SpecialKey.END, "KEY_C2": SpecialKey.DOWN, "KEY_C3": SpecialKey.PAGE_DOWN,
}  # fmt: skip


class InputReader:
    """Waits for a terminal's keys, clicks and signals.

    Needs nothing but curses, and so serves on Windows, where a console cannot be selected on.

    It cannot be woken, so it returns every so often instead.
    """

    _SIGNALS: tuple[str, ...] = ("SIGINT", "SIGTERM", "SIGBREAK")

    def __init__(self) -> None:
        self._signalled: list[Event] = []

    @property
    def pending_stop(self) -> Stop | None:
        return next((event for event in self._signalled if isinstance(event, Stop)), None)

    def wake(self) -> None:
        """Make `wait` return soon. Any thread may call this, at any time."""

    @contextmanager
    def catching_signals(self) -> Iterator[None]:
        """Signals become events, so that none can strike in the middle of a move or a save."""
        with ExitStack() as undo:
            for number in (getattr(signal, name, None) for name in self._SIGNALS):
                if number:
                    undo.callback(signal.signal, number, signal.signal(number, self._note_signal))
            yield

    def report_mouse(self, wanted: bool) -> None:
        curses.mousemask(sum(_curses_buttons()) if wanted else 0)
        curses.mouseinterval(0)

    def wait(self, window: curses.window, ms: int | None) -> list[Event]:
        """The events that come within `ms`, which may be none."""
        window.keypad(True)
        window.timeout(_POLL_MS if ms is None else min(ms, _POLL_MS))
        try:
            events = _from_curses(window.get_wch())
        except curses.error:
            events = []
        return events + self._take_signals()

    def _note_signal(self, number: int, _frame: object) -> None:
        notices = {"SIGWINCH": TerminalChange.RESIZED, "SIGTSTP": TerminalChange.SUSPEND}
        self._signalled.append(notices.get(signal.Signals(number).name, Stop(number)))

    def _take_signals(self) -> list[Event]:
        events, self._signalled = self._signalled, []
        return events


class SelectingReader(InputReader):
    """Sleeps until the terminal, a signal or another thread has something to say.

    It reads the terminal itself: ncurses merges and reorders clicks that arrive together, and
    cannot tell a closed terminal from a quiet one.
    """

    _SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP", "SIGWINCH")

    def __init__(self) -> None:
        super().__init__()
        self._decoder = Decoder(locale.getencoding())
        # A byte written to this pipe ends the select in `wait`.
        # Never closed, since a thread that is still working may write after the game has ended.
        self._wake_output, self._wake_input = os.pipe()
        os.set_blocking(self._wake_input, False)

    def wake(self) -> None:
        with suppress(BlockingIOError):  # A full pipe wakes it too.
            os.write(self._wake_input, b"\0")

    @contextmanager
    def catching_signals(self) -> Iterator[None]:
        previous = signal.set_wakeup_fd(self._wake_input, warn_on_full_buffer=False)
        try:
            with super().catching_signals():
                yield
        finally:
            signal.set_wakeup_fd(previous)

    def report_mouse(self, wanted: bool) -> None:
        if curses.tigetstr("kmous"):
            with suppress(OSError):  # The terminal may have been closed.
                os.write(
                    _STDOUT, b"\x1b[?1000h\x1b[?1006h" if wanted else b"\x1b[?1006l\x1b[?1000l"
                )

    def wait(self, window: curses.window, ms: int | None) -> list[Event]:
        seconds = _ESCAPE_SECONDS if self._decoder.undecided else ms and ms / 1000
        ready, _, _ = select.select([_STDIN, self._wake_output], [], [], seconds)
        if self._wake_output in ready:
            os.read(self._wake_output, 4096)
        events: list[Event] = []
        if _STDIN in ready:
            events += self._read()
        elif not ready:
            events += self._decoder.give_up()
        return events + self._take_signals()

    def _read(self) -> list[Event]:
        with suppress(OSError):
            if data := os.read(_STDIN, 4096):
                return [*self._decoder.feed(data)]
        return [_HANGUP]


def best_reader() -> InputReader:
    return InputReader() if sys.platform == "win32" else SelectingReader()


def _from_curses(key: int | str) -> list[Event]:
    if isinstance(key, str):
        return [Stop(signal.SIGINT)] if key == "\x03" else [*typed(key)]
    if key == curses.KEY_MOUSE:
        _, x, y, _, state = curses.getmouse()
        return [Click(button, x, y) for bit, button in _curses_buttons().items() if state & bit]
    meanings: dict[int, Event] = {
        curses.KEY_LEFT: SpecialKey.LEFT, curses.KEY_RIGHT: SpecialKey.RIGHT,
        curses.KEY_UP: SpecialKey.UP, curses.KEY_DOWN: SpecialKey.DOWN,
        curses.KEY_HOME: SpecialKey.HOME, curses.KEY_END: SpecialKey.END,
        curses.KEY_PPAGE: SpecialKey.PAGE_UP, curses.KEY_NPAGE: SpecialKey.PAGE_DOWN,
        curses.KEY_ENTER: SpecialKey.ENTER,
        getattr(curses, "PADENTER", curses.KEY_ENTER): SpecialKey.ENTER,
        curses.KEY_BACKSPACE: SpecialKey.BACKSPACE, curses.KEY_RESIZE: TerminalChange.RESIZED,
    }  # fmt: skip
    meanings |= {curses.KEY_F0 + number: each for number, each in FUNCTION_KEYS.items()}
    meanings |= {
        getattr(curses, name): each for name, each in _KEYPAD.items() if hasattr(curses, name)
    }
    return [meanings[key]] if key in meanings else []


def _curses_buttons() -> dict[int, ClickKind]:
    return {
        curses.BUTTON1_PRESSED: ClickKind.LEFT,
        curses.BUTTON2_PRESSED: ClickKind.MIDDLE,
        curses.BUTTON3_PRESSED: ClickKind.RIGHT,
    }
