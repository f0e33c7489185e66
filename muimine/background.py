"""Work on other threads. Its results and its errors come back to the main thread."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Generic, NoReturn, TypeVar

from muimine.progress import Cancelled, Progress
from muimine.timers import Job, Timers

_T = TypeVar("_T")
_DRAWING_SECONDS = 0.06


class Background:
    """What a program's workers share: the way back to the main thread, and one writer.

    With `inline` there are no threads. Jobs run as they are submitted, and their results still
    wait for the timers.
    """

    def __init__(self, timers: Timers, inline: bool = False) -> None:
        self.timers = timers
        self.inline = inline
        self.writer = Worker(self)
        """Writes to the store, in order, so that no click waits for the disk."""

    def let_drawing_go_first(self) -> None:
        """Hold the writer back for about as long as a picture of the whole screen takes to draw.

        Call it before a job that computes for long. Each step of drawing lets go of Python's lock,
        and a busy thread then keeps it for 5 ms, so the picture would wait for the whole job.
        """
        if not self.inline:
            self.writer.submit(partial(time.sleep, _DRAWING_SECONDS))

    def close(self) -> None:
        """Wait until everything has been written."""
        self.writer.flush()
        self.writer.close()


class Worker:
    """Does jobs in order, on a thread that starts with the first of them."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def submit(self, job: Job) -> None:
        if self._background.inline:
            job()
            return
        self._jobs.put(job)
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, args=[self._jobs], daemon=True)
            self._thread.start()

    def flush(self) -> None:
        """Wait for the jobs submitted so far."""
        if self._thread:
            done = threading.Event()
            self.submit(done.set)
            done.wait()

    def close(self) -> None:
        """Let the thread end once it has done the jobs that it has."""
        if self._thread:
            self._jobs.put(None)
            self._jobs, self._thread = SimpleQueue(), None

    def _work(self, jobs: SimpleQueue[Job | None]) -> None:
        while job := jobs.get():
            try:
                job()
            except Exception as error:
                self._background.timers.post(partial(_raise, error))


class LatestTask:
    """For work of which only the latest matters, such as a hint. Starting one cancels the last."""

    def __init__(self, background: Background) -> None:
        self._post = background.timers.post
        self._worker = Worker(background)
        self._progress: Progress | None = None

    @property
    def busy(self) -> bool:
        return self._progress is not None

    @property
    def fraction(self) -> float:
        """How far the work has got, if it reports that."""
        return self._progress.fraction if self._progress else 0.0

    def start(
        self, work: Callable[[], _T], then: Callable[[_T], object], failed: Job = lambda: None
    ) -> None:
        """If `work` raises, the main thread calls `failed` in place of `then`, and raises too."""
        self.cancel()
        progress = self._progress = Progress()

        def run() -> None:
            try:
                if not progress.cancelled:
                    self._post(partial(end, partial(then, progress.run(work))))
            except Cancelled:
                pass
            except Exception as error:
                self._post(partial(end, failed))
                self._post(partial(_raise, error))

        def end(ending: Job) -> None:
            if self._progress is progress:
                self._progress = None
                ending()

        self._worker.submit(run)

    def cancel(self) -> None:
        if self._progress:
            self._progress.cancel()
        self._progress = None

    def close(self) -> None:
        self.cancel()
        self._worker.close()


class Task(Generic[_T]):
    """One piece of work, begun at once on its own thread, for a caller that waits for it."""

    def __init__(self, work: Callable[[], _T]) -> None:
        self.progress = Progress()
        self.result: Callable[[], _T]
        """Once it is done: returns what the work returned, or raises what it raised."""
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it is done."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def _run(self, work: Callable[[], _T]) -> None:
        try:
            value = self.progress.run(work)
            self.result = lambda: value
        except BaseException as error:
            self.result = partial(_raise, error)


def _raise(error: BaseException) -> NoReturn:
    raise error
