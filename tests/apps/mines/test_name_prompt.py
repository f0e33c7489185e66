"""Where and whether the name for a best time is asked for."""

import pytest

from muimine.apps.mines.scores.name_prompt import NamePrompt
from muimine.mines.level import EXPERT, Size
from muimine.mui.geometry import Extent
from muimine.play.request import Request
from muimine.store.settings import CellSize
from support.desk import Desk

SMALL = Size(9, 9, 30)  # Too crowded for one click to clear.


def assert_all_is_in_sight(desk):
    prompt, note = desk.window, desk.screen.note
    assert isinstance(prompt, NamePrompt)
    assert desk.screen.room.covers(prompt.rect)
    assert not prompt.rect & desk.game.rect
    assert "You cleared" in desk.screen.note_text
    assert not note.rect & prompt.rect
    desk.assert_nothing_stale()


@pytest.mark.parametrize("size", [SMALL, EXPERT])
@pytest.mark.parametrize("full_screen", [False, True])
@pytest.mark.parametrize("pixels", [(1280, 800), (1920, 1080)])
def test_the_prompt_hides_neither_the_game_nor_its_figures(size, full_screen, pixels):
    with Desk(request=Request(size=size), pixels=pixels, scale=2, full_screen=full_screen) as desk:
        desk.win()
        assert_all_is_in_sight(desk)
        desk.type("Ann")
        desk.click("Ok")
        assert [entry.name for entry in desk.store.times.table(size)] == ["Ann"]


def test_it_changes_its_shape_with_the_room_and_keeps_what_was_typed():
    with Desk(request=Request(size=EXPERT)) as desk:
        desk.win()
        desk.type("An")
        assert not desk.window.title
        desk.screen.resize(Extent(1400, 500), 1)
        desk.type("n")
        assert_all_is_in_sight(desk)
        assert (desk.window.title, "Ann" in desk.texts()) == ("A New Best Time", True)


def test_it_goes_below_a_game_that_is_wide_and_low():
    request = Request(size=Size(36, 4, 50))
    with Desk(request=request, pixels=(640, 500), cell=CellSize(16, exact=True)) as desk:
        desk.win()
        assert_all_is_in_sight(desk)
        assert desk.window.title
        assert desk.window.rect.y >= desk.game.rect.bottom


def names(desk):
    return [entry.name for entry in desk.store.times.table(SMALL)]


@pytest.fixture
def winner():
    with Desk(request=Request(size=SMALL), pixels=(960, 540), player="Ann") as desk:
        desk.store.times.offer(SMALL, False, 500, "Bo")
        desk.win()
        yield desk


def test_one_dialog_shows_the_table_and_asks_for_the_name(winner):
    assert {"0.50", "Bo", "1.00"} <= set(winner.texts())
    winner.key("return")
    assert (winner.screen.windows, names(winner)) == ([winner.game], ["Bo", "Ann"])


@pytest.mark.parametrize("keys", [("n", "escape"), ("space", "return")])
def test_keys_meant_for_the_game_leave_the_name_that_was_offered(winner, keys):
    winner.key(*keys)
    assert (names(winner), winner.store.settings().player) == (["Bo", "Ann"], "Ann")


def test_f2_takes_the_name_and_starts_the_next_game(winner):
    winner.type("Cy")
    winner.key("f2")
    assert (winner.window, names(winner)) == (winner.game, ["Bo", "Cy"])
    assert not winner.table.match.game.opened


def test_a_player_who_always_has_one_name_is_not_asked_again(winner):
    winner.key("tab", "space", "tab", "return", "n")
    assert winner.store.settings().keep_name
    winner.win(100)
    assert (winner.screen.windows, names(winner)) == ([winner.game], ["Ann", "Bo", "Ann"])
    assert winner.screen.note_text.startswith("You have the best time for Custom 9x9/30!")
