"""Erasing part of the history, once the database has been copied to where it can be had back."""

from __future__ import annotations

from pathlib import Path

from muimine.store.replaced import database_copy
from muimine.store.selection import Selection
from muimine.store.store import Store


def reset_history(store: Store, selection: Selection) -> Path:
    """Returns the copy, which `import_backup` takes. Nothing is erased unless it was written."""
    copied_below = store.history.next_id()  # Another running copy may add a game meanwhile.
    with database_copy(store) as copy:
        store.history.erase(selection, copied_below)
    return copy
