"""Stand-ins for Windows and macOS, on which pyglet's own back ends for them run unchanged.

Only the system's side is imitated: its queue of events, its windows and its keyboard. So the order
of events, the units and the faults are those of the installed pyglet, and cannot drift from its
source. A system cannot be swapped within a process, so each test has a process of its own:

    @on("windows", "macos")
    def test_something(user):
        user.tap("n")
        user.sees(lambda: ...)
"""

import inspect
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.xserver import PATIENCE_SECONDS


def on(*systems, arguments=(), then=None, **machine):
    """Run the game on each system, with the decorated function as its user.

    `then` is a second such function, for the next start. `machine` goes to the stand-in.
    """

    def decorate(play):
        if os.environ.get("MUIMINE_STAND_IN"):
            return play

        @pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are for Linux")
        @pytest.mark.parametrize("system", systems)
        def test(system):
            for step in filter(None, (play, then)):
                _run(system, step, arguments, machine)

        return test

    return decorate


def _run(system, play, arguments, machine):
    plan = json.dumps([inspect.getfile(play), play.__name__, arguments, machine])
    done = subprocess.run(
        [sys.executable, "-m", "support.systems.user", plan],
        env=os.environ | {"MUIMINE_STAND_IN": system, "PYTHONPATH": str(Path(__file__).parents[2])},
        capture_output=True,
        text=True,
        timeout=4 * PATIENCE_SECONDS,
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
