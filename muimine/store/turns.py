"""Running copies take turns to open the database, since one of them may be setting it aside.

SQLite's own locks will not do: they follow a file that is renamed, and on Windows the rename fails
while another copy has the file open. A copy that waits too long goes ahead without its turn.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

PATIENCE_SECONDS = 5.0
RETRY_SECONDS = 0.01


@contextmanager
def one_at_a_time(file: Path) -> Iterator[None]:
    """One turn serves all the files of a folder. It leaves no file behind."""
    with ExitStack() as undo:
        with suppress(OSError):
            _wait_for_turn(file.parent, undo)
        yield


if sys.platform == "win32":
    import ctypes
    import zlib

    def _wait_for_turn(folder: Path, undo: ExitStack) -> None:
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateMutexW.restype = ctypes.c_void_p
        name = f"MUIMine-{zlib.crc32(os.fsencode(os.path.normcase(folder))):08x}"
        if mutex := ctypes.c_void_p(kernel.CreateMutexW(None, False, name)):
            undo.callback(kernel.CloseHandle, mutex)
            kernel.WaitForSingleObject(mutex, round(PATIENCE_SECONDS * 1000))
            undo.callback(kernel.ReleaseMutex, mutex)

else:
    import fcntl

    def _wait_for_turn(folder: Path, undo: ExitStack) -> None:
        handle = os.open(folder, os.O_RDONLY)
        undo.callback(os.close, handle)
        for _ in range(round(PATIENCE_SECONDS / RETRY_SECONDS)):
            with suppress(BlockingIOError):
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return
            time.sleep(RETRY_SECONDS)
