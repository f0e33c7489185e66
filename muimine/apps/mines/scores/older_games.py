"""Working out the details of games that were stored before details were."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from muimine.background import Background, LatestTask
from muimine.mines.details import Details
from muimine.store.history import History
from muimine.store.times import Category
from muimine.timers import Job

_BATCH = 50


class OlderGames:
    """Measures a category's replays on another thread, and calls `done` if it found any."""

    def __init__(self, history: History, background: Background, done: Job) -> None:
        self._history = history
        self._writer = background.writer
        self._finish = partial(background.timers.post, done)
        self._task = LatestTask(background)
        self._category: Category | None = None

    def follow(self, category: Category) -> None:
        """Begin on a category, unless that is the one in hand."""
        if category != self._category:
            self._category = category
            self._task.start(partial(self._history.unmeasured, category), self._measure)

    def stop(self) -> None:
        self._category = None
        self._task.cancel()

    def close(self) -> None:
        self._task.close()

    def _measure(self, ids: Sequence[int]) -> None:
        if ids:
            work = partial(self._history.measure, ids[:_BATCH])
            self._task.start(work, partial(self._keep, ids[_BATCH:]))

    def _keep(self, rest: Sequence[int], measured: Mapping[int, Details]) -> None:
        self._writer.submit(partial(self._history.keep_details, measured))
        if not rest:
            self._writer.submit(self._finish)
        self._measure(rest)
