"""Reading within a limit, and writing without ever leaving half a file."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from muimine.errors import Problem, UsageProblem, blaming
from muimine.i18n import tr

KB = 1024
MB = 1024 * KB

_WRITER_SECONDS = 1


def read_limited(path: Path, limit: int) -> bytes:
    with blaming(path), open(path, "rb", opener=_open_promptly) as file:
        data = file.read(limit + 1)
        if len(data) > limit:
            raise too_large(limit)
        return data


def starts_with(path: Path, *signatures: bytes) -> bool:
    """False for a pipe, which could not be read again."""
    with blaming(path):
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(max(map(len, signatures))).startswith(signatures)


def read_start(path: Path, size: int) -> bytes:
    with blaming(path), path.open("rb") as file:
        return file.read(size)


def too_large(limit: int) -> Problem:
    size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
    # i18n: {limit} is a size, such as 256 KB.
    return Problem(tr("The file is larger than the limit of {limit}.", limit=size))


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


@contextmanager
def making_folders(folder: Path) -> Iterator[None]:
    """As `make_folder`, but those that were made and are still empty afterwards are removed."""
    missing = [place for place in (folder, *folder.parents) if not place.exists()]
    try:
        make_folder(folder)
        yield
    finally:
        for place in missing:
            with suppress(OSError):
                place.rmdir()


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds all of `data`, or else exactly what it held before."""
    with writing_atomically(path) as file:
        file.write(data)


@contextmanager
def writing_atomically(path: Path) -> Iterator[BinaryIO]:
    """As `write_atomically`, for what is written piece by piece."""
    with blaming(path):
        if path.exists() and not path.is_file():
            with path.open("wb") as file:  # A device, such as /dev/stdout, is not replaced.
                yield file
            return
        target = path.resolve()  # Write through a link, so that it stays a link.
        make_folder(target.parent)
        with draft_for(target) as draft, draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())


@contextmanager
def draft_for(target: Path) -> Iterator[Path]:
    """A hidden name to write to. The file takes the place of `target` unless the block fails."""
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        yield draft
        if target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def wrong_extension(path: Path, known: list[str]) -> UsageProblem:
    # i18n: {extensions} is a list such as .evf, .rawvf
    cause = tr("The name must end in one of {extensions}.", extensions=", ".join(known))
    return UsageProblem(cause, file=path)


def unused_name(path: Path, tag: str) -> Path:
    """`levels.lua` and `backup` give `levels.backup.lua`, then `levels.backup-2.lua`."""
    tags = (tag if n == 1 else f"{tag}-{n}" for n in count(1))
    names = (path.with_name(f"{path.stem}.{numbered}{path.suffix}") for numbered in tags)
    return next(name for name in names if not name.exists())
