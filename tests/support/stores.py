"""A fixture for the tests that need a store."""

import pytest

from muimine.store.store import Store


@pytest.fixture
def store(home):
    """An open store that must give no warning."""
    warnings = []
    with Store.open(warnings.append) as opened:
        yield opened
    assert warnings == []
