"""Things for the main thread to do later. While there are none, the program sleeps."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TypeAlias

Job: TypeAlias = Callable[[], object]


def monotonic_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class Timers:
    """The main loop's list of jobs. The loop calls `run_due`, and then sleeps for `wait_ms`.

    A job is its own handle: asking for it again moves it, so it can never be due twice.
    """

    def __init__(
        self, clock: Callable[[], int] = monotonic_ms, time_of_day: Callable[[], float] = time.time
    ) -> None:
        self.clock = clock
        self.time_of_day = time_of_day
        """As `time.time`. It may jump, so nothing is timed by it."""
        self.wake: Callable[[], None] = lambda: None
        """Ends the loop's sleep. The loop provides it, and any thread may call it."""
        self._due: dict[Job, int] = {}
        self._soon: dict[Job, None] = {}

    def after(self, ms: int, job: Job) -> None:
        self._due[job] = self.clock() + ms

    def soon(self, job: Job) -> None:
        """Once the present event has been dealt with, and before anything is drawn."""
        self._soon[job] = None

    def post(self, job: Job) -> None:
        """As `soon`, but from any thread."""
        self.soon(job)
        self.wake()

    def cancel(self, job: Job) -> None:
        self._due.pop(job, None)
        self._soon.pop(job, None)

    def wait_ms(self) -> int | None:
        """How long the loop may sleep, or None for until it is woken."""
        if self._soon:
            return 0
        return max(0, min(self._due.values()) - self.clock()) if self._due else None

    def run_due(self) -> None:
        self.run_soon()
        now = self.clock()
        for job in list(self._due):
            if job in self._due and self._due[job] <= now:
                del self._due[job]
                job()
        self.run_soon()

    def run_soon(self) -> None:
        # Copied in one step, because another thread may be adding to it.
        while jobs := list(self._soon):
            for job in jobs:
                if job in self._soon:
                    del self._soon[job]
                    job()
