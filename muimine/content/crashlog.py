"""What is done with a failure that we did not foresee."""

import platform
import tempfile
import time
import traceback
from pathlib import Path

from muimine import __version__
from muimine.content.paths import program_directory
from muimine.i18n import tr


def report(error: BaseException) -> str:
    """Append the failure to the log, and return a sentence that says where the log is."""
    heading = (
        f"{time.strftime('%Y-%m-%d %H:%M:%S')}  MUIMine {__version__}  "
        f"Python {platform.python_version()}  {platform.platform()}\n"
    )
    entry = heading + "".join(traceback.format_exception(error)) + "\n"
    for opener in (_own_log, _temporary_log):
        try:
            log = opener()
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(entry)
        except OSError:
            continue
        # i18n: {file} is the path of the log.
        return tr("Something went wrong inside MUIMine. The details are in {file}", file=log)
    # i18n: {error} is a technical message, in English.
    return tr("Something went wrong inside MUIMine: {error}", error=repr(error))


def _own_log() -> Path:
    program_directory().mkdir(parents=True, exist_ok=True)
    return program_directory() / "crash.log"


def _temporary_log() -> Path:
    return Path(tempfile.mkdtemp(prefix="muimine-")) / "crash.log"
