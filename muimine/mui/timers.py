"""Things to be done later. While there are none, the program sleeps."""

from __future__ import annotations

from collections.abc import Callable


class Timers:
    """An action is its own handle: setting it again moves it, so it can never be due twice."""

    def __init__(self, clock: Callable[[], int]) -> None:
        self._clock = clock
        self._due: dict[Callable[[], object], int] = {}

    def after(self, ms: int, action: Callable[[], object]) -> None:
        self._due[action] = self._clock() + ms

    def cancel(self, action: Callable[[], object]) -> None:
        self._due.pop(action, None)

    def wait_ms(self) -> int | None:
        return max(0, min(self._due.values()) - self._clock()) if self._due else None

    def run_due(self) -> None:
        now = self._clock()
        for action in list(self._due):
            if action in self._due and self._due[action] <= now:
                del self._due[action]
                action()
