"""Reading a whole database to be sure of it, as is too slow to do at every start."""

import sqlite3
from contextlib import closing

from muimine import progress
from muimine.store import schema
from muimine.store.failures import Damaged

_ROWS_IN_A_STEP = 1000


def verify(connection: sqlite3.Connection) -> None:
    """Raise `Damaged` unless the pages and indexes are sound, and every value is of our kind."""
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged
    for table, names in progress.each(schema.columns().items()):
        if table == "settings":
            continue  # A bad one only reads as its default.
        with closing(connection.execute(f"SELECT * FROM {table}")) as cursor:
            while rows := cursor.fetchmany(_ROWS_IN_A_STEP):
                progress.check()
                if not schema.fits(names, rows):
                    raise Damaged
