"""Where the name is asked for, and where the best times are shown afterwards."""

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
    assert "3BV" in desk.screen.note_text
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


def test_the_best_times_keep_clear_too_until_the_user_places_them():
    with Desk(request=Request(size=SMALL), pixels=(960, 540), cell=CellSize(16)) as desk:
        desk.win()
        desk.key("return")
        rect = desk.window.rect
        assert not rect & desk.game.rect
        desk.drag((rect.x + 60, rect.y + 5), (400, 200))
        placed = desk.window.rect
        desk.key("escape", "n")
        desk.win()
        desk.key("return")
        assert desk.window.rect == placed != rect
