"""How commits reach the disk: through a write-ahead log where that is safe, else a journal.

With the log a commit is one small write that is not flushed, and readers never wait for it. But
its index is memory that all copies share, which some disks cannot give, and which two machines on
one network folder would each believe to be their own.
"""

import os
import re
import sqlite3
import sys
import time
from pathlib import Path

from muimine.store.turns import PATIENCE_SECONDS, RETRY_SECONDS

_MOUNTS = Path("/proc/self/mounts")
_NETWORK_DISKS = re.compile(
    r"nfs4?|cifs|smb3|afs|9p|ceph|lustre|gpfs|vboxsf|virtiofs|fuse\.(sshfs|glusterfs|rclone|gvfs.*)"
)
_NO_SHARED_MEMORY = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR_SHMOPEN,
    sqlite3.SQLITE_IOERR_SHMLOCK,
    sqlite3.SQLITE_IOERR_SHMMAP,
)


def is_on_network(path: Path) -> bool:
    """Always false on macOS, where SQLite looks for itself and declines to keep a log."""
    path = Path(os.path.realpath(path))  # `resolve` would raise on a link that leads to itself.
    if sys.platform == "win32":
        return path.drive.startswith("\\\\")  # Resolving turns a mapped letter into its share.
    try:
        mounts = _MOUNTS.read_text("utf-8", "surrogateescape").splitlines()
    except OSError:
        return False
    kinds = {place: kind for _, place, kind, *_ in (line.split(" ") for line in mounts)}
    places = (str(place).replace(" ", r"\040") for place in (path, *path.parents))
    return bool(_NETWORK_DISKS.fullmatch(next(filter(None, map(kinds.get, places)), "")))


def lacks_shared_memory(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", None) in _NO_SHARED_MEMORY


def use_log(connection: sqlite3.Connection) -> None:
    """Where SQLite declines, the rollback journal stays in use."""
    _set_flushing(connection, logging=_set_mode(connection, "wal") == "wal")


def use_rollback_journal(connection: sqlite3.Connection) -> None:
    _set_flushing(connection, logging=_set_mode(connection, "delete") == "wal")


def _set_flushing(connection: sqlite3.Connection, logging: bool) -> None:
    # A log survives a power cut if it is flushed at checkpoints. A journal needs every commit.
    connection.execute(f"PRAGMA synchronous = {'NORMAL' if logging else 'FULL'}")
    # On macOS a plain flush stops at the drive's cache. These make each one real, and add none.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA checkpoint_fullfsync = ON")


def _set_mode(connection: sqlite3.Connection, mode: str) -> str:
    """Returns the mode that is in force afterwards."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return str(connection.execute(f"PRAGMA journal_mode = {mode}").fetchone()[0])
        except sqlite3.OperationalError as error:
            # SQLite does not wait its turn here, and two copies may be creating the file at once.
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(RETRY_SECONDS)
