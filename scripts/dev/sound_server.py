"""A private PulseAudio server with no sound card, for measured programs to play into."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from xserver import wait_for


@contextmanager
def running(*command: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def private_sound_server() -> Iterator[None]:
    """Programs that are started meanwhile play into its sink, which is called `null`."""
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        private = "env", f"HOME={folder}", f"XDG_RUNTIME_DIR={folder}"
        modules = (
            "--load=module-null-sink",
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
        )
        with (
            running(*private, "pulseaudio", "-n", "--exit-idle-time=-1", *modules),
            patch.dict(os.environ, PULSE_SERVER=f"unix:{socket}", ALSOFT_DRIVERS="pulse"),
        ):
            wait_for(socket.exists, poll=0.05)
            yield
