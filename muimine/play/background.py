"""Work on other threads, whose results are acted on only by the front end's own."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import NoReturn, TypeAlias, TypeVar

from muimine.play.events import Event
from muimine.progress import Cancelled, Progress

_T = TypeVar("_T")
_Job: TypeAlias = Callable[[], object]


class Background:
    """With `inline`, jobs run as they are submitted. Results still wait for `deliver`."""

    def __init__(self, wake: Callable[[], None], inline: bool) -> None:
        self.inline = inline
        self._wake = wake
        self._closed = False
        self._posted: deque[_Job] = deque()
        self._events: deque[Event] = deque()
        self._closing: list[_Job] = []

    @property
    def has_mail(self) -> bool:
        return bool(self._posted or self._events)

    def worker(self) -> Worker:
        worker = Worker(self)
        self.on_close(worker.dismiss)
        return worker

    def on_close(self, job: _Job) -> None:
        self._closing.append(job)

    def post(self, job: _Job) -> None:
        """From any thread: have the next `deliver` do `job`."""
        self._posted.append(job)
        if not self._closed:
            self._wake()

    def report(self, event: Event) -> None:
        self.post(partial(self._events.append, event))

    def deliver(self) -> list[Event]:
        while self._posted:
            self._posted.popleft()()
        return [self._events.popleft() for _ in range(len(self._events))]

    def close(self) -> None:
        self._closed = True
        for job in self._closing:
            job()


class Worker:
    """Does jobs in order, on a thread that starts with the first. `deliver` raises their errors."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def submit(self, job: _Job) -> None:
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

    def dismiss(self) -> None:
        """Let the thread end once it has done the jobs that it has."""
        if self._thread:
            self._jobs.put(None)
            self._jobs, self._thread = SimpleQueue(), None

    def _work(self, jobs: SimpleQueue[_Job | None]) -> None:
        while job := jobs.get():
            try:
                job()
            except Exception as error:
                self._background.post(partial(_raise, error))


class Thinker:
    """Works on one question at a time. A new one, or `drop`, cancels the work on the last."""

    def __init__(self, background: Background) -> None:
        self._background = background
        self._worker = background.worker()
        self._question: Progress | None = None
        background.on_close(self.drop)

    @property
    def busy(self) -> bool:
        return self._question is not None

    @property
    def fraction(self) -> float:
        """How far the work has got, if it reports that."""
        return self._question.fraction if self._question else 0.0

    def ask(
        self, work: Callable[[], _T], then: Callable[[_T], object], failed: _Job = lambda: None
    ) -> None:
        """If `work` raises, `deliver` calls `failed` in place of `then`, and raises the error."""
        self.drop()
        question = self._question = Progress()

        def think() -> None:
            try:
                if not question.cancelled:
                    self._background.post(partial(end, partial(then, question.run(work))))
            except Cancelled:
                pass
            except Exception as error:
                self._background.post(partial(end, failed))
                self._background.post(partial(_raise, error))

        def end(ending: _Job) -> None:
            if self._question is question:
                self._question = None
                ending()

        self._worker.submit(think)

    def drop(self) -> None:
        if self._question:
            self._question.cancel()
        self._question = None


def _raise(error: Exception) -> NoReturn:
    raise error
