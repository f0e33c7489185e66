import threading

import pytest

from muimine import progress
from muimine.progress import Cancelled, Progress


def test_nested_loops_share_the_gauge():
    watcher = Progress()
    with watcher.watching():
        seen = [watcher.fraction for _ in progress.each("ab") for _ in progress.each("wxyz")]
    assert seen == [n / 8 for n in range(8)]


def test_a_part_has_its_stretch_even_after_a_loop_that_was_left_early():
    watcher = Progress()
    with watcher.watching():
        with progress.part(0, 0.5):
            next(progress.each(range(10)))
        with progress.part(0.5, 1):
            progress.report(1, 2)
    assert watcher.fraction == 0.75


def test_cancelled_work_stops_at_its_next_report():
    watcher, done = Progress(), []
    with pytest.raises(Cancelled), watcher.watching():
        for item in progress.each(range(10)):
            done.append(item)
            if item == 2:
                watcher.cancel()
    assert done == [0, 1, 2]


def test_work_on_another_thread_is_neither_heard_nor_cancelled():
    watcher, done = Progress(), []
    watcher.cancel()
    with watcher.watching():
        thread = threading.Thread(target=lambda: done.extend(progress.each("abc")))
        thread.start()
        thread.join()
    assert (done, watcher.fraction) == (["a", "b", "c"], 0)
