"""Reading within a limit, and writing without ever leaving half a file."""

import errno
import os
import stat
import sys
from itertools import count
from pathlib import Path

from muimine.errors import Problem, blaming
from muimine.i18n import tr

KB = 1024
MB = 1024 * KB

_WRITER_SECONDS = 1


def read_limited(path: Path, limit: int) -> bytes:
    with blaming(path), open(path, "rb", opener=_open_promptly) as file:
        data = file.read(limit + 1)
        if len(data) > limit:
            size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
            # i18n: {limit} is a size, such as 256 KB.
            raise Problem(tr("The file is larger than the limit of {limit}.", limit=size))
        return data


def _open_promptly(path: str, flags: int) -> int:
    """A named pipe that nobody writes to reads as empty. A plain `open` would wait for ever."""
    if sys.platform == "win32" or not Path(path).is_fifo():
        return os.open(path, flags)
    import select

    pipe = os.open(path, flags | os.O_NONBLOCK)
    select.select([pipe], [], [], _WRITER_SECONDS)
    os.set_blocking(pipe, True)
    return pipe


def make_folder(folder: Path) -> None:
    """With its parents. If a file is in the way, that is the one to be named."""
    for place in (folder, *folder.parents):
        if place.is_file():
            raise Problem(os.strerror(errno.ENOTDIR), file=place)
    folder.mkdir(parents=True, exist_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds all of `data`, or else exactly what it held before."""
    with blaming(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A device or a pipe, such as /dev/stdout, is not replaced.
            return
        target = path.resolve()  # Write through a link, so that it stays a link.
        make_folder(target.parent)
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def wrong_extension(path: Path, known: list[str]) -> Problem:
    # i18n: {extensions} is a list such as .evf, .rawvf
    cause = tr("The name must end in one of {extensions}.", extensions=", ".join(known))
    return Problem(cause, file=path)


def unused_name(path: Path, tag: str) -> Path:
    """`levels.lua` and `backup` give `levels.backup.lua`, then `levels.backup-2.lua`."""
    tags = (tag if n == 1 else f"{tag}-{n}" for n in count(1))
    names = (path.with_name(f"{path.stem}.{numbered}{path.suffix}") for numbered in tags)
    return next(name for name in names if not name.exists())
