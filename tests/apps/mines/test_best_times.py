import pytest

from muimine.mines.grid import Cell
from muimine.mines.level import BEGINNER, EXPERT, Size
from muimine.mui.core.events import Focus
from muimine.mui.writing.line import visual
from muimine.play.request import Request
from muimine.text import has_right_to_left
from support.desk import Desk

SIZE = Size(9, 9, 30)  # Too crowded for one click to clear.


@pytest.fixture
def desk():
    with Desk(request=Request(size=SIZE)) as desk:
        yield desk
        desk.assert_nothing_stale()


def times(desk, size=SIZE):
    return [(entry.ms, entry.name) for entry in desk.store.times.table(size)]


def test_a_best_is_saved_at_the_win_then_named_then_pointed_out(desk):
    desk.key("ctrl+b")
    times_window = desk.window
    desk.game.open()
    desk.win(ms=12_349)
    assert times(desk) == [(12_349, "")]
    desk.type("Zoë qn")
    desk.key("return")
    assert times(desk) == [(12_349, "Zoë qn")]
    times_window.open()
    assert desk.window.cycle.entries[desk.window.cycle.chosen] == "Custom 9x9/30"
    assert desk.gadget("12.34").on_fill


def test_the_last_name_is_offered_selected_and_a_tie_ranks_below(desk):
    for name in "Ann", "Bo":
        desk.win()
        desk.type(name)
        desk.key("return", "escape", "n")
    desk.win()
    assert "You have the third best time for Custom 9x9/30!" in desk.texts()
    desk.key("escape")
    assert [name for _, name in times(desk)] == ["Ann", "Bo", "Bo"]


def test_quitting_at_the_prompt_keeps_what_was_typed(desk):
    desk.win()
    desk.type("Ann")
    desk.key("ctrl+q")
    assert (desk.screen.finished, times(desk)) == (True, [(1000, "Ann")])


def test_seeded_and_hinted_games_do_not_count():
    with Desk(request=Request(size=SIZE, seed=5)) as desk:
        desk.win()
        desk.game.new_game(SIZE)
        desk.click(Cell(0, 0))
        desk.key("h")
        desk.win()
        assert desk.table.match.game.won
        assert (desk.window, times(desk)) == (desk.game, [])


def test_the_resets_ask_first(desk):
    for size in BEGINNER, EXPERT:
        desk.store.times.offer(size, False, 5000, "Ann")
    desk.key("ctrl+b", "home", "l", "return")
    assert times(desk, BEGINNER)
    desk.key("l", "y")
    assert (times(desk, BEGINNER), "Ann" in desk.texts()) == ([], False)
    assert times(desk, EXPERT)
    desk.key("a", "y")
    assert not times(desk, EXPERT)


def test_the_window_follows_times_that_are_stored_while_it_is_open(desk):
    desk.key("ctrl+b")
    desk.store.times.offer(SIZE, False, 4560, "Ann")
    desk.store.times.offer(Size(7, 7, 7), False, 1000, "Bo")
    desk.send(Focus(False), Focus(True))  # They were set in another copy of the program.
    assert {"4.56", "Ann"} <= set(desk.texts())
    assert "Custom 7x7/7" in desk.window.cycle.entries


def test_the_end_of_the_marking_bar_survives_the_pointer(desk):
    desk.win()
    desk.key("return", "ctrl+b")
    rank = desk.gadget("1.").rect
    desk.move((rank.x - 16, rank.y))
    desk.assert_nothing_stale()


@pytest.mark.parametrize(("language", "first"), [("de", "1."), ("he", ".1"), ("ar", ".1")])
def test_the_stop_follows_a_rank_in_the_direction_of_reading(desk, language, first):
    desk.workbench.preferences.change(language=language)
    desk.mines.opener.best_times()
    assert first in [visual(text) if has_right_to_left(text) else text for text in desk.texts()]
