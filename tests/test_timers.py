import threading

import pytest

from muimine.signals import Announced, Signal
from muimine.timers import Timers
from support.boards import Clock


def test_a_job_asked_for_twice_runs_once_and_may_ask_for_more():
    timers, done = Timers(Clock()), []

    def first():
        done.append("first")
        timers.soon(lambda: done.append("second"))

    timers.soon(first)
    timers.soon(first)
    assert timers.wait_ms() == 0
    timers.run_soon()
    assert (done, timers.wait_ms()) == (["first", "second"], None)


def test_a_job_that_fails_costs_no_other_its_turn():
    timers, done = Timers(Clock()), []
    timers.soon(lambda: 1 / 0)
    timers.soon(lambda: done.append(True))
    with pytest.raises(ZeroDivisionError):
        timers.run_due()
    timers.run_due()
    assert done == [True]


def test_jobs_posted_by_another_thread_all_arrive_in_order():
    timers, done = Timers(Clock()), []

    def post_all():
        for n in range(20_000):
            timers.post(lambda n=n: done.append(n))

    thread = threading.Thread(target=post_all)
    thread.start()
    while thread.is_alive() or timers.wait_ms() == 0:
        timers.run_due()
    assert done == list(range(20_000))


def test_an_attribute_announces_only_a_real_change():
    class Lamp:
        lit = Announced(False)

        def __init__(self):
            self.changed = Signal()

    lamp, other, heard = Lamp(), Lamp(), []
    lamp.changed.connect(lambda: heard.append(lamp.lit))
    for lamp.lit in False, True, True, False:
        other.lit = True
    assert heard == [True, False]
