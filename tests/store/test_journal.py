"""Which journal a disk gets, and that the data is kept with either."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from muimine.mines.level import Size
from muimine.store import file, journal
from muimine.store.store import Store
from support.tables import score

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no table of mounts")
PRAGMAS = ("journal_mode", "synchronous", "fullfsync", "checkpoint_fullfsync")
NORMAL, FULL = 1, 2


def pragmas(home):
    with closing(file.open_for_writing(home / "muimine.db")) as connection:
        return [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in PRAGMAS]


def names(store):
    return [entry.name for entry in store.times.table(Size(4, 1, 1))]


@pytest.fixture
def mount(tmp_path, monkeypatch):
    def mount(kinds):
        lines = (f"disk {place} {kind} rw 0 0\n" for place, kind in kinds.items())
        (tmp_path / "mounts").write_text("".join(lines))
        monkeypatch.setattr(journal, "_MOUNTS", tmp_path / "mounts")

    return mount


@pytest.fixture(params=["network", "no shared memory"])
def leave_local_disk(request, home, mount, monkeypatch):
    def without_shared_memory(address, connect=sqlite3.connect, **options):
        # The locking that SQLite itself falls back on for a Mac's network folders.
        return connect(address + "&vfs=unix-dotfile" * ("?" in address), **options)

    if request.param == "network":
        return lambda: mount({home.resolve(): "nfs4"})
    return lambda: monkeypatch.setattr(sqlite3, "connect", without_shared_memory)


def test_a_local_disk_gets_a_log_that_is_flushed_fully_but_not_at_each_move(home):
    assert pragmas(home) == ["wal", NORMAL, 1, 1]


@posix
def test_the_nearest_mount_decides(tmp_path, mount):
    top = tmp_path.resolve()
    mount({"/": "ext4", rf"{top}/my\040home": "cifs", rf"{top}/my\040home/usb": "vfat"})
    (top / "link").symlink_to(top / "my home")
    places = ("my home", "link", "my home/usb", "my home 2")
    assert [journal.is_on_network(top / place / "a.db") for place in places] == [1, 1, 0, 0]


@posix
def test_two_copies_share_a_file_that_cannot_have_a_log(home, leave_local_disk):
    leave_local_disk()
    assert pragmas(home) == ["delete", FULL, 1, 1]
    with Store.open(pytest.fail) as one, Store.open(pytest.fail) as other:
        score(one, 1000, name="Ann")
        score(other, 2000, name="Bo")
        assert names(one) == ["Ann", "Bo"]
        assert [path.name for path in home.iterdir()] == ["muimine.db"]


@posix
def test_a_log_that_was_brought_along_is_taken_in(home, tmp_path, monkeypatch, leave_local_disk):
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("MUIMINE_HOME", str(tmp_path / "local"))
        with Store.open(pytest.fail) as store:
            store.times.offer(Size(4, 1, 1), False, 1000, "Ann")
            shutil.copytree(tmp_path / "local", home, dirs_exist_ok=True)
    leave_local_disk()
    with Store.open(pytest.fail) as store:
        assert names(store) == ["Ann"]
    assert pragmas(home)[0] == "delete"
