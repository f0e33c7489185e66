"""Grades, daily results, reviews and practice: kept, joined with a backup's, and salvaged."""

import shutil
import time
from datetime import date

import pytest

from muimine.mines.grade import Grade
from muimine.mines.level import EXPERT, Size
from muimine.mines.metrics import Figures
from muimine.mines.record import Aid
from muimine.store.backup import import_backup
from muimine.store.daily import DailyResult
from muimine.store.store import Store
from muimine.store.times import Category
from support.stores import contents, run_sql
from support.tables import score

SIZE = Size(4, 1, 1)
DAY = date(2026, 3, 2)
WON, LOST = Figures(True, 9000, 30, 30, 41), Figures(False, 4000, 30, 12, 20)


@pytest.fixture
def join(tmp_path, home):
    """Do something on another machine, which began as a copy of this one, and import it twice."""

    def join(action):
        other = tmp_path / "other"
        if not other.exists():
            shutil.copytree(home, other)
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("MUIMINE_HOME", str(other))
            with Store.open(pytest.fail) as store:
                action(store)
        imported = import_backup(other / "muimine.db", pytest.fail)
        once = contents(home / "muimine.db")
        import_backup(other / "muimine.db", pytest.fail)
        assert contents(home / "muimine.db") == once
        return imported

    return join


def test_grades_are_ranked_apart_and_counted_both_apart_and_together(store, join):
    score(store, 1000)
    score(store, 3000, grade=Grade.HARD)
    join(lambda other: [score(other, 2000, won, grade=Grade.HARD) for won in (True, False)])
    assert [entry.ms for entry in store.times.table(SIZE, True, Grade.HARD)] == [2000, 3000]
    assert store.times.table(SIZE, True) == []
    hard = Category(SIZE, True, Grade.HARD)
    assert store.history.categories(SIZE) == [Category(SIZE), hard]
    assert store.history.summary(SIZE)[:2] == (4, 3)
    assert store.history.summary(hard) == (3, 2, 0, 2, 2000, 2500)
    assert [game.grade for game in store.history.games(SIZE)] == [*[Grade.HARD] * 3, Grade.NONE]


def test_reviews_are_listed_as_statistics_are(store):
    score(store, 1000)
    score(store, 2000, won=False, grade=Grade.EASY)
    score(store, 3000, aids=Aid.GHOST)
    score(store, 4000)
    easy = Category(SIZE, True, Grade.EASY)
    for game_id in 2, 1, 3, 99:
        store.reviews.save(game_id, f"end {game_id}", 900 + game_id, game_id)
    found = [(game.game_id, game.size, *game[3:]) for game in store.reviews.games()]
    assert found == [(1, SIZE, True, "end 1", 901, 1), (2, SIZE, False, "end 2", 902, 2)]
    assert [game.game_id for game in store.reviews.games(easy)] == [2]
    assert store.reviews.games(EXPERT) == []


def test_reviews_follow_their_games_when_those_are_numbered_afresh(store, join, monkeypatch):
    def play(store, second, ending):
        monkeypatch.setattr(time, "time", lambda: second)
        store.reviews.save(score(store, second).entry_id, ending, 500, 1)

    join(lambda _: None)
    play(store, 2000, "ours")
    join(lambda other: play(other, 1000, "theirs"))
    found = [(game.date, game.ending) for game in store.reviews.games()]
    assert found == [(1000, "theirs"), (2000, "ours")]


def test_answers_on_two_machines_are_each_counted_once(store, join, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 100)
    store.practice.add("pattern:1-2", right=1)
    join(lambda other: other.practice.add("pattern:1-2", right=2, wrong=1))
    store.practice.add("pattern:1-2", wrong=4)
    monkeypatch.setattr(time, "time", lambda: 200)
    join(lambda other: other.practice.add("lesson:chord", right=1))
    assert store.practice.counts() == {"pattern:1-2": (3, 5, 100), "lesson:chord": (1, 0, 200)}


def test_the_daily_try_that_began_first_is_kept_with_its_first_ending(store, join):
    ours, theirs = DailyResult(DAY, 500, True), DailyResult(DAY, 400, True, LOST, Aid.HINT)
    join(lambda _: None)
    for result in ours, ours._replace(figures=WON), ours._replace(figures=LOST), ours:
        store.daily.offer(result)
    assert store.daily.all() == [ours._replace(figures=WON)]
    assert join(lambda other: other.daily.offer(theirs)).replaced
    assert store.daily.all() == [theirs]


def test_all_of_it_is_salvaged_but_what_was_found_about_a_game_that_is_gone(store, home):
    for game_id in 1, 2:
        score(store, 1000, won=False, grade=Grade.EVIL)
        store.reviews.save(game_id, "guess", 1000, 0)
    store.history.keep_details(store.history.measure([1, 2]))
    score(store, 1000, grade=Grade.EVIL)
    store.practice.add("lesson:chord", right=1)
    store.daily.offer(DailyResult(DAY, 500, True, WON))
    store.close()
    path = home / "muimine.db"
    run_sql(path, "DELETE FROM games WHERE id = 2; DELETE FROM replays WHERE game = 2")
    expected = contents(path) | {
        "reviews": [(1, "guess", 1000, 0)],
        "details": [(1, 1, 1, 2, 0, 0, 0, 2, 1)],
    }
    path.write_bytes(bytes(100) + path.read_bytes()[100:])
    Store.open(lambda _: None).close()
    assert contents(path) == expected
