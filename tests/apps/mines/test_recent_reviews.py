import json
from collections import Counter

import pytest

from muimine import i18n
from muimine.apps.mines.review.window import ReviewWindow
from muimine.apps.mines.scores import recent_reviews, review_report
from muimine.cli.main import main
from muimine.mines.game_end import GameEnd
from muimine.mines.level import BEGINNER
from muimine.mines.metrics import figures
from muimine.mines.record import Aid
from muimine.play.request import Request
from muimine.solver import review as reviewing
from support.desk import Desk
from support.players import played_game
from support.replays import Wordy

GAMES = [played_game(BEGINNER, seed, rashness=0.1) for seed in range(25)]
REVIEWS = [reviewing.review(game) for game in GAMES]


@pytest.fixture
def desk():
    with Desk(request=Request(size=BEGINNER)) as desk:
        for game in GAMES:
            desk.store.score(game, figures(game, game.outcome()))
        desk.menu("Game", "Statistics...")
        yield desk


def turn_to_reviews(desk):
    desk.click(desk.window.pages.tabs.tab_rect(1))
    return desk.window.review_plots


def test_games_are_reviewed_once_and_only_when_their_page_is_looked_at(desk, monkeypatch):
    assert desk.store.reviews.games() == []
    plots = turn_to_reviews(desk)
    assert +Counter(plots.endings.counts) == Counter(found.ending for found in REVIEWS)
    assert plots.accuracy.times == pytest.approx([1000 * it.accuracy for it in REVIEWS], abs=1)
    desk.assert_nothing_stale()
    monkeypatch.delattr(reviewing, "review")
    desk.key("escape")
    desk.menu("Game", "Statistics...")
    assert turn_to_reviews(desk).endings.counts == plots.endings.counts


def test_the_newest_come_first_and_the_work_stops_when_the_player_turns_to_the_game(desk):
    window = desk.window
    window.pages.tabs.choose(1)
    window.update()
    desk.screen.timers.post(lambda: desk.screen.timers.post(desk.game.open))
    desk.wait(0)
    done = [game.game_id for game in desk.store.reviews.games()]
    assert 0 < len(done) < len(GAMES) == done[-1]
    window.open()
    desk.wait(0)
    assert len(desk.store.reviews.games()) == len(GAMES)


def test_only_the_players_latest_games_with_sound_replays_count(desk, monkeypatch):
    monkeypatch.setattr(recent_reviews, "RECENT_GAMES", 5)
    ghosts, found = GAMES[0].copy(), figures(GAMES[0], GAMES[0].outcome())
    ghosts.aids = Aid.GHOST
    desk.store.score(ghosts, found)
    desk.store.history.add(BEGINNER, False, 10**9, found, Aid.NONE, b"garbled")
    assert sum(turn_to_reviews(desk).endings.counts.values()) == 3


def test_huge_fields_are_left_alone(desk, monkeypatch):
    monkeypatch.setattr(recent_reviews, "MOST_CELLS", BEGINNER.cells - 1)
    assert turn_to_reviews(desk).accuracy.times == []


def test_another_level_has_its_own_reviews(desk):
    plots = turn_to_reviews(desk)
    desk.window.cycle.choose(1)
    desk.wait(0)
    assert plots.endings.counts[GameEnd.WON] == 0


def test_a_game_in_the_list_can_be_reviewed(desk):
    desk.click("Review")
    assert ReviewWindow.find(desk.screen).review == REVIEWS[-1]


def test_the_page_fits_with_long_texts(desk):
    i18n.use(Wordy())
    desk.window.rebuild()
    turn_to_reviews(desk)
    assert desk.screen.room.covers(desk.window.rect)


def test_the_command_adds_a_few_reviews_to_those_stored_and_stores_none(desk, monkeypatch, capsys):
    monkeypatch.setattr(review_report, "REVIEWED_AT_ONCE", 4)
    desk.store.reviews.save(1, "wrong_flag", 500, 1)
    assert main(["stats", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)[0]["review"]
    assert (found["games"], found["endings"]["wrong_flag"]) == (5, 1)
    accuracies = [0.5, *(each.accuracy for each in REVIEWS[-4:])]
    assert found["accuracies"] == pytest.approx(accuracies, abs=0.001)
    assert found["accuracy"] == pytest.approx(sum(accuracies) / 5, abs=0.001)
    assert main(["stats", "--level", "Beginner"]) == 0
    assert "Wrong flag      1" in capsys.readouterr().out
    assert len(desk.store.reviews.games()) == 1
