"""Hearing Ctrl-C and its like while the main thread sleeps in the system's event loop."""

from __future__ import annotations

import signal
import socket
import threading
from collections.abc import Callable


def on_stop_signal(stop: Callable[[], object]) -> None:
    """Call `stop`, on another thread, at every signal that asks the program to end.

    Python runs a handler only on the main thread, which a signal does not wake on Windows or
    macOS. But it writes to this socket at once.
    """
    reader, writer = socket.socketpair()
    writer.setblocking(False)

    def listen() -> None:
        with reader, writer:
            while reader.recv(1):
                stop()

    signal.set_wakeup_fd(writer.fileno())
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if number := getattr(signal, name, None):
            signal.signal(number, lambda *_: None)
    threading.Thread(target=listen, daemon=True).start()
