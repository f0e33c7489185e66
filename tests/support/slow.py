"""Following and cancelling slow work, with no timing."""

import time

import pytest

from muimine.progress import Cancelled, Progress


class Watcher(Progress):
    """Keeps every fraction reported, and cancels the work once there are `stop_after` of them."""

    def __init__(self, stop_after=None):
        self.seen = []
        self._stop_after = stop_after
        super().__init__()

    @property
    def fraction(self):
        return self.seen[-1]

    @fraction.setter
    def fraction(self, fraction):
        self.seen.append(fraction)
        if len(self.seen) == self._stop_after:
            self.cancel()


def assert_steady(work):
    """The gauge never goes back, and is not left standing for more than a third of its length."""
    watcher = Watcher()
    result = watcher.run(work)
    steps = [b - a for a, b in zip(watcher.seen, [*watcher.seen[1:], 1], strict=True)]
    assert min(steps) > -1e-9 and max(steps) < 1 / 3
    return result


def cancel(work, after):
    with pytest.raises(Cancelled):
        Watcher(after).run(work)


def wait_until(condition, poll):
    """For work on a real thread. The deadline only keeps a fault from hanging the tests."""
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)
        poll()
