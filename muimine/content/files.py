"""Reading within a limit, and writing without ever leaving half a file."""

import os
import stat
from itertools import count
from pathlib import Path

from muimine.errors import Problem, blaming
from muimine.i18n import tr

KB = 1024
MB = 1024 * KB


def read_limited(path: Path, limit: int) -> bytes:
    with blaming(path), path.open("rb") as file:
        data = file.read(limit + 1)
        if len(data) > limit:
            size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
            # i18n: {limit} is a size, such as 256 KB.
            raise Problem(tr("The file is larger than the limit of {limit}.", limit=size))
        return data


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds all of `data`, or else exactly what it held before."""
    with blaming(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A device or a pipe, such as /dev/stdout, is not replaced.
            return
        target = path.resolve()  # Write through a link, so that it stays a link.
        target.parent.mkdir(parents=True, exist_ok=True)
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


def unused_name(path: Path, tag: str) -> Path:
    """`levels.lua` and `backup` give `levels.backup.lua`, then `levels.backup-2.lua`."""
    tags = (tag if n == 1 else f"{tag}-{n}" for n in count(1))
    names = (path.with_name(f"{path.stem}.{numbered}{path.suffix}") for numbered in tags)
    return next(name for name in names if not name.exists())
