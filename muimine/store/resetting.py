"""Erasing part of the history, once the database has been copied to where it can be had back."""

from __future__ import annotations

from contextlib import ExitStack, closing
from pathlib import Path

from muimine import progress
from muimine.content.backup_zip import DATABASE
from muimine.content.files import making_folders
from muimine.errors import blaming
from muimine.store.backup import unused_shelf, write_database
from muimine.store.selection import Selection
from muimine.store.store import Store


def reset_history(store: Store, selection: Selection) -> Path:
    """Returns the copy, which `import_backup` takes. Nothing is erased unless it was written."""
    copied_below = store.history.next_id()  # Another running copy may add a game meanwhile.
    copy = unused_shelf() / DATABASE
    with blaming(copy.parent), making_folders(copy.parent), ExitStack() as undo:
        undo.callback(copy.unlink, missing_ok=True)
        with progress.part(0, 0.8):
            snapshot = store.database.snapshot()
        with progress.part(0.8, 1), closing(snapshot):
            write_database(snapshot, copy)
        progress.check()
        undo.pop_all()
    store.history.erase(selection, copied_below)
    return copy
