"""A fixture for the tests that need a store, and ways to reach past it to the file."""

import sqlite3
from contextlib import closing

import pytest

from muimine.store import schema
from muimine.store.store import Store


@pytest.fixture
def store(home):
    """An open store that must give no warning."""
    warnings = []
    with Store.open(warnings.append) as opened:
        yield opened
    assert warnings == []


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def contents(path):
    """The rows of each table."""
    with closing(sqlite3.connect(path)) as connection:
        return {
            table: sorted(connection.execute(f"SELECT * FROM {table}"))
            for table in schema.columns()
        }
