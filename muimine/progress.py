"""Slow work says how far it has got, and is stopped as it says so.

    def check_all(skins):
        for skin in progress.each(skins):
            check(skin)  # What this reports in turn fills only its own skin's share of the gauge.

    watcher = Progress()
    watcher.run(partial(check_all, skins))  # Another thread may read `fraction`, or `cancel`.

The watcher is found through the thread, so the functions in between need not pass it along, and
work that nobody watches runs the same. Any call here may raise `Cancelled`: make none between two
steps that must both happen.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

_T = TypeVar("_T")


class Cancelled(BaseException):
    """Raised in work that is no longer wanted.

    Like KeyboardInterrupt it is no Exception, so no reader mistakes it for a damaged file.
    """


class Progress:
    """How far one piece of work has got, and whether it is still wanted."""

    def __init__(self) -> None:
        self.fraction = 0.0
        self.cancelled = False
        self.span = (0.0, 1.0)
        """Where the running part of the work starts in the whole, and its share of the whole."""

    def cancel(self) -> None:
        """Have the work raise `Cancelled` at its next report."""
        self.cancelled = True

    def run(self, work: Callable[[], _T]) -> _T:
        with self.watching():
            return work()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Hear what this thread reports inside the block."""
        token = _watcher.set(self)
        try:
            yield
        finally:
            _watcher.reset(token)


_watcher: ContextVar[Progress | None] = ContextVar("watcher", default=None)


def check() -> None:
    """Stop here if the work has been cancelled. For a loop that cannot tell how far it has got."""
    if (watcher := _watcher.get()) and watcher.cancelled:
        raise Cancelled


def report(done: float, total: float) -> None:
    """Say that `done` of `total` is finished, in any unit."""
    check()
    if (watcher := _watcher.get()) and total > 0:
        start, share = watcher.span
        watcher.fraction = start + share * min(done / total, 1)


@contextmanager
def part(start: float, end: float) -> Iterator[None]:
    """Give the block the stretch of the gauge between two fractions. Only entering it can raise."""
    report(start, 1)
    watcher = _watcher.get() or Progress()
    outer_start, outer_share = outer = watcher.span
    watcher.span = outer_start + outer_share * start, outer_share * (end - start)
    try:
        yield
    finally:
        watcher.span = outer


def each(items: Collection[_T]) -> Iterator[_T]:
    """The items, with an equal part of the gauge for the work on each."""
    watcher = _watcher.get() or Progress()
    start, share = watcher.span
    for done, item in enumerate(items):
        watcher.span = start + share * done / len(items), share / len(items)
        report(0, 1)
        yield item
    watcher.span = start, share
