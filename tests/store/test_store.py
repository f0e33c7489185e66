import pytest

from muimine.mines.field import FirstClick
from muimine.mines.grade import Grade
from muimine.mines.level import BEGINNER, EXPERT
from muimine.store.language import saved_language
from muimine.store.settings import Settings
from muimine.store.store import Store
from muimine.store.times import Category, seconds_text
from support.stores import run_sql

VERSION_1 = """
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE best_times (id INTEGER PRIMARY KEY AUTOINCREMENT, width INTEGER NOT NULL,
    height INTEGER NOT NULL, mines INTEGER NOT NULL, no_guess INTEGER NOT NULL,
    ms INTEGER NOT NULL, name TEXT NOT NULL);
CREATE TABLE maze_results (game TEXT NOT NULL, course TEXT NOT NULL, variant TEXT NOT NULL,
    ms INTEGER NOT NULL, steps INTEGER NOT NULL, PRIMARY KEY (game, course, variant));
INSERT INTO settings VALUES ('skin', 'magicwb'), ('size', '30x16/99');
INSERT INTO best_times VALUES (7, 8, 8, 10, 0, 4200, 'Zoë');
INSERT INTO maze_results VALUES ('cursormaze', 'one', '', 900, 0);
PRAGMA user_version = 1;
"""


def shown(store, size=BEGINNER, no_guess=False):
    return [(entry.ms, entry.name) for entry in store.times.table(size, no_guess)]


def test_every_setting_comes_back(store):
    changed = Settings(
        EXPERT, "a", "b", "c", "d", "e", "pl", "dark", 3, False, False, True, True,
        FirstClick.NO_GUESS, "Robert'); DROP TABLE settings;--", False,
    )  # fmt: skip
    assert store.settings() == Settings()
    store.save_settings(**changed._asdict())
    with Store.inspect() as again:
        assert again.settings() == changed
    assert saved_language() == "pl"


def test_two_copies_keep_each_others_settings(store):
    with Store.open(pytest.fail) as other:
        store.save_settings(skin="plan9")
        other.save_settings(marks=True)
    assert store.settings() == Settings(skin="plan9", marks=True)


def test_bad_stored_values_give_way_to_defaults(store, home):
    run_sql(
        home / "muimine.db",
        "INSERT INTO settings VALUES ('size', '0x5/99'), ('scale', '-1'), ('marks', 'perhaps'),"
        " ('first_click', 'lucky'), ('skin', x'ff'), ('unheard_of', '1'), ('pens', 'dark')",
    )
    assert store.settings() == Settings(pens="dark")


def test_a_misspelt_setting_is_refused(store):
    with pytest.raises(TypeError):
        store.save_settings(skim="plan9")


def test_the_three_fastest_stay_and_a_tie_ranks_below(store):
    offers = [(5009, "a"), (5001, "tie"), (3000, "fast"), (5000, "tie with third"), (4000, "b")]
    ranks = [store.times.offer(BEGINNER, False, *offer) for offer in offers]
    assert [best and best.rank for best in ranks] == [1, 2, 1, None, 2]
    assert shown(store) == [(3000, "fast"), (4000, "b"), (5009, "a")]
    assert store.times.offer(BEGINNER, False, 0, "instant") is None
    assert seconds_text(5009) == "5.00"


def test_tables_are_reset_one_by_one_or_together(store):
    tables = [Category(BEGINNER), Category(BEGINNER, True), Category(BEGINNER, True, Grade.HARD)]
    tables.append(Category(EXPERT))
    for size, no_guess, grade in reversed(tables):
        assert store.times.offer(size, no_guess, 1000, "", grade=grade).rank == 1
    assert store.times.tables() == tables
    store.times.reset(BEGINNER, True)
    assert store.times.tables() == [tables[0], *tables[2:]]
    store.times.reset_all()
    assert store.times.tables() == []


def test_naming_an_entry_that_has_gone_renames_no_other(store):
    gone = store.times.offer(BEGINNER, False, 1000, "")
    store.times.reset_all()
    kept = store.times.offer(BEGINNER, False, 2000, "")
    store.times.rename(kept.entry_id, " Ζωή\0 \udcff")
    store.times.rename(gone.entry_id, "late")
    assert shown(store) == [(2000, "Ζωή ?")]


def test_a_maze_keeps_its_best_result(store):
    results = [(900, 50), (950, 10), (900, 50), (900, 49), (800, 70)]
    offers = [store.offer_maze_result("chase", "one", "", *result) for result in results]
    assert offers == [True, False, False, True, True]
    assert store.maze_best("chase", "one", "") == (800, 70)
    assert store.maze_best("chase", "one", "hard") is None


def test_a_version_1_database_opens_whole(home):
    run_sql(home / "muimine.db", VERSION_1)
    before = (home / "muimine.db").read_bytes()
    with Store.inspect() as reader:
        assert (shown(reader), reader.history.sizes()) == ([(4200, "Zoë")], [])
    assert (home / "muimine.db").read_bytes() == before
    with Store.open(pytest.fail) as store:
        assert store.settings() == Settings(size=EXPERT, skin="magicwb")
        assert store.times.table(BEGINNER) == [(7, 4200, "Zoë", None)]
        assert store.maze_best("cursormaze", "one", "") == (900, 0)
        assert store.suspended.latest() is None


def test_reading_creates_no_file(home):
    def read():
        saved_language()
        with Store.inspect() as store:
            store.times.tables()
        return [path.name for path in home.iterdir()]

    assert read() == []
    Store.open(pytest.fail).close()
    assert read() == ["muimine.db"]
