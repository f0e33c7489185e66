"""The entry points: choose the language and the command, and turn errors into exit statuses.

A command's module has `run(arguments: list[str]) -> int`.
"""

from __future__ import annotations

import errno
import gc
import importlib
import io
import os
import sys

from muimine import __version__
from muimine.cli.startup import choose_language
from muimine.cli.usage import warn
from muimine.errors import Problem, UsageProblem

COMMANDS = (
    "mines", "term", "chasemaze", "cursormaze", "levels", "times", "stats", "paths", "backup",
    "import", "skin", "catalog", "board", "solve", "bot", "replay", "review", "launcher",
)  # fmt: skip
_INTERRUPTED = 130
_COLLECT_AFTER = 100_000  # New objects. At the usual 700, a twentieth of the start is collecting.


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments in (["--version"], ["chasemaze", "--version"]):
        print(f"MUIMine {__version__}")
        return 0
    gc.set_threshold(_COLLECT_AFTER)
    # Either may have been closed, or Windows may have started us with no console.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name must print, whatever the encoding.
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except Problem as problem:
        warn(problem)
        return 2 if isinstance(problem, UsageProblem) else 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        return _fail(error)
    return status


def chasemaze() -> int:
    return main(["chasemaze", *sys.argv[1:]])


def _fail(error: Exception) -> int:
    if not (isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.ENOSPC)):
        from muimine.content.crashlog import report

        warn(report(error))
        return 1
    # Files report their own errors, so this is standard output. Python must not flush it on exit.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if isinstance(error, BrokenPipeError):
        return 0  # The reader has had enough, as `head` does.
    warn(error.strerror)
    return 1


def _split(arguments: list[str]) -> tuple[str, list[str]]:
    """The command and its arguments. `--lang` may stand before it, and `help` means `--help`."""
    if arguments[:1] == ["help"]:
        arguments = [*arguments[1:], "--help"]
    first = arguments[0] if arguments else ""
    place = 2 if first == "--lang" else 1 if first.startswith("--lang=") else 0
    if place < len(arguments) and arguments[place] in COMMANDS:
        return arguments[place], [*arguments[:place], *arguments[place + 1 :]]
    return "game", arguments


def _run(arguments: list[str]) -> int:
    command, arguments = _split(arguments)
    choose_language(arguments)
    module = importlib.import_module(f"muimine.cli.{'import_' if command == 'import' else command}")
    status: int = module.run(arguments)
    return status
