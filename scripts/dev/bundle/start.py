"""What a bundle's program runs: the game, or one of the processes that the game starts."""

import io
import multiprocessing
import runpy
import sys

from muimine.processes import RUN_MODULE


def _start() -> int:
    multiprocessing.freeze_support()  # One of the bot's workers goes no further.
    if sys.argv[1:3] == RUN_MODULE:
        del sys.argv[:3]
        runpy.run_module(sys.argv[0], run_name="__main__")
        return 0
    from muimine.cli.main import main

    status = main()
    # After a double click on Windows there is no console, and a failure would pass in silence.
    if sys.platform == "win32" and status and isinstance(sys.stderr, io.StringIO):
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, sys.stderr.getvalue(), "MUIMine", error_icon)
    return status


if __name__ == "__main__":
    sys.exit(_start())
