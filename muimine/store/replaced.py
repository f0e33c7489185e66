"""The folder `replaced`, which keeps whatever an import or a reset pushes out."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path

from muimine import progress
from muimine.content import paths
from muimine.content.backup_zip import DATABASE
from muimine.content.files import making_folders
from muimine.content.user_files import check_inside
from muimine.errors import blaming
from muimine.i18n import tr
from muimine.store import file
from muimine.store.store import Store


def unused_folder() -> Path:
    """`replaced/1`, or the first such that does not exist yet."""
    check_inside(replaced := paths.program_directory() / "replaced")
    folders = (replaced / str(n) for n in count(1))
    return next(folder for folder in folders if not paths.exists(folder))


def kept_text(kept: Path) -> str:
    # i18n: {file} is the path of a file or a folder.
    return tr("What was there before is kept as {file}", file=kept)


@contextmanager
def database_copy(store: Store) -> Iterator[Path]:
    """Copy the database into an unused folder. Deleting the copy in the block removes both."""
    copy = unused_folder() / DATABASE
    with ExitStack() as folders:
        with blaming(copy.parent), ExitStack() as undo:
            folders.enter_context(making_folders(copy.parent))
            undo.callback(copy.unlink, missing_ok=True)
            with progress.part(0, 0.8):
                snapshot = store.database.snapshot()
            with closing(snapshot), progress.part(0.8, 1):
                file.write_copy(snapshot, copy)
            progress.check()
            undo.pop_all()
        yield copy
