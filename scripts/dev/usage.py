"""What a program takes of the processor and of memory, over all its processes, on Linux."""

from __future__ import annotations

import ctypes
import os
import time
from contextlib import suppress
from pathlib import Path


def processes(pid: int) -> list[int]:
    """A process, followed by all that descend from it."""
    children: list[int] = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # Its thread may end while it is being read.
            children += map(int, listing.read_text().split())
    return [pid, *(each for child in children for each in processes(child))]


def cpu_seconds(pid: int) -> float:
    """By the processes' own clocks, which unlike /proc are exact and count threads that ended."""
    return sum(time.clock_gettime(_cpu_clock(each)) for each in processes(pid))


def _cpu_clock(pid: int) -> int:
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return clock.value


def cpu_share(pid: int, seconds: float) -> float:
    """The part of one core that is used over the next few seconds."""
    before = cpu_seconds(pid)
    time.sleep(seconds)
    return (cpu_seconds(pid) - before) / seconds


def megabytes(pid: int, measure: str = "VmRSS") -> float:
    """Resident memory now or, with `VmHWM`, at each process's peak.

    A page that two processes share counts twice. Dividing it between its users, as PSS does, would
    also give away a part of our libraries to the X server and to whatever else is running.
    """
    lines = (
        line
        for each in processes(pid)
        for line in Path(f"/proc/{each}/status").read_text().splitlines()
    )
    return sum(int(line.split()[1]) for line in lines if line.startswith(measure)) / 1024
