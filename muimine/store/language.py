"""Reading the saved language before the store is opened."""

from __future__ import annotations

from contextlib import closing

from muimine.store import file
from muimine.store.failures import FAILURES
from muimine.store.settings import from_rows
from muimine.store.turns import one_at_a_time


def saved_language() -> str:
    """The one setting that every command needs, read without a word and without a trace."""
    path = file.database_path()
    try:
        with one_at_a_time(path), closing(file.connect_as_found(path)) as connection:
            return from_rows(connection.execute("SELECT key, value FROM settings")).language
    except FAILURES:
        return ""
